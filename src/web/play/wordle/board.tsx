import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MarkedWord } from "../../parts/tiles.tsx";
import type { BoardProps } from "../face.ts";
import { Keyboard } from "../keyboard.tsx";
import { Typing } from "../typing.tsx";

export function WordleBoard({ view, letters, onGuess, children }: BoardProps<"wordle">): VNode {
  const {
    board: { turns, length, maxGuesses },
    ending,
  } = view;
  // Keys can come faster than the page is drawn, so the draft is not left to wait in state.
  const draft = useRef<readonly string[]>([]);
  const [, redraw] = useState({});
  const [sent, setSent] = useState<{ readonly tiles: readonly string[]; readonly turn: number }>();

  function type(text: string): string {
    draft.current = letters.of(text.replace(/\p{N}/gu, "")).slice(0, length);
    redraw({});
    return draft.current.join("");
  }

  async function submit(): Promise<void> {
    const tiles = draft.current;
    // The second tap of two finds the draft empty.
    if (tiles.length === 0) return;
    setSent({ tiles, turn: turns.length });
    type("");
    const accepted = await onGuess(tiles.join(""));
    setSent(undefined);
    if (!accepted && draft.current.length === 0) type(tiles.join(""));
  }

  const typed = sent?.turn === turns.length && draft.current.length === 0 ? sent.tiles : draft.current;
  const rows = maxGuesses < Infinity ? maxGuesses : Math.max(6, turns.length + 1);
  const blankRow = (tiles: readonly string[], cursor = -1): VNode => (
    <div class="tiles" aria-hidden="true">
      {Array.from({ length }, (_, at) => (
        <span key={at} class={at === cursor ? "tile open cursor" : "tile open"}>
          {letters.upper(tiles[at] ?? "")}
        </span>
      ))}
    </div>
  );

  return (
    <>
      <div class="board" lang={view.lang} style={{ "--length": length, "--rows": rows }}>
        {Array.from({ length: rows }, (_, at) => (
          <div key={at} class={at === turns.length && !ending ? "line current" : "line"} data-number={at + 1}>
            {turns[at] ? (
              <MarkedWord clue={turns[at]} letters={letters} />
            ) : at === turns.length && !ending ? (
              blankRow(typed, typed.length)
            ) : (
              blankRow([])
            )}
          </div>
        ))}
        {!ending && (
          <Typing
            label={`Your guess, ${length} letters`}
            value={draft.current.join("")}
            onText={type}
            onEnter={submit}
          />
        )}
      </div>
      {children}
      {!ending && (
        <Keyboard view={view} letters={letters} onLetter={(letter) => type(draft.current.join("") + letter)}>
          <button
            type="button"
            class="key"
            aria-label="Delete"
            onClick={() => type(draft.current.slice(0, -1).join(""))}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" />
            </svg>
          </button>
          <button type="button" class="key enter" onClick={submit}>
            Enter
          </button>
        </Keyboard>
      )}
    </>
  );
}
