// The words that games are played with.
import { WordSource } from "../app/word-source.ts";
import { checkOptions, checkValue, oneOf, strings, text } from "../base/options.ts";
import { scheduledWord } from "../games/calendar.ts";
import * as levels from "../games/hangman/levels.ts";
import * as vocabulary from "../games/vocabulary.ts";
import type { WordleWords } from "../languages/language.ts";
import { checkLetters, LANGUAGE_OPTIONS } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import type { Listed } from "../words/word-list.ts";
import { checkEntries } from "./checks.ts";
import { dailyData, hangmanData, solverData, wordleData } from "./data.ts";
import { languageFrom } from "./platform.ts";

/** The built-in Wordle words of one length. */
export async function loadWordleWords(length = 5, options: LanguageOptions = {}): Promise<WordleWords> {
  const language = languageFrom(wordleData, checkLetters("loadWordleWords", options));
  return language.wordleWords(vocabulary.checkWordleLength(length));
}

/** The built-in Hangman words and phrases, or those of one level or theme. */
export async function loadHangmanWords(
  options: LanguageOptions & levels.SecretOptions = {},
): Promise<readonly string[]> {
  checkOptions("loadHangmanWords", options, { ...LANGUAGE_OPTIONS, ...levels.SECRET_OPTIONS });
  return new WordSource(languageFrom(hangmanData, options)).secrets(options);
}

/** Words that are never an answer, a hint or a suggestion, in lower case. */
export async function loadBlockList(options: LanguageOptions = {}): Promise<ReadonlySet<string>> {
  return languageFrom(solverData, checkLetters("loadBlockList", options)).blockList();
}

/** The word for a calendar date, such as `2027-01-02`. It is the same in every time zone and every release. */
export async function dailyWord(date: string, length = 5, options: LanguageOptions = {}): Promise<string> {
  checkValue("The date", date, text);
  const language = languageFrom(dailyData, checkLetters("dailyWord", options));
  return scheduledWord(await language.schedule(vocabulary.checkWordleLength(length)), date);
}

/** A list's words of one length. All are guesses, and those that a player could know are answers. */
export function wordleVocabulary(
  list: Iterable<Listed>,
  length = 5,
  options: LanguageOptions = {},
): vocabulary.Vocabulary {
  const [entries, letters] = [checkEntries("wordleVocabulary", list), checkLetters("wordleVocabulary", options)];
  return vocabulary.wordleVocabulary(entries, vocabulary.checkWordleLength(length), letters);
}

/** A list's words and phrases that make a round of Hangman, and that a player could know. */
export function hangmanWords(list: Iterable<Listed>, options: LanguageOptions = {}): string[] {
  return vocabulary.hangmanWords(checkEntries("hangmanWords", list), checkLetters("hangmanWords", options));
}

/** A third of `words`, by how hard they are to guess in Hangman. */
export function wordsAtLevel(words: readonly string[], level: levels.Third, options: LanguageOptions = {}): string[] {
  checkValue("The words", words, strings);
  return levels.wordsAtLevel(
    words,
    checkValue("The level", level, oneOf(levels.THIRDS)),
    checkLetters("wordsAtLevel", options),
  );
}
