import {
  addBit,
  allBits,
  type Bits,
  countCommon,
  filterBits,
  forEachBit,
  gather,
  intersect,
  noBits,
  subtract,
} from "../../base/bits.ts";
import type { Entry } from "../entry.ts";
import type { WordList } from "../word-list.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Codes, Filter, LengthIndex } from "./length-index.ts";
import type { WordIndex } from "./word-index.ts";

/**
 * The entries that fit one slot: a subset of the words of one length, held as a bitset over their index. A set never
 * changes, and each method that narrows it returns a new one. Letters are folded, as `Letters.of` gives them.
 */
export class CandidateSet {
  /** Converts between letters and the codes of `spellings`. */
  readonly alphabet: Alphabet;
  readonly #words: WordIndex;
  readonly #index: LengthIndex;
  readonly #rows: Bits;

  constructor(
    readonly list: WordList,
    words: WordIndex,
    index: LengthIndex,
    rows: Bits = allBits(index.size),
  ) {
    this.alphabet = words.alphabet;
    this.#words = words;
    this.#index = index;
    this.#rows = rows;
  }

  /** The number of letters that each candidate has. */
  get length(): number {
    return this.#index.length;
  }

  get size(): number {
    return countCommon(this.#rows, this.#rows, this.#rows.length);
  }

  /** All the entries of the same list that have `length` letters. */
  allOfLength(length: number): CandidateSet {
    return new CandidateSet(this.list, this.#words, this.#words.ofLength(length));
  }

  /** The candidates that have `letters` from `start` on. `undefined` stands for any letter. */
  withLetters(letters: readonly (string | undefined)[], start = 0): CandidateSet {
    return this.#narrowed((rows) => {
      if (start + letters.length > this.#index.length) rows.fill(0);
      else {
        for (const [at, letter] of letters.entries()) {
          if (letter !== undefined) intersect(rows, this.#index.at(start + at, this.alphabet.code(letter)));
        }
      }
    });
  }

  /** The candidates that have at most this many copies of `letter`. */
  withAtMost(copies: number, letter: string): CandidateSet {
    return this.#narrowed((rows) => subtract(rows, this.#index.having(this.alphabet.code(letter), copies + 1)));
  }

  /** The candidates that a compiled pattern keeps. */
  matching(filter: Filter): CandidateSet {
    return this.#narrowed((rows) => filter.narrow(rows, this.#index));
  }

  /** The ids of the candidates, in the list's order. */
  ids(): number[] {
    const ids: number[] = [];
    gather([this.#rows], this.#index.ids, ids);
    return ids;
  }

  /** The candidates that pass a test. It builds each entry, so narrow by letters first. */
  filter(keep: (entry: Entry) => boolean): CandidateSet {
    return this.#narrowed((rows) => filterBits(rows, (row) => keep(this.list.entry(this.#index.ids[row]))));
  }

  /** The candidates with these ids, which are in ascending order. */
  only(ids: Int32Array): CandidateSet {
    return this.#narrowed((rows) => {
      const wanted = noBits(this.#index.size);
      for (let row = 0, at = 0; row < this.#index.size && at < ids.length; row++) {
        if (this.#index.ids[row] !== ids[at]) continue;
        addBit(wanted, row);
        at++;
      }
      intersect(rows, wanted);
    });
  }

  /** The letters that candidates have at `position`, each with its number of candidates: what a crossing slot needs. */
  lettersAt(position: number): Map<string, number> {
    const count = (letter: string): number =>
      countCommon(this.#rows, this.#index.at(position, this.alphabet.code(letter)), this.#rows.length);
    const counts = this.alphabet.letters.map((letter) => [letter, count(letter)] as const);
    return new Map(counts.filter(([, candidates]) => candidates > 0));
  }

  /** The candidates, commonest first. */
  entries(): Entry[] {
    return this.ids()
      .map((id) => this.list.entry(id))
      .sort((a, b) => b.score - a.score);
  }

  /** The candidates as flat arrays in the list's order, for hot loops: ids, and letter codes row by row. Read only. */
  spellings(): { readonly ids: Int32Array; readonly codes: Codes } {
    const { length, codes: all } = this.#index;
    if (this.size === this.#index.size) return { ids: this.#index.ids, codes: all };
    const ids = new Int32Array(this.size);
    const codes = all.slice(0, ids.length * length);
    let at = 0;
    forEachBit(this.#rows, (row) => {
      for (let place = 0; place < length; place++) codes[at * length + place] = all[row * length + place];
      ids[at++] = this.#index.ids[row];
    });
    return { ids, codes };
  }

  #narrowed(narrow: (rows: Bits) => void): CandidateSet {
    const rows = this.#rows.slice();
    narrow(rows);
    return new CandidateSet(this.list, this.#words, this.#index, rows);
  }
}
