import type { Codes } from "../../words/index/length-index.ts";
import { HashIndex, hashOf } from "../hash-index.ts";
import type { Lexicon } from "../lexicon.ts";
import { bestFirst } from "../order.ts";
import { Affixes } from "./affixes.ts";

const tables = new WeakMap<Lexicon, WordTable>();

/** A lexicon's entries as letter codes. In this folder a word is a number: its rank by score, from 0 for the best. */
export class WordTable {
  readonly size: number;
  /** The id and the score of each word, and the word of each id. */
  readonly ids: Int32Array;
  readonly scores: Float64Array;
  readonly wordOf: Int32Array;
  /** The letters of a word are `codes[starts[word]]` up to `codes[starts[word + 1]]`. */
  readonly codes: Uint16Array;
  readonly starts: Int32Array;
  readonly bySpelling: HashIndex;
  /** Pairs of words with the same letters, such as `Polish` and `polish`. The first is the one to show. */
  readonly twins: [kept: number, dropped: number][] = [];
  readonly #longest = new Map<number, number>();
  #affixes: Affixes | undefined;

  /** Builds a lexicon's table once. */
  static of(lexicon: Lexicon): WordTable {
    const table = tables.get(lexicon) ?? new WordTable(lexicon);
    tables.set(lexicon, table);
    return table;
  }

  private constructor(lexicon: Lexicon) {
    const { list, lengths } = lexicon;
    this.size = list.size;
    this.ids = bestFirst(
      new Int32Array(this.size).map((_, id) => id),
      list.details.scores,
    );
    this.scores = new Float64Array(this.size);
    this.wordOf = new Int32Array(this.size);
    for (let word = 0; word < this.size; word++) {
      this.scores[word] = list.score(this.ids[word]);
      this.wordOf[this.ids[word]] = word;
    }

    const sets = lengths.map((length) => ({ length, ...lexicon.candidates(length, { offensive: true }).spellings() }));
    this.starts = new Int32Array(this.size + 1);
    for (const { length, ids } of sets)
      for (let row = 0; row < ids.length; row++) this.starts[this.wordOf[ids[row]] + 1] = length;
    for (let word = 0; word < this.size; word++) this.starts[word + 1] += this.starts[word];
    this.codes = new Uint16Array(this.starts[this.size]);
    this.bySpelling = new HashIndex(this.size);
    const isLowerCase = (word: number): boolean => !/\p{Lu}/u.test(list.strings.at(this.ids[word]));
    const isBetter = (a: number, b: number): boolean =>
      (this.scores[a] - this.scores[b] || Number(isLowerCase(a)) - Number(isLowerCase(b)) || b - a) > 0;
    for (const { length, ids, codes } of sets) this.#addWords(length, ids, codes, isBetter);
  }

  get affixes(): Affixes {
    this.#affixes ??= new Affixes(this.codes, this.starts);
    return this.#affixes;
  }

  /** The length of the longest word with a rank below `limit`. */
  longestBelow(limit: number): number {
    let longest = this.#longest.get(limit);
    if (longest === undefined) {
      longest = 0;
      for (let word = 0; word < limit; word++) longest = Math.max(longest, this.starts[word + 1] - this.starts[word]);
      this.#longest.set(limit, longest);
    }
    return longest;
  }

  #addWords(length: number, ids: Int32Array, letters: Codes, isBetter: (a: number, b: number) => boolean): void {
    const { codes, starts } = this;
    let word = 0;
    const noteTwin = (other: number): void => {
      if (starts[other + 1] - starts[other] !== length) return;
      for (let at = 0; at < length; at++) if (codes[starts[other] + at] !== codes[starts[word] + at]) return;
      this.twins.push(isBetter(other, word) ? [other, word] : [word, other]);
    };
    for (let row = 0, from = 0; row < ids.length; row++) {
      word = this.wordOf[ids[row]];
      const hash = hashOf(letters, from, length);
      for (let at = starts[word], end = at + length; at < end; at++) codes[at] = letters[from++];
      this.bySpelling.forEach(hash, noteTwin);
      this.bySpelling.add(hash, word);
    }
  }
}
