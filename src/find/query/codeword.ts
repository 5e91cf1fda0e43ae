// The parts of a pattern that bitsets cannot test: codeword digits and word breaks. They are checked one word at a
// time, after the bitsets have removed most words.

import { intersect, noBits } from "../../base/bits.ts";
import { WordwrightError } from "../../base/errors.ts";
import type { LengthIndex } from "../../words/index/length-index.ts";
import type { Condition } from "./condition.ts";
import type { LetterSet, Segment } from "./pattern.ts";

/** Digits between several runs can be placed in very many ways. A query may try this many placements in all. */
const MAX_PLACEMENTS = 100_000_000;

export interface PlacementCounter {
  placements: number;
}

const UNBOUND = -1;

/** A quick first filter: where the first segment first repeats a digit, both squares must hold the same letter. */
export function repeating({ squares }: Segment, letters: readonly number[]): Condition[] {
  const firstOf = (square: LetterSet): number => squares.findIndex(({ digit }) => digit === square.digit);
  const again = squares.findIndex((square, at) => square.digit && firstOf(square) < at);
  if (again < 0) return [];
  const first = firstOf(squares[again]);
  const narrow: Condition["narrow"] = (rows, index) => {
    const same = noBits(index.size);
    for (const letter of letters) {
      const [a, b] = [index.at(first, letter), index.at(again, letter)];
      for (let i = 0; i < same.length; i++) same[i] |= a[i] & b[i];
    }
    intersect(rows, same);
  };
  return [{ least: again + 1, most: Infinity, narrow }];
}

/** A test of one row against the whole pattern. `breaks` are the numbers of letters after which its words end. */
export function codewordTest(
  segments: readonly Segment[],
  counter: PlacementCounter,
): (index: LengthIndex, row: number, breaks: readonly number[]) => boolean {
  const last = segments.length - 1;
  const needed = segments.map((_, s) => segments.slice(s).reduce((sum, { squares }) => sum + squares.length, 0));
  const digits = new Set<number | undefined>([undefined]);
  /** The digits that each segment is the first to use. */
  const fresh = segments.map(({ squares }) =>
    squares.flatMap(({ digit }) => (digit === undefined || digits.has(digit) ? [] : digits.add(digit) && [digit])),
  );
  const letterOf = new Int32Array(1 + Math.max(0, ...fresh.flat())).fill(UNBOUND);
  let codes: LengthIndex["codes"];
  let [first, end] = [0, 0];
  let wordEnds: readonly number[];

  function fits({ letters, negated, digit }: LetterSet, letter: number): boolean {
    if (digit === undefined) return letters.includes(letter) !== negated;
    if (letterOf[digit] !== UNBOUND) return letterOf[digit] === letter;
    for (let other = 1; other < letterOf.length; other++) if (letterOf[other] === letter) return false;
    letterOf[digit] = letter;
    return true;
  }

  function liesAt({ squares, breaks }: Segment, start: number): boolean {
    for (let at = 0; at < squares.length; at++) if (!fits(squares[at], codes[start + at])) return false;
    for (const at of breaks) if (!wordEnds.includes(start - first + at)) return false;
    return true;
  }

  function place(s: number, from: number): boolean {
    if (s > last) return true;
    const latest = s === 0 ? from : end - needed[s];
    for (let start = s === last ? latest : from; start <= latest; start++) {
      if (++counter.placements > MAX_PLACEMENTS) {
        throw new WordwrightError("too-large", "The query has too many digits between stars. Use fewer, or a length.");
      }
      const lies = liesAt(segments[s], start);
      const found = lies && place(s + 1, start + segments[s].squares.length);
      for (const digit of fresh[s]) letterOf[digit] = UNBOUND;
      // If the segment binds no new digit, placing it later cannot help: it only leaves less room for the rest.
      if (found || (lies && fresh[s].length === 0)) return found;
    }
    return false;
  }

  return (index, row, breaks) => {
    codes = index.codes;
    first = row * index.length;
    end = first + index.length;
    wordEnds = breaks;
    return place(0, first);
  };
}
