import type { Lexicon } from "../../../find/lexicon.ts";
import type { EntryOptions } from "../../../find/options.ts";
import { onCommonScale } from "../../../words/word-list.ts";
import { LetterNumbers } from "../letter-numbers.ts";
import { WordTable } from "./word-table.ts";

/** A lexicon as the filler needs it: a table for each length that the grid has, with one numbering of the letters. */
export class WordTables {
  readonly numbers: LetterNumbers;
  /** How readily each letter crosses another word, relative to the average letter. */
  readonly letterEase: Float64Array;
  readonly #tables: WordTable[] = [];

  constructor(lexicon: Lexicon, lengths: readonly number[], options: EntryOptions) {
    const sources = [...new Set(lengths)].map((length) => ({
      length,
      ...lexicon.candidates(length, options).spellings(),
    }));
    this.numbers = new LetterNumbers(
      lexicon.candidates(0).alphabet,
      sources.map(({ codes }) => codes),
    );
    this.letterEase = this.numbers.frequencies.map((frequency) => frequency ** 1.2);
    const { scores } = lexicon.list.details;
    const rules = {
      numbers: this.numbers.byCode,
      letterEase: this.letterEase,
      scores: new Uint8ClampedArray(onCommonScale(scores ?? new Uint8Array(lexicon.size))),
    };
    for (const source of sources) this.#tables[source.length] = new WordTable(source, rules);
  }

  ofLength(length: number): WordTable {
    return this.#tables[length];
  }
}
