// When no word fits the clues, or only very rare ones do, a mark was probably copied wrongly. This finds which.
import { WordwrightError } from "../../base/errors.ts";
import { maxBy } from "../../base/groups.ts";
import { counted } from "../../base/phrases.ts";
import { Mark } from "../../games/marks.ts";
import type { Letters } from "../../words/letters.ts";
import { type GivenClue, writeClue } from "./clues.ts";
import type { Solver } from "./solver.ts";

/** The likeliest mistake in the marks of one clue. */
export interface Slip {
  /** Which clue it is in, and which of its tiles are wrong. Both count from 0. */
  readonly clue: number;
  readonly tiles: readonly number[];
  /** The clue's marks once corrected, and the candidates that there would then be. */
  readonly marks: readonly Mark[];
  readonly remaining: number;
}

/** No word fits the clues. */
export class NoFitError extends WordwrightError {
  constructor(
    message: string,
    /** Missing if more than one clue must be wrong. */
    readonly slip?: Slip,
    /** Which of several boards the clues are of, counting from 0. */
    readonly board?: number,
  ) {
    super("no-fit", message);
  }
}

/** Roughly the chance that a player gives one particular tile one particular wrong mark. */
const SLIP_CHANCE = 1 / 300;
const MEANINGS = { [Mark.Exact]: "exact", [Mark.Misplaced]: "misplaced", [Mark.Absent]: "absent" };

/** The correction that leaves the most weight among `words`, if it is likelier than that the marks are right. */
export function findSlip(solver: Solver, words: readonly number[], clues: readonly GivenClue[]): Slip | undefined {
  const readings = clues.flatMap((clue, index) => {
    const guess = solver.words.id(clue.guess);
    const fitOthers = clues.toSpliced(index, 1).reduce((left, other) => solver.fitting(left, other), words);
    return solver.search.terms.split(fitOthers, guess).map((group) => {
      const marks = solver.marks(guess, group[0]);
      const tiles = [...marks.keys()].filter((tile) => marks[tile] !== clue.marks[tile]);
      const slip = { clue: index, tiles, marks, remaining: solver.words.candidatesAmong(group).length };
      return { slip, likelihood: solver.words.weightOf(group) * SLIP_CHANCE ** tiles.length };
    });
  });
  const slip = maxBy(readings, ({ likelihood }) => likelihood)?.slip;
  return slip?.tiles.length ? slip : undefined;
}

/** As in `Check drill=?!!!!. If tile 1 (D) were absent, 3 words would be left.` */
export function describeSlip(slip: Slip, clues: readonly GivenClue[], letters: Letters): string {
  const clue = clues[slip.clue];
  const [tile, ...others] = slip.tiles;
  const fix =
    others.length > 0
      ? `With the marks ${slip.marks.join("")}`
      : `If tile ${tile + 1} (${letters.upper(clue.letters[tile])}) were ${MEANINGS[slip.marks[tile]]}`;
  return `Check ${writeClue(clue)}. ${fix}, ${counted(slip.remaining, "word")} would be left.`;
}

/** The error for clues that none of `words` fits. */
export function noFitError(solver: Solver, words: readonly number[], clues: readonly GivenClue[]): NoFitError {
  const slip = findSlip(solver, words, clues);
  if (slip) return new NoFitError(`No word fits. ${describeSlip(slip, clues, solver.lists.letters)}`, slip);
  let left = words;
  const culprit = clues.find((clue) => {
    left = solver.fitting(left, clue);
    return left.length === 0;
  });
  return new NoFitError(
    `No word fits: none is left after ${writeClue(culprit ?? clues[0])}, and another clue is wrong too.`,
  );
}
