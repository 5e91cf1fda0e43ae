import { WordwrightError } from "../base/errors.ts";
import { checkValue, rule, text, wholeNumber } from "../base/options.ts";
import { printable } from "../base/printable.ts";
import { WordIndex } from "../words/index/word-index.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { Lines, rewriteInPieces } from "../words/lines.ts";
import { ANY_LETTER, fitting, type LetterSet } from "./query/pattern.ts";

const BLANK = "_";
/** The limit on a guess's length, unless the dictionary has a longer word. */
const USUAL_MAX_LENGTH = 1_000_000;
const POSITIONS = rule(
  "an array of whole numbers from 0",
  (value) => Array.isArray(value) && value.every((at) => at >= 0 && Math.floor(at) === at),
);

/**
 * The state of the `wh` dialogue: a dictionary and a partly known word. It has its own plain rule, in which every
 * character of a line counts as one position, and only case is ignored.
 */
export class WordHelper {
  readonly #fold: (character: string) => string[];
  #words!: Lines;
  #index!: WordIndex;
  #guess: string[] = [];

  /** `language` is a code such as `tr`, or options that name one. */
  constructor(language: string | LanguageOptions = {}) {
    const { lang } = checkLetters("WordHelper", typeof language === "string" ? { lang: language } : language);
    this.#fold = (character) => [character.toLocaleLowerCase(lang)];
    this.load("");
  }

  get guess(): string {
    return this.#guess.join("");
  }

  /** Replaces the dictionary by the `lines`, each ended by a line feed. Lines that are not words are skipped. */
  load(lines: string): { words: number; skipped: number } {
    checkValue("The dictionary", lines, text);
    let skipped = 0;
    const isWord = (line: string): boolean => {
      const usable = !/[\s_]/.test(line) && printable(line) === line;
      if (!usable) skipped++;
      return usable && line !== "";
    };
    const tidy = (piece: string): string => {
      if (!/^\n|\n\n|[^\S\n]|_/.test(piece) && printable(piece) === piece) return piece;
      const trimmed = piece.split("\n").map((line) => line.trim());
      return Lines.of(trimmed.filter(isWord)).text;
    };
    this.#words = new Lines(rewriteInPieces(lines, tidy));
    this.#index = WordIndex.of(this.#words, this.#fold);
    return { words: this.#words.size, skipped };
  }

  /** Sets the length, which clears the guess. */
  setLength(length: number): void {
    const most = Math.max(USUAL_MAX_LENGTH, this.#index.lengths.at(-1) ?? 0);
    if (length > most) throw new WordwrightError("too-large", `The length can be at most ${most}.`);
    this.#guess = new Array(checkValue("The length", length, wholeNumber(0))).fill(BLANK);
  }

  clear(): void {
    this.#guess.fill(BLANK);
  }

  /** Puts a letter at positions counted from 0. If any position is outside the word, nothing changes. */
  place(letter: string, positions: readonly number[]): void {
    checkValue("The letter", letter, text);
    checkValue("The positions", positions, POSITIONS);
    const { length } = this.#guess;
    const outside = positions.find((position) => position >= length);
    if (outside !== undefined) {
      const range = length === 0 ? "set a length first, as in: l 5" : `positions go from 0 to ${length - 1}.`;
      throw new WordwrightError("bad-option", `There is no position ${outside}: ${range}`);
    }
    for (const position of positions) this.#guess[position] = letter;
  }

  count(): number {
    return this.#matchingIds().length;
  }

  /** The words that fit the guess, in the dictionary's order. */
  matches(): string[] {
    return this.#matchingIds().map((id) => this.#words.at(id));
  }

  #matchingIds(): number[] {
    const [words] = this.#index.ofLengths(this.#guess.length, this.#guess.length);
    const letterSetOf = (letter: string): LetterSet =>
      letter === BLANK ? ANY_LETTER : { letters: [this.#index.alphabet.code(this.#fold(letter)[0])], negated: false };
    return words?.select(fitting([{ squares: this.#guess.map(letterSetOf), breaks: [] }])) ?? [];
  }
}
