import "./boards.css";
import type { VNode } from "preact";
import type { BoardsView } from "../../../games/boards/kind.ts";
import { MARK_NAMES, Mark } from "../../../games/marks.ts";
import type { Letters } from "../../../words/letters.ts";
import { MARK_CLASSES, MarkedWord } from "../../parts/tiles.tsx";
import type { BoardProps } from "../face.ts";
import type { KeyLook } from "../keyboard.tsx";
import { OpenRow, useGuess, WordField, WordKeyboard } from "../word-entry.tsx";

type Board = BoardsView["boards"][number];

/** The boards show only the rows that have been played. The word is typed once, in a row above the keys. */
export function Boards({ view, letters, onGuess, children }: BoardProps<"boards">): VNode {
  const { board, ending, guessCount } = view;
  const { boards, length, maxGuesses } = board;
  const guess = useGuess(letters, length, guessCount, onGuess);
  return (
    <>
      <div
        class="boards-grid"
        lang={view.lang}
        data-boards={boards.length}
        data-length={length}
        style={{ "--length": length }}
      >
        {boards.map((each, at) => (
          <OneBoard key={at} board={each} number={at + 1} letters={letters} />
        ))}
      </div>
      <div class="boards-entry">
        {!ending && (
          <div class="board" lang={view.lang}>
            <div class="line current" data-number={`${guessCount + 1}${maxGuesses < Infinity ? `/${maxGuesses}` : ""}`}>
              <OpenRow length={length} letters={letters} typed={guess.typed} />
            </div>
            <WordField guess={guess} length={length} />
          </div>
        )}
        {children}
        {!ending && <WordKeyboard view={view} letters={letters} guess={guess} lookOf={(key) => lookOf(key, boards)} />}
      </div>
    </>
  );
}

function OneBoard({ board, number, letters }: { board: Board; number: number; letters: Letters }): VNode {
  const { turns, solved, answer } = board;
  // While the game goes on, a solved board keeps only its word, and leaves the room to the others.
  const first = solved && answer === undefined ? turns.length - 1 : 0;
  return (
    <section class={solved ? "solved" : undefined} aria-label={`Board ${number}`}>
      <p>
        <b aria-hidden="true">{number}</b> {solved ? `solved in ${turns.length}` : answer}
      </p>
      {turns.map((turn, at) => at >= first && <MarkedWord key={at} clue={turn} letters={letters} />)}
    </section>
  );
}

/** A key has a small mark for each board, in the boards' order. */
function lookOf(key: string, boards: readonly Board[]): KeyLook | undefined {
  const marks = boards.map(({ solved, letterMarks }) => (solved ? undefined : letterMarks[key]));
  const found = [Mark.Exact, Mark.Misplaced].flatMap((mark) => {
    const numbers = marks.flatMap((own, at) => (own === mark ? at + 1 : []));
    return numbers.length > 0 ? `${MARK_NAMES[mark]} on ${numbers.join(", ")}` : [];
  });
  if (found.length === 0) return undefined;
  return {
    label: found.join("; "),
    marks: (
      <span class="key-marks" data-boards={boards.length}>
        {marks.map((mark, at) => (
          <i key={at} data-mark={mark && MARK_CLASSES[mark]} />
        ))}
      </span>
    ),
  };
}
