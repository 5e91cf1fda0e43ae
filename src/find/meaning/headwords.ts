import type { TableFile } from "../../base/tables.ts";
import type { Codes } from "../../words/index/length-index.ts";
import { ENDINGS, type Ending } from "./inflection.ts";
import { Rows } from "./rows.ts";

/** The headword of a key that the dictionary lacks. Its rows are empty in every table. */
export const UNKNOWN = 0;
/** How many ranks there are. A rank fits in 16 bits, and 0 is that of every other headword. */
export const RANKS = 1 << 16;

/** A form's lemma and ending, or a word's synset and its use, are packed into one number: `high << 4 | low`. */
export const packPair = (high: number, low: number): number => (high << 4) | low;
export const highOf = (pair: number): number => pair >>> 4;
export const lowOf = (pair: number): number => pair & 15;

/** Bytes, as the built-in index has them: hot loops that meet a second type of array are compiled again. */
export function codesOfKey(key: string): Uint8Array {
  const codes = new Uint8Array(key.length);
  for (let at = 0; at < key.length; at++) codes[at] = Math.min(0xff, key.charCodeAt(at));
  return codes;
}

/**
 * The keys that the dictionary knows anything about, numbered by length and then in alphabetical order. The commonest
 * also have a rank, by which the vectors, the links and the definitions refer to them.
 */
export class Headwords {
  readonly ranks: Uint16Array;
  /** 1 for a headword that is on the block list. */
  readonly blocked: Uint8Array;
  /** For each headword, the pairs of a lemma and an ending that it is a form of, the likeliest first. */
  readonly bases: Rows<Int32Array>;
  /** For each headword, the pairs of a synset and a use, the most used first. Use runs from 9, the main sense, to 1. */
  readonly senses: Rows<Int32Array>;
  /** For each length, the first letters of its keys, then their second letters, and so on, which compresses best. */
  readonly #letters: Uint8Array[] = [];
  /** By length, the first headword. */
  readonly #firsts: Int32Array;
  readonly #file: TableFile;
  #lastProbe = 0;

  constructor(file: TableFile) {
    this.blocked = file.read("blocked");
    this.ranks = file.read("ranks");
    this.bases = new Rows(file, "bases");
    this.senses = new Rows(file, "senses");
    this.#firsts = file.read("firsts");
    this.#file = file;
  }

  find(key: string): number {
    return this.findCodes(codesOfKey(key), 0, key.length);
  }

  /** As `find`, for a word in an index, whose codes for a to z are ASCII. */
  findCodes(codes: Codes, start: number, length: number): number {
    if (length + 1 >= this.#firsts.length) return UNKNOWN;
    const letters = this.#lettersOf(length);
    const first = this.#firsts[length];
    const count = this.#firsts[length + 1] - first;
    // A list's words come mostly in order, so the first probes are at the last word that was met and a little after it.
    let probe = Math.min(this.#lastProbe, count - 1);
    for (let low = 0, high = count, step = 1; low < high; step *= 2) {
      let order = 0;
      for (let at = 0; order === 0 && at < length; at++) order = letters[at * count + probe] - codes[start + at];
      if (order <= 0) this.#lastProbe = probe;
      if (order === 0) return first + probe;
      if (order < 0) low = probe + 1;
      else high = probe;
      probe = Math.min((low + high) >>> 1, order < 0 ? probe + step : high);
    }
    return UNKNOWN;
  }

  keyOf(headword: number): string {
    const length = this.#firsts.findLastIndex((first) => first <= headword);
    const [first, next] = this.#firsts.subarray(length);
    const letters = this.#lettersOf(length);
    return String.fromCharCode(...Array.from({ length }, (_, at) => letters[at * (next - first) + headword - first]));
  }

  /** The pair of the lemma and the ending that a headword most likely has, or 0 if it is no inflection. */
  mainBase(headword: number): number {
    return this.bases.sizes[headword] === 0 ? 0 : this.bases.items[this.bases.start(headword)];
  }

  basesOf(headword: number): { lemma: number; ending: Ending }[] {
    return Array.from(this.bases.at(headword), (base) => ({ lemma: highOf(base), ending: ENDINGS[lowOf(base) - 1] }));
  }

  /** The number of a headword's ending, counted from 1 in `ENDINGS`, or 0 if it is no inflection. */
  endingOf(headword: number): number {
    return lowOf(this.mainBase(headword));
  }

  /** The lemma that a headword most likely is a form of, or `UNKNOWN` if it is no inflection. */
  lemmaOf(headword: number): number {
    return highOf(this.mainBase(headword));
  }

  /** The senses of a headword and of its lemma, as pairs of a synset and a use. */
  sensesOf(headword: number): number[] {
    return [...this.senses.at(headword), ...this.senses.at(this.lemmaOf(headword))];
  }

  /** The rank whose vector stands for a headword: its own or, failing that, its lemma's. */
  vectorRank(headword: number): number {
    return this.ranks[headword] || this.stemRank(headword);
  }

  /** The rank under which definitions list a word: that of its lemma, so that `mice` meets `mouse`. */
  stemRank(headword: number): number {
    return this.ranks[this.lemmaOf(headword)] || this.ranks[headword];
  }

  #lettersOf(length: number): Uint8Array {
    this.#letters[length] ??= this.#file.read(`letters${length}`);
    return this.#letters[length];
  }
}
