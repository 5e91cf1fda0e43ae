// Which words of a list each game can use.

import * as v from "valibot";
import { WordwrightError } from "../base/errors.ts";
import { groupBy, maxBy } from "../base/groups.ts";
import { checkValue, rule, strings } from "../base/options.ts";
import type { WeightedWords } from "../languages/language.ts";
import { packOf } from "../languages/packs.ts";
import type { Entry } from "../words/entry.ts";
import type { Letters } from "../words/letters.ts";

/** The words of a Wordle game. */
export interface Vocabulary {
  /** What the secret is chosen from. These are always accepted as guesses. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** How likely a player should think each guess is to be the answer. Only the built-in words have these. */
  readonly weights?: readonly WeightedWords[];
}

export const VocabularyOption = rule<Vocabulary>(
  "an object with the arrays of words `answers` and `guesses`",
  (value) => v.is(v.object({ answers: strings, guesses: strings }), value),
);

export const USUAL_LENGTH = 5;
export const WORDLE_LENGTHS: readonly number[] = [4, 5, 6, 7];

export function checkWordleLength(length: number): number {
  if (WORDLE_LENGTHS.includes(length)) return length;
  checkValue("The length", length, v.number("a number"));
  throw new WordwrightError("bad-option", `Wordle words have 4 to 7 letters, not ${length}.`);
}

/** The most characters in a Hangman word or phrase. */
export const MAX_PHRASE_LENGTH = 100;

// About as many words as an adult knows. A frequency list goes on far beyond them, into typing errors.
const KNOWN_OF_ONE_LENGTH = 2500;
export const KNOWN_IN_ALL = 15_000;

/** A list of no more words than this was probably chosen word by word. */
export const SHORT_LIST = 1000;

/** Whether `text` has only letters, and the punctuation that words are written with. */
export function isSpelledWithLetters(text: string): boolean {
  return /^(?![\u02b0-\u02ff])\p{L}[\p{L}\p{M}\p{Join_Control}'’. -]*$/u.test(text);
}

/** The number of tiles that `word` takes in Wordle, or `undefined` if it cannot be an answer. */
export function wordleLength(word: string, letters: Letters): number | undefined {
  const length = /^[a-z]+$/.test(word) ? word.length : isSpelledWithLetters(word) ? letters.of(word).length : 0;
  return WORDLE_LENGTHS.includes(length) ? length : undefined;
}

/** The number of tiles that `word` takes. Throws if it cannot be an answer. */
export function checkWordleAnswer(word: string, letters: Letters): number {
  const length = wordleLength(word, letters);
  if (length) return length;
  const fault = isSpelledWithLetters(word) ? `has ${letters.of(word).length}` : "is not made of letters";
  throw new WordwrightError("bad-word", `A Wordle word has 4 to 7 letters, and "${word.slice(0, 40)}" ${fault}.`);
}

export function isHangmanWord(word: string): boolean {
  return word.length <= MAX_PHRASE_LENGTH && /(?![\u02b0-\u02ff])\p{L}/u.test(word) && !/\p{Cc}/u.test(word);
}

/** The entries that are no slurs and are among the `count` commonest. Ties stay, so an unscored list is kept whole. */
function familiar(all: readonly Entry[], count: number, letters: Letters): Entry[] {
  const entries = withoutNames(all, letters);
  const scores = new Float64Array(entries.map(({ score }) => score)).sort();
  const least = scores.at(-count) ?? -Infinity;
  return entries.filter(({ score, offensive, unsuggested }) => score >= least && !offensive && !unsuggested);
}

/** In a dictionary that is mostly in lower case, a capital marks a name. Not so in German, or in a spelling list. */
function withoutNames(entries: readonly Entry[], { lang }: Letters): readonly Entry[] {
  if (entries.length <= SHORT_LIST || packOf(lang).capitalisesNouns) return entries;
  const common = entries.filter(({ word }) => word === word.toLowerCase());
  return 2 * common.length > entries.length ? common : entries;
}

/** A list's words of one length. All are guesses, and those that a player could know are answers. */
export function wordleVocabulary(entries: Iterable<Entry>, length: number, letters: Letters): Vocabulary {
  const fitting = [...entries].filter(({ word }) => wordleLength(word, letters) === length);
  const alike = groupBy(familiar(fitting, KNOWN_OF_ONE_LENGTH, letters), ({ word }) => letters.key(word));
  return {
    answers: Array.from(alike.values(), (group) => (maxBy(group, ({ score }) => score) ?? group[0]).word),
    guesses: fitting.map(({ word }) => word),
  };
}

/** A list's words and phrases that make a round of Hangman, and that a player could know. */
export function hangmanWords(entries: Iterable<Entry>, letters: Letters): string[] {
  const playable = [...entries].filter(({ word }) => isHangmanWord(word));
  return familiar(playable, KNOWN_IN_ALL, letters).map(({ word }) => word);
}
