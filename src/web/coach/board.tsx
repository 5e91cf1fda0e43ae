import type { VNode } from "preact";
import { counted, listed } from "../../base/phrases.ts";
import { MARK_NAMES, Mark } from "../../games/marks.ts";
import type { GivenClue } from "../../solve/wordle/clues.ts";
import type { Slip } from "../../solve/wordle/slips.ts";
import type { Letters } from "../../words/letters.ts";
import { once } from "../parts/clicks.ts";
import { Notice } from "../parts/notice.tsx";
import { MARK_CLASSES } from "../parts/tiles.tsx";

const NEXT_MARK = { [Mark.Absent]: Mark.Misplaced, [Mark.Misplaced]: Mark.Exact, [Mark.Exact]: Mark.Absent };

export interface ClueBoardProps {
  readonly rows: readonly GivenClue[];
  readonly letters: Letters;
  /** The tiles that are probably marked wrongly. */
  readonly slip: Slip | undefined;
  /** Whether the rows stay, because other boards have them too. */
  readonly fixed?: boolean;
  onChange(rows: readonly GivenClue[]): void;
}

/** The player's guesses. A tap on a tile changes its mark. */
export function ClueBoard({ rows, letters, slip, fixed, onChange }: ClueBoardProps): VNode {
  return (
    <div class="clue-board" style={{ "--length": rows[0].letters.length }}>
      {rows.map((row, line) => (
        <fieldset key={line} class="tiles" aria-label={`Guess ${line + 1}`}>
          {row.marks.map((mark, at) => (
            <button
              key={at}
              type="button"
              class={`tile ${MARK_CLASSES[mark]}${slip?.clue === line && slip.tiles.includes(at) ? " doubted" : ""}`}
              aria-label={`${letters.upper(row.letters[at])}, ${MARK_NAMES[mark]}`}
              onClick={() => onChange(rows.with(line, { ...row, marks: row.marks.with(at, NEXT_MARK[mark]) }))}
            >
              {letters.upper(row.letters[at])}
            </button>
          ))}
          {!fixed && (
            <button
              type="button"
              class="remove"
              aria-label={`Remove ${row.guess}`}
              onClick={once(() => onChange(rows.toSpliced(line, 1)))}
            >
              ×
            </button>
          )}
        </fieldset>
      ))}
    </div>
  );
}

/** Says that the marks look wrong, and offers the likeliest correction. */
export function SlipNotice({ lead, rows, letters, slip, onChange }: ClueBoardProps & { lead: string }): VNode {
  if (!slip) return <Notice>{lead} More than one row must have a wrong mark.</Notice>;
  const row = rows[slip.clue];
  const changes = slip.tiles.map(
    (at) => `${letters.upper(row.letters[at])} (tile ${at + 1}) were ${MARK_NAMES[slip.marks[at]]}`,
  );
  return (
    <Notice>
      {lead} Check {letters.upper(row.guess)}: if {listed(changes)}, {counted(slip.remaining, "word")} would fit.{" "}
      <button type="button" class="link" onClick={() => onChange(rows.with(slip.clue, { ...row, marks: slip.marks }))}>
        Mark it so
      </button>
    </Notice>
  );
}

export function MarkPrompt({ onAllAbsent }: { onAllAbsent(): void }): VNode {
  return (
    <>
      <p>Tap the letters of your last guess until they match your game.</p>
      <p>
        {/* The second tap of a double tap on "I played this" may land here. */}
        <button type="button" onClick={once(onAllAbsent)}>
          All its letters are absent
        </button>
      </p>
    </>
  );
}
