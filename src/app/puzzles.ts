// Puzzles from a list, with what the language adds: hints, filler letters and the words to keep out.
import { type Random, sample } from "../base/random.ts";
import type { Language } from "../languages/language.ts";
import type { SetWord } from "../make/class-set.ts";
import { checkWordCount } from "../make/puzzle/answers.ts";
import type { SearchLevel } from "../make/puzzle/compass.ts";
import { type CrissCross, makeCrissCross } from "../make/puzzle/criss-cross.ts";
import { makeWordSearch, type WordSearch } from "../make/puzzle/word-search.ts";
import { makeWorksheet, type Question } from "../make/worksheet.ts";
import { blockedWords } from "./blocked-words.ts";
import { clueFor } from "./clues.ts";

/** Enough words to show how often a language uses each letter. */
const SAMPLE_WORDS = 300;

export interface PuzzleWord {
  readonly word: string;
  /** Left out, the dictionary's is used. An empty one stays empty. */
  readonly hint?: string;
}

export async function crosswordIn(
  language: Language,
  words: readonly PuzzleWord[],
  options: { readonly random: Random; readonly size?: number },
): Promise<CrissCross> {
  const [hinted, blocked] = await Promise.all([withHints(words, language), blockedWords(language)]);
  return makeCrissCross(hinted, { ...options, letters: language.letters, blocked });
}

export async function worksheetIn(
  language: Language,
  words: readonly PuzzleWord[],
  random: Random,
): Promise<Question[]> {
  const [hinted, blocked] = await Promise.all([withHints(words, language), blockedWords(language)]);
  return makeWorksheet({ words: hinted, lang: language.letters.lang }, random, blocked);
}

export async function wordSearchIn(
  language: Language,
  words: readonly PuzzleWord[],
  options: { readonly random: Random; readonly size?: number; readonly level?: SearchLevel },
): Promise<WordSearch> {
  // A list may be in another alphabet than the language that was assumed for it.
  const isNative = words.filter(({ word }) => language.canSpell(word)).length > words.length / 2;
  return makeWordSearch(
    words.map(({ word }) => ({ word, hint: "" })),
    {
      ...options,
      letters: language.letters,
      blocked: await blockedWords(language),
      sample: isNative ? sample(await language.hangmanWords(), SAMPLE_WORDS, options.random) : [],
    },
  );
}

async function withHints(words: readonly PuzzleWord[], language: Language): Promise<SetWord[]> {
  checkWordCount(words.length);
  return Promise.all(
    words.map(async ({ word, hint }) => ({ word, hint: hint ?? (await clueFor(language, word)) ?? "" })),
  );
}
