// Games on the built-in words.

import { memoize } from "../base/memoize.ts";
import { Deck, type Random } from "../base/random.ts";
import { Hangman, type HangmanOptions } from "../games/hangman/hangman.ts";
import { type Level, wordsAtLevel } from "../games/hangman/levels.ts";
import { checkWordleAnswer, type Vocabulary } from "../games/vocabulary.ts";
import { Wordle, type WordleOptions } from "../games/wordle/wordle.ts";
import type { Entry } from "../words/entry.ts";
import { Letters } from "../words/letters.ts";
import { languageOf } from "./platform.ts";
import { loadWordleWords } from "./words.ts";

export interface NewWordleOptions extends WordleOptions {
  /** 5 unless given. An answer has its own. */
  readonly length?: number;
  readonly random?: Random;
}

export interface NewHangmanOptions extends Partial<Omit<HangmanOptions, "rivals">> {
  readonly level?: Level;
  readonly adversary?: boolean;
  readonly random?: Random;
}

export const isEnglish = ({ lang }: Letters): boolean => lang.split("-")[0] === "en";

/** Whether the built-in words can serve a game that has `word` in it. */
export function couldBeEnglish(word: string, letters: Letters): boolean {
  return isEnglish(letters) && /^[a-z\d]+$/.test(letters.key(word));
}

/** The English slurs, or none for another language, where the same spellings can be harmless. */
export async function loadSlurs(letters: Letters): Promise<ReadonlySet<string>> {
  return new Set(isEnglish(letters) ? await languageOf().readLines("slurs") : []);
}

/** A list's entries with its slurs flagged, so that no game chooses one. */
export async function flagSlurs(entries: Iterable<Entry>, letters: Letters): Promise<Entry[]> {
  const slurs = await loadSlurs(letters);
  return Array.from(entries, (entry) => (slurs.has(entry.word.toLowerCase()) ? { ...entry, offensive: true } : entry));
}

/** A list's own words with the English ones as further guesses, so that a short spelling list is playable. */
export async function withEnglishGuesses(own: Vocabulary, letters: Letters): Promise<Vocabulary> {
  const sample = own.answers.find((word) => couldBeEnglish(word, letters));
  if (!sample) return own;
  const { guesses } = await loadWordleWords(letters.of(sample).length);
  return { answers: own.answers, guesses: own.guesses.concat(guesses) };
}

/** A game of Wordle on a random built-in word. Given an answer in another language, it accepts any letters. */
export async function newWordle({
  length = 5,
  random = Math.random,
  ...options
}: NewWordleOptions = {}): Promise<Wordle> {
  const { answer, letters = new Letters() } = options;
  if (answer === undefined) {
    const words = options.words ?? (await loadWordleWords(length));
    return new Wordle({ ...options, words, answer: new Deck(words.answers, random).draw() });
  }
  if (options.words || !couldBeEnglish(answer, letters)) return new Wordle(options);
  return new Wordle({ ...options, words: await loadWordleWords(checkWordleAnswer(answer.trim(), letters)) });
}

/** The built-in Hangman words and phrases, or those of one level. */
export const loadHangmanWords: (level?: Level) => Promise<readonly string[]> = memoize(async (level?: Level) =>
  level ? wordsAtLevel(await loadHangmanWords(), level) : languageOf().readLines("hangman"),
);

/** A game of Hangman on a random built-in word. */
export async function newHangman({
  level,
  adversary,
  random = Math.random,
  ...options
}: NewHangmanOptions = {}): Promise<Hangman> {
  const words = await loadHangmanWords(level);
  const answer = options.answer ?? new Deck(words, random).draw() ?? "";
  return new Hangman({ ...options, answer, rivals: adversary ? words : undefined });
}
