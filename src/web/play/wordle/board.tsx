import type { VNode } from "preact";
import { MarkedWord } from "../../parts/tiles.tsx";
import type { BoardProps } from "../face.ts";
import { OpenRow, useGuess, WordField, WordKeyboard } from "../word-entry.tsx";

export function WordleBoard({ view, letters, onGuess, children }: BoardProps<"wordle">): VNode {
  const {
    board: { turns, length, maxGuesses },
    ending,
  } = view;
  const guess = useGuess(letters, length, turns.length, onGuess);
  const rows = maxGuesses < Infinity ? maxGuesses : Math.max(6, turns.length + 1);
  const current = ending ? undefined : turns.length;
  return (
    <>
      <div class="board" lang={view.lang} style={{ "--length": length, "--rows": rows }}>
        {Array.from({ length: rows }, (_, at) => (
          <div key={at} class={at === current ? "line current" : "line"} data-number={at + 1}>
            {turns[at] ? (
              <MarkedWord clue={turns[at]} letters={letters} />
            ) : (
              <OpenRow length={length} letters={letters} typed={at === current ? guess.typed : undefined} />
            )}
          </div>
        ))}
        {!ending && <WordField guess={guess} length={length} />}
      </div>
      {children}
      {!ending && <WordKeyboard view={view} letters={letters} guess={guess} />}
    </>
  );
}
