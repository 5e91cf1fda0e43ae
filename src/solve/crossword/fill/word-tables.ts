import type { Lexicon } from "../../../find/lexicon.ts";
import type { EntryOptions } from "../../../find/options.ts";
import { onCommonScale } from "../../../words/word-list.ts";
import { MAX_LETTERS, type TableSource, WordTable } from "./word-table.ts";

/** A lexicon as the filler needs it: a table for each length that the grid has, with one numbering of the letters. */
export class WordTables {
  /** The letters by their numbers, the commonest first. */
  readonly letters: readonly string[];
  /** The rarest letters, if the entries have more than `MAX_LETTERS`. The entries that have them are not used. */
  readonly unusedLetters: readonly string[];
  readonly letterEase: Float64Array;
  readonly #tables: WordTable[] = [];

  constructor(lexicon: Lexicon, lengths: readonly number[], options: EntryOptions) {
    const { alphabet } = lexicon.candidates(0);
    const sources = [...new Set(lengths)].map((length) => ({
      length,
      ...lexicon.candidates(length, options).spellings(),
    }));
    const uses = new Int32Array(0x10000);
    for (const source of sources) countLetters(source, uses);
    const usesOf = (letter: string): number => uses[alphabet.code(letter)];
    const used = alphabet.letters.filter(usesOf).sort((a, b) => usesOf(b) - usesOf(a));
    this.letters = used.slice(0, MAX_LETTERS);
    this.unusedLetters = used.slice(MAX_LETTERS);

    const numbers = new Uint8Array(uses.length).fill(MAX_LETTERS);
    for (const [number, letter] of this.letters.entries()) numbers[alphabet.code(letter)] = number;
    const average = this.letters.reduce((sum, letter) => sum + usesOf(letter), 0) / this.letters.length;
    this.letterEase = Float64Array.from(this.letters, (letter) => (usesOf(letter) / average) ** 1.2);
    const { scores } = lexicon.list.details;
    const rules = {
      numbers,
      letterEase: this.letterEase,
      scores: scores && new Uint8ClampedArray(onCommonScale(scores)),
    };
    for (const source of sources) this.#tables[source.length] = new WordTable(source, rules);
  }

  ofLength(length: number): WordTable {
    return this.#tables[length];
  }
}

function countLetters({ codes }: TableSource, uses: Int32Array): void {
  for (let at = 0; at < codes.length; at++) uses[codes[at]]++;
}
