import { Alphabet } from "../words/alphabet.ts";
import { WordwrightError } from "../words/errors.ts";
import type { Letters } from "../words/letters.ts";
import { Lines } from "../words/lines.ts";
import type { Spelling } from "./crew.ts";

/** The words of a game, in tiers. Words of another length are left out, and a repeated word counts once. */
export interface Lists {
  readonly length: number;
  readonly letters: Letters;
  /** The possible answers, all equally likely. */
  readonly answers: readonly string[];
  /** The further words that may be guessed. */
  readonly allowed: readonly string[];
  /** Words that the player used. They are never suggested. */
  readonly unlisted?: readonly string[];
}

const MOST_WORDS = 200_000;

/** Numbers the words of a game: first the answers, then the other allowed words, then the unlisted ones. */
export class WordSet {
  readonly answers: readonly number[];
  readonly allowed: Int32Array;
  readonly spelling: Spelling;
  readonly #letters: Letters;
  readonly #written: string[] = [];
  readonly #ids = new Map<string, number>();

  constructor({ length, letters, answers, allowed, unlisted = [] }: Lists) {
    this.#letters = letters;
    const words = [answers, allowed, unlisted].flat();
    const { codes, starts } = new Alphabet().spell(Lines.of(words), (character) => letters.fold(character));
    const kept = new Uint16Array(words.length * length);
    const add = (from: number, to: number): number => {
      for (let index = from; index < to; index++) {
        if (starts[index + 1] - starts[index] !== length) continue;
        const key = letters.key(words[index]);
        if (this.#ids.has(key)) continue;
        const id = this.#written.push(words[index]) - 1;
        this.#ids.set(key, id);
        for (let place = 0; place < length; place++) kept[id * length + place] = codes[starts[index] + place];
      }
      return this.#written.length;
    };
    const listed = answers.length + allowed.length;
    this.answers = [...Array(add(0, answers.length)).keys()];
    this.allowed = new Int32Array(add(answers.length, listed)).map((_, id) => id);
    this.spelling = { codes: kept.subarray(0, add(listed, words.length) * length), length };
    if (this.answers.length === 0)
      throw new WordwrightError("no-words", `The answers have no word of ${length} letters.`);
    if (this.allowed.length > MOST_WORDS) {
      throw new WordwrightError("too-large", "The solver takes at most 200,000 words of one length.");
    }
  }

  /** The number of `word`, or -1. */
  id(word: string): number {
    return this.#ids.get(this.#letters.key(word)) ?? -1;
  }

  /** A word as its list spells it, in lower case and in one piece. */
  word(id: number): string {
    const written = this.#written[id];
    return /^[a-z]+$/.test(written) ? written : written.replace(/\s/g, "").toLocaleLowerCase(this.#letters.lang);
  }

  letters(id: number): string[] {
    return this.#letters.of(this.#written[id]);
  }
}
