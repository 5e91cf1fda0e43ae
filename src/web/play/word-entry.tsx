// Typing a whole word as a guess, on the keys of the page or of the device.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Letters } from "../../words/letters.ts";
import { Keyboard, type KeyboardProps } from "./keyboard.tsx";
import { Typing } from "./typing.tsx";

interface Guess {
  /** The tiles to show: those being typed, or those that are waiting for their marks. */
  readonly typed: readonly string[];
  draft(): readonly string[];
  /** Replaces the draft, and gives what was kept of `text`. */
  type(text: string): string;
  submit(): Promise<void>;
}

/** The guess for the turn after `turn` guesses. A refused one comes back to be corrected. */
export function useGuess(
  letters: Letters,
  length: number,
  turn: number,
  onGuess: (text: string) => Promise<boolean>,
): Guess {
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
    setSent({ tiles, turn });
    type("");
    const accepted = await onGuess(tiles.join(""));
    setSent(undefined);
    if (!accepted && draft.current.length === 0) type(tiles.join(""));
  }

  const typed = sent?.turn === turn && draft.current.length === 0 ? sent.tiles : draft.current;
  return { typed, draft: () => draft.current, type, submit };
}

/** A row with no marks yet. With `typed`, it is the one that has the cursor. */
export function OpenRow(props: { length: number; letters: Letters; typed?: readonly string[] }): VNode {
  const { length, letters, typed } = props;
  return (
    <div class="tiles" aria-hidden="true">
      {Array.from({ length }, (_, at) => (
        <span key={at} class={at === typed?.length ? "tile open cursor" : "tile open"}>
          {letters.upper(typed?.[at] ?? "")}
        </span>
      ))}
    </div>
  );
}

export function WordField({ guess, length }: { guess: Guess; length: number }): VNode {
  const { draft, type, submit } = guess;
  return <Typing label={`Your guess, ${length} letters`} value={draft().join("")} onText={type} onEnter={submit} />;
}

export function WordKeyboard(props: Pick<KeyboardProps, "view" | "letters" | "lookOf"> & { guess: Guess }): VNode {
  const { guess, ...keyboard } = props;
  const { draft, type, submit } = guess;
  return (
    <Keyboard {...keyboard} onLetter={(letter) => type(draft().join("") + letter)}>
      <button type="button" class="key" aria-label="Delete" onClick={() => type(draft().slice(0, -1).join(""))}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" />
        </svg>
      </button>
      <button type="button" class="key enter" onClick={submit}>
        Enter
      </button>
    </Keyboard>
  );
}
