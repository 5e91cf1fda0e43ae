// A spelling test: each word of a set is spoken, and the pupil types it. It is plain data, so that it can be saved.
import { articleSplitter } from "../words/articles.ts";
import { BLANK, blankOut } from "../words/blank-out.ts";
import type { ClassroomSet, SetWord } from "./class-set.ts";

export interface SpellingTest {
  /** In the order in which they are asked. */
  readonly words: readonly string[];
  /** What was typed for each word so far. */
  readonly answers: readonly string[];
}

const straightened = (text: string): string => text.replace(/[‘’ʼ`´]/g, "'");

/**
 * What a teacher would say: the word, a sentence that uses it if the hint is one, and the word again. `noun` is the
 * word without its article, since the sentence has its own.
 */
export function dictation({ word, hint }: SetWord, noun = word): string {
  const isSentence = hint.includes(BLANK) && /[.!?…]["”’»]?$/.test(hint);
  if (!isSentence) return `${word}.`;
  // A phrase leaves several blanks, and `couldn't` leaves its ending.
  const sentence = straightened(hint)
    .split(straightened(blankOut(noun, noun)))
    .map((part) => part.replaceAll(BLANK, () => noun))
    .join(noun);
  return `${word}. ${sentence} ${word}.`;
}

/**
 * Gives the function that marks an answer. Accents count, and a noun's article may be left out. A word's capitals count
 * unless every word of the set has one, which a word processor will have added.
 */
export function spellingMarker({
  words,
  lang,
}: Pick<ClassroomSet, "words" | "lang">): (typed: string, word: string) => boolean {
  const lower = (text: string): string => text.toLocaleLowerCase(lang);
  const tidy = (text: string): string => straightened(text.normalize()).replace(/\s+/g, " ").trim();
  const split = articleSplitter(words, lang);
  const capitalsCount = lang.startsWith("de") || words.some(({ word }) => word === lower(word));
  const matches = (typed: string, word: string): boolean =>
    lower(typed) === lower(word) &&
    (!capitalsCount || [...word].every((letter, at) => letter === lower(letter) || letter === [...typed][at]));
  return (typed, word) => [word, split(word).noun].some((right) => matches(tidy(typed), tidy(right)));
}
