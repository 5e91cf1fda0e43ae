// Patterns, matched for a whole shelf at once. Runs (`*`) cut a pattern into segments. The first and the last are
// fixed to the word's ends, and those between slide, so the time is the word's length times the pattern's: there is no
// backtracking to blow up.
import { type Bits, intersect, intersectAll, noBits, subtract, unite } from "../../words/bits.ts";
import type { Shelf } from "../../words/shelf.ts";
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

function narrowByClass(rows: Bits, shelf: Shelf, position: number, { letters, negated }: Slot): void {
  if (negated) for (const letter of letters) subtract(rows, shelf.at(position, letter));
  else {
    const either = noBits(shelf.size);
    for (const letter of letters) unite(either, shelf.at(position, letter));
    intersect(rows, either);
  }
}

/**
 * Lays a segment at `start`, ignoring slots that hang over either end of the shelf's words. The bitsets of single
 * letters are only added to `required`, so that they can all be applied in one pass.
 */
function lay(rows: Bits, shelf: Shelf, start: number, { slots }: Segment, required: Bits[]): Bits[] {
  const end = Math.min(slots.length, shelf.length - start);
  for (let at = start < 0 ? -start : 0; at < end; at++) {
    const slot = slots[at];
    if (slot.letters.length === 1 && !slot.negated) required.push(shelf.at(start + at, slot.letters[0]));
    else narrowByClass(rows, shelf, start + at, slot);
  }
  return required;
}

/** Keeps the rows in which the segments stand in order, from `start` on, with up to `slack` other letters. */
function narrowSliding(rows: Bits, shelf: Shelf, start: number, slack: number, segments: readonly Segment[]): void {
  // placed[s] holds the rows with room for the first s segments after skipping at most `skipped` letters.
  const placed = [rows, ...segments.map(() => noBits(shelf.size))];
  const here = noBits(shelf.size);
  for (let skipped = 0; skipped <= slack; skipped++) {
    for (let s = 0, position = start + skipped; s < segments.length; position += segments[s++].slots.length) {
      here.set(placed[s]);
      intersectAll(here, lay(here, shelf, position, segments[s], []));
      unite(placed[s + 1], here);
    }
  }
  rows.set(placed[segments.length]);
}

/** Words whose letters fit the slots. Digits and word breaks are left to `codeword.ts`. */
export function fitting(segments: readonly Segment[]): Condition {
  const least = segments.reduce((sum, { slots }) => sum + slots.length, 0);
  const [head, tail, middle] = [segments[0], segments[segments.length - 1], segments.slice(1, -1)];
  const narrowEnds = (rows: Bits, shelf: Shelf, offset: number, length: number): void => {
    const required = lay(rows, shelf, 0 - offset, head, []);
    if (segments.length > 1) lay(rows, shelf, length - tail.slots.length - offset, tail, required);
    intersectAll(rows, required);
  };
  return {
    least,
    most: segments.length > 1 ? Infinity : least,
    narrow(rows, shelf) {
      narrowEnds(rows, shelf, 0, shelf.length);
      if (middle.length > 0) narrowSliding(rows, shelf, head.slots.length, shelf.length - least, middle);
    },
    narrowPart: narrowEnds,
  };
}
