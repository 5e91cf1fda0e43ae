import { WordwrightError } from "../../base/errors.ts";
import { Alphabet } from "../../words/index/alphabet.ts";
import type { Letters } from "../../words/letters.ts";
import { Lines } from "../../words/lines.ts";
import type { Spelling } from "./search/terms.ts";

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

const MAX_WORDS = 200_000;

/** Numbers the words of a game: first the answers, then the other allowed words, then the unlisted ones. */
export class WordSet {
  readonly answers: readonly number[];
  readonly allowed: Int32Array;
  readonly spelling: Spelling;
  readonly #letters: Letters;
  readonly #alphabet = new Alphabet();
  readonly #written: string[] = [];
  /** A hash table of word numbers plus one. A `Map` of strings would take a tenth of a short search's time to fill. */
  readonly #table: Int32Array;

  constructor({ length, letters, answers, allowed, unlisted = [] }: Lists) {
    const words = answers.concat(allowed, unlisted);
    const { codes, starts } = this.#alphabet.spell(Lines.of(words), (character) => letters.fold(character));
    this.#letters = letters;
    this.#table = new Int32Array(2 ** (33 - Math.clz32(words.length)));
    this.spelling = { codes: new Uint16Array(words.length * length), length };
    const addTier = (from: number, to: number): number => {
      for (let index = from; index < to; index++) {
        // Each spelling ends with a separator.
        if (starts[index + 1] - starts[index] === length + 1) this.#add(words[index], codes, starts[index]);
      }
      return this.#written.length;
    };
    const listed = answers.length + allowed.length;
    this.answers = [...Array(addTier(0, answers.length)).keys()];
    this.allowed = new Int32Array(addTier(answers.length, listed));
    for (let id = 0; id < this.allowed.length; id++) this.allowed[id] = id;
    this.spelling = { codes: this.spelling.codes.subarray(0, addTier(listed, words.length) * length), length };
    if (this.answers.length === 0) {
      throw new WordwrightError("no-words", `The answers have no word of ${length} letters.`);
    }
    if (this.allowed.length > MAX_WORDS) {
      throw new WordwrightError("too-large", "The solver takes at most 200,000 words of one length.");
    }
  }

  /** The number of a word of the right length, or -1. */
  id(word: string): number {
    const codes = Uint16Array.from(this.#letters.of(word), (letter) => this.#alphabet.code(letter));
    return this.#table[this.#slotFor(codes, 0)] - 1;
  }

  /** A word as its list spells it, in lower case and in one piece. */
  word(id: number): string {
    const written = this.#written[id];
    return /^[a-z]+$/.test(written) ? written : written.replace(/\s/g, "").toLocaleLowerCase(this.#letters.lang);
  }

  letters(id: number): string[] {
    return this.#letters.of(this.#written[id]);
  }

  #add(word: string, codes: ArrayLike<number>, start: number): void {
    const slot = this.#slotFor(codes, start);
    if (this.#table[slot] !== 0) return;
    const { codes: own, length } = this.spelling;
    for (let place = 0, at = this.#written.length * length; place < length; place++) own[at++] = codes[start + place];
    this.#table[slot] = this.#written.push(word);
  }

  /** The slot of the word that is spelled from `start`, or the free one where it belongs. */
  #slotFor(codes: ArrayLike<number>, start: number): number {
    const { codes: own, length } = this.spelling;
    const table = this.#table;
    let hash = 0;
    for (let place = 0; place < length; place++) hash = Math.imul(hash ^ codes[start + place], 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(table.length) + 1); ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] === 0) return slot;
      let place = 0;
      while (place < length && own[(table[slot] - 1) * length + place] === codes[start + place]) place++;
      if (place === length) return slot;
    }
  }
}
