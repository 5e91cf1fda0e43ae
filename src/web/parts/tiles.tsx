import "./tiles.css";
import type { VNode } from "preact";
import { MARK_NAMES, Mark } from "../../games/marks.ts";
import { type Clue, describeTurn } from "../../games/wordle/difficulty.ts";
import type { Letters } from "../../words/letters.ts";

/** The marks are a proofreader's: set solid, ringed to be moved, or struck out. */
export const MARK_CLASSES = { [Mark.Exact]: "exact", [Mark.Misplaced]: "misplaced", [Mark.Absent]: "absent" };

/** A guess with its marks. A screen reader hears it as one short sentence. */
export function MarkedWord({ clue, letters }: { clue: Clue; letters: Letters }): VNode {
  return (
    <div class="tiles" role="img" aria-label={describeTurn(clue, letters)}>
      {clue.letters.map((letter, at) => (
        <span key={at} class={`tile ${MARK_CLASSES[clue.marks[at]]}`} style={{ "--place": at }}>
          {letters.upper(letter)}
        </span>
      ))}
    </div>
  );
}

/** Marks without their letters. */
export function MarkPattern({ marks }: { marks: readonly Mark[] }): VNode {
  return (
    <span class="tiles pattern" role="img" aria-label={marks.map((mark) => MARK_NAMES[mark]).join(", ")}>
      {marks.map((mark, at) => (
        <span key={at} class={`tile ${MARK_CLASSES[mark]}`} />
      ))}
    </span>
  );
}

export function Legend(): VNode {
  return (
    <ul class="legend" aria-hidden="true">
      {Object.values(Mark).map((mark) => (
        <li key={mark}>
          <span class={`tile ${MARK_CLASSES[mark]}`} /> {MARK_NAMES[mark]}
        </li>
      ))}
    </ul>
  );
}
