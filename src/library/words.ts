import { checkWordleLength } from "../games/vocabulary.ts";
import type { WordleWords } from "../languages/language.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { solverData, wordleData } from "./data.ts";
import { languageFrom } from "./platform.ts";

/** The built-in Wordle words of one length. */
export async function loadWordleWords(length = 5, options: LanguageOptions = {}): Promise<WordleWords> {
  return languageFrom(wordleData, checkLetters("loadWordleWords", options)).wordleWords(checkWordleLength(length));
}

/** Words that are never an answer, a hint or a suggestion, in lower case. */
export async function loadBlockList(options: LanguageOptions = {}): Promise<ReadonlySet<string>> {
  return languageFrom(solverData, checkLetters("loadBlockList", options)).blockList();
}
