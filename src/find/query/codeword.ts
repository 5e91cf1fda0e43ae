// What a pattern says beyond its single squares: which squares are equal, and where words break. These are checked a
// word at a time, on the words that the bitsets let through.

import { intersect, noBits } from "../../base/bits.ts";
import { WordwrightError } from "../../base/errors.ts";
import type { Shelf } from "../../words/index/length-index.ts";
import type { Condition } from "./condition.ts";
import type { Segment, Slot } from "./pattern.ts";

/** Digits between several runs can be placed in very many ways. A query may try this many placements in all. */
const MAX_PLACEMENTS = 100_000_000;

export interface Effort {
  placements: number;
}

const UNBOUND = -1;

/** Words that have one of `letters` twice where the pattern's opening first repeats a digit. Most words have not. */
export function repeating({ slots }: Segment, letters: readonly number[]): Condition[] {
  const firstOf = (slot: Slot): number => slots.findIndex(({ digit }) => digit === slot.digit);
  const again = slots.findIndex((slot, at) => slot.digit && firstOf(slot) < at);
  if (again < 0) return [];
  const first = firstOf(slots[again]);
  const narrow: Condition["narrow"] = (rows, shelf) => {
    const same = noBits(shelf.size);
    for (const letter of letters) {
      const [a, b] = [shelf.at(first, letter), shelf.at(again, letter)];
      for (let i = 0; i < same.length; i++) same[i] |= a[i] & b[i];
    }
    intersect(rows, same);
  };
  return [{ least: again + 1, most: Infinity, narrow }];
}

/** A test of one row against the whole pattern. `breaks` are the numbers of letters after which its words end. */
export function codewordTest(
  segments: readonly Segment[],
  effort: Effort,
): (shelf: Shelf, row: number, breaks: readonly number[]) => boolean {
  const last = segments.length - 1;
  const needed = segments.map((_, s) => segments.slice(s).reduce((sum, { slots }) => sum + slots.length, 0));
  const digits = new Set<number | undefined>([undefined]);
  /** The digits that each segment is the first to use. */
  const fresh = segments.map(({ slots }) =>
    slots.flatMap(({ digit }) => (digit === undefined || digits.has(digit) ? [] : digits.add(digit) && [digit])),
  );
  const meaning = new Int32Array(10).fill(UNBOUND);
  let codes: Shelf["codes"];
  let [first, end] = [0, 0];
  let wordEnds: readonly number[];

  function fits({ letters, negated, digit }: Slot, letter: number): boolean {
    if (digit === undefined) return letters.includes(letter) !== negated;
    if (meaning[digit] !== UNBOUND) return meaning[digit] === letter;
    for (let other = 1; other < 10; other++) if (meaning[other] === letter) return false;
    meaning[digit] = letter;
    return true;
  }

  function liesAt({ slots, breaks }: Segment, start: number): boolean {
    for (let at = 0; at < slots.length; at++) if (!fits(slots[at], codes[start + at])) return false;
    for (const at of breaks) if (!wordEnds.includes(start - first + at)) return false;
    return true;
  }

  function place(s: number, from: number): boolean {
    if (s > last) return true;
    const latest = s === 0 ? from : end - needed[s];
    for (let start = s === last ? latest : from; start <= latest; start++) {
      if (++effort.placements > MAX_PLACEMENTS) {
        throw new WordwrightError("too-large", "The query has too many digits between stars. Use fewer, or a length.");
      }
      const lies = liesAt(segments[s], start);
      const found = lies && place(s + 1, start + segments[s].slots.length);
      for (const digit of fresh[s]) meaning[digit] = UNBOUND;
      // With no digit to choose, a later place could only leave less room.
      if (found || (lies && fresh[s].length === 0)) return found;
    }
    return false;
  }

  return (shelf, row, breaks) => {
    codes = shelf.codes;
    first = row * shelf.length;
    end = first + shelf.length;
    wordEnds = breaks;
    return place(0, first);
  };
}
