// Patterns, matched for a whole shelf at once. Runs (`*`) cut a pattern into segments. The first and the last are
// fixed to the word's ends, and those between slide, so the time is the word's length times the pattern's: there is no
// backtracking to blow up.
import { type Bits, intersect, noBits, subtract, unite } from "../../base/bits.ts";
import type { Shelf } from "../../words/index/length-index.ts";
import type { Condition } from "./condition.ts";

/** One square: any of these letters, or with `negated` any other. */
export interface Slot {
  readonly letters: readonly number[];
  readonly negated: boolean;
  /** Its codeword digit. */
  readonly digit?: number;
}

/** Squares that follow each other with no run between. */
export interface Segment {
  readonly slots: Slot[];
  /** Where a word must end, counted in slots from the segment's start. */
  readonly breaks: number[];
}

export const ANY_LETTER: Slot = { letters: [], negated: true };
const NO_SEGMENT: Segment = { slots: [], breaks: [] };

function narrowSlot(rows: Bits, shelf: Shelf, position: number, { letters, negated }: Slot): void {
  if (negated) for (const letter of letters) subtract(rows, shelf.at(position, letter));
  else if (letters.length === 1) intersect(rows, shelf.at(position, letters[0]));
  else {
    const either = noBits(shelf.size);
    for (const letter of letters) unite(either, shelf.at(position, letter));
    intersect(rows, either);
  }
}

/** Lays the segment at `start`. Slots that hang over either end of the shelf's words are ignored. */
function narrowSegment(rows: Bits, shelf: Shelf, start: number, { slots }: Segment): void {
  const end = Math.min(slots.length, shelf.length - start);
  for (let at = start < 0 ? -start : 0; at < end; at++) narrowSlot(rows, shelf, start + at, slots[at]);
}

const isLetter = ({ letters, negated }: Slot): boolean => letters.length === 1 && !negated;
const isBlank = ({ letters, negated }: Slot): boolean => letters.length === 0 && negated;

function addColumns(sets: Bits[], shelf: Shelf, start: number, { slots }: Segment): Bits[] {
  for (let at = 0; at < slots.length; at++)
    if (!slots[at].negated) sets.push(shelf.at(start + at, slots[at].letters[0]));
  return sets;
}

/** Keeps the rows in which the segments stand in order, from `start` on, with up to `slack` other letters. */
function narrowSliding(rows: Bits, shelf: Shelf, start: number, slack: number, segments: readonly Segment[]): void {
  // placed[s] holds the rows with room for the first s segments after skipping at most `skipped` letters.
  const placed = [rows, ...segments.map(() => noBits(shelf.size))];
  const here = noBits(shelf.size);
  for (let skipped = 0; skipped <= slack; skipped++) {
    for (let s = 0, position = start + skipped; s < segments.length; position += segments[s++].slots.length) {
      here.set(placed[s]);
      narrowSegment(here, shelf, position, segments[s]);
      unite(placed[s + 1], here);
    }
  }
  rows.set(placed[segments.length]);
}

/** Words whose letters fit the slots. Digits and word breaks are left to `codeword.ts`. */
export function fitting(segments: readonly Segment[]): Condition {
  const least = segments.reduce((sum, { slots }) => sum + slots.length, 0);
  const head = segments[0];
  const tail = segments.length > 1 ? segments[segments.length - 1] : NO_SEGMENT;
  const narrowEnds = (rows: Bits, shelf: Shelf, offset: number, length: number): void => {
    narrowSegment(rows, shelf, 0 - offset, head);
    narrowSegment(rows, shelf, length - tail.slots.length - offset, tail);
  };
  // The usual query has only letters and blanks, all fixed to an end.
  const ends = head.slots.concat(tail.slots);
  const usual = segments.length <= 2 && ends.some(isLetter) && ends.every((slot) => isLetter(slot) || isBlank(slot));
  return {
    least,
    most: segments.length > 1 ? Infinity : least,
    narrow(rows, shelf) {
      narrowEnds(rows, shelf, 0, shelf.length);
      if (segments.length > 2)
        narrowSliding(rows, shelf, head.slots.length, shelf.length - least, segments.slice(1, -1));
    },
    narrowPart: narrowEnds,
    requires: usual
      ? (shelf) => addColumns(addColumns([], shelf, 0, head), shelf, shelf.length - tail.slots.length, tail)
      : undefined,
  };
}
