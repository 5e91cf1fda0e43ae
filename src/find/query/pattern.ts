// Patterns, matched for all words of a length at once. Runs (`*`) cut a pattern into segments. The first and the last are
// fixed to the word's ends, and those between slide, so the time is the word's length times the pattern's: there is no
// backtracking to blow up.
import { type Bits, intersect, noBits, subtract, unite } from "../../base/bits.ts";
import type { LengthIndex } from "../../words/index/length-index.ts";
import type { Condition } from "./condition.ts";

/** One square: any of these letters, or with `negated` any other. */
export interface LetterSet {
  readonly letters: readonly number[];
  readonly negated: boolean;
  /** Its codeword digit. */
  readonly digit?: number;
}

/** Squares that follow each other with no run between. */
export interface Segment {
  readonly squares: LetterSet[];
  /** Where a word must end, counted in squares from the segment's start. */
  readonly breaks: number[];
}

export const ANY_LETTER: LetterSet = { letters: [], negated: true };
const NO_SEGMENT: Segment = { squares: [], breaks: [] };

function narrowSquare(rows: Bits, index: LengthIndex, position: number, { letters, negated }: LetterSet): void {
  if (negated) for (const letter of letters) subtract(rows, index.at(position, letter));
  else if (letters.length === 1) index.keep(rows, position, letters[0]);
  else {
    const either = noBits(index.size);
    for (const letter of letters) unite(either, index.at(position, letter));
    intersect(rows, either);
  }
}

/** Keeps the rows that have the segment at `start`. Squares that fall outside the words are ignored. */
function narrowSegment(rows: Bits, index: LengthIndex, start: number, { squares }: Segment): void {
  const end = Math.min(squares.length, index.length - start);
  for (let at = start < 0 ? -start : 0; at < end; at++) narrowSquare(rows, index, start + at, squares[at]);
}

export const isLetter = ({ letters, negated }: LetterSet): boolean => letters.length === 1 && !negated;
const isBlank = ({ letters, negated }: LetterSet): boolean => letters.length === 0 && negated;

function addColumns(sets: Bits[], index: LengthIndex, start: number, { squares }: Segment): Bits[] {
  for (let at = 0; at < squares.length; at++)
    if (!squares[at].negated) sets.push(index.at(start + at, squares[at].letters[0]));
  return sets;
}

/** Keeps the rows in which the segments stand in order, from `start` on, with up to `slack` other letters. */
function narrowSliding(
  rows: Bits,
  index: LengthIndex,
  start: number,
  slack: number,
  segments: readonly Segment[],
): void {
  // placed[s] holds the rows with room for the first s segments after skipping at most `skipped` letters.
  const placed = [rows, ...segments.map(() => noBits(index.size))];
  const here = noBits(index.size);
  for (let skipped = 0; skipped <= slack; skipped++) {
    for (let s = 0, position = start + skipped; s < segments.length; position += segments[s++].squares.length) {
      here.set(placed[s]);
      narrowSegment(here, index, position, segments[s]);
      unite(placed[s + 1], here);
    }
  }
  rows.set(placed[segments.length]);
}

/** Words whose letters fit the squares. Digits and word breaks are left to `codeword.ts`. */
export function fitting(segments: readonly Segment[]): Condition {
  const least = segments.reduce((sum, { squares }) => sum + squares.length, 0);
  const head = segments[0];
  const tail = segments.length > 1 ? segments[segments.length - 1] : NO_SEGMENT;
  const narrowEnds = (rows: Bits, index: LengthIndex, offset: number, length: number): void => {
    narrowSegment(rows, index, 0 - offset, head);
    narrowSegment(rows, index, length - tail.squares.length - offset, tail);
  };
  // The usual query has only letters and blanks, all fixed to an end.
  const ends = head.squares.concat(tail.squares);
  const usual =
    segments.length <= 2 && ends.some(isLetter) && ends.every((square) => isLetter(square) || isBlank(square));
  return {
    least,
    most: segments.length > 1 ? Infinity : least,
    narrow(rows, index) {
      narrowEnds(rows, index, 0, index.length);
      if (segments.length > 2)
        narrowSliding(rows, index, head.squares.length, index.length - least, segments.slice(1, -1));
    },
    narrowPart: narrowEnds,
    requires: usual
      ? (index) => addColumns(addColumns([], index, 0, head), index, index.length - tail.squares.length, tail)
      : undefined,
  };
}
