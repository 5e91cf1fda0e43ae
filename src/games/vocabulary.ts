// Which words of a list each game can use.
import type { Entry } from "../words/entry.ts";
import { WordwrightError } from "../words/errors.ts";
import type { Letters } from "../words/letters.ts";

/** The words of a Wordle game. */
export interface Vocabulary {
  /** What the secret is chosen from. These are always accepted as guesses. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

export const WORDLE_LENGTHS: readonly number[] = [4, 5, 6, 7];

/** The most characters in a Hangman word or phrase. */
export const MAX_PHRASE_LENGTH = 100;

/** About as many words of one length as an adult knows. */
const KNOWN_WORDS = 2500;

/** Whether `text` has only letters, and the punctuation that words are written with. */
export function isSpelledWithLetters(text: string): boolean {
  return /^(?![\u02b0-\u02ff])\p{L}[\p{L}\p{M}\p{Join_Control}'’. -]*$/u.test(text);
}

/** The number of tiles that `word` takes in Wordle, or `undefined` if it cannot be an answer. */
export function wordleLength(word: string, letters: Letters): number | undefined {
  const length = isSpelledWithLetters(word) ? letters.of(word).length : 0;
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

/** One entry for each spelling in tiles, the commonest first. */
export function distinctEntries(entries: Iterable<Entry>, letters: Letters): Entry[] {
  const seen = new Set<string>();
  return [...entries]
    .sort((a, b) => b.score - a.score)
    .filter(({ word }) => seen.size < seen.add(letters.key(word)).size);
}

/** The `count` commonest of sorted entries, with any that tie. A list without scores is thus kept whole. */
export function commonest(entries: readonly Entry[], count: number): Entry[] {
  const least = entries[count - 1]?.score ?? -Infinity;
  return entries.filter(({ score }) => score >= least);
}

/** A list's words of one length. All are guesses, and those that a player could know are answers. */
export function wordleVocabulary(entries: Iterable<Entry>, length: number, letters: Letters): Vocabulary {
  const fitting = [...entries].filter(({ word }) => wordleLength(word, letters) === length);
  const answers = distinctEntries(
    fitting.filter(({ offensive }) => !offensive),
    letters,
  );
  return {
    answers: commonest(answers, KNOWN_WORDS).map(({ word }) => word),
    guesses: fitting.map(({ word }) => word),
  };
}
