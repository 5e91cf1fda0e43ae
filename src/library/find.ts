import { openLexicon } from "../app/finder.ts";
import { checkValue, text } from "../base/options.ts";
import type { Lexicon } from "../find/lexicon.ts";
import type { Dictionary } from "../find/meaning/dictionary.ts";
import type { Pronunciations } from "../find/pronunciations.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { lexiconData } from "./data.ts";
import { languageFrom, languageOf } from "./platform.ts";

/** The words, names and phrases of a built-in language. */
export async function loadLanguage(lang: string): Promise<Lexicon> {
  return openLexicon(languageFrom(lexiconData, { lang: checkValue("The language code", lang, text) }));
}

export async function loadEnglish(): Promise<Lexicon> {
  return loadLanguage("en");
}

/** The built-in definitions. */
export async function loadDictionary(options: LanguageOptions = {}): Promise<Dictionary> {
  const language = languageOf(checkLetters("loadDictionary", options));
  return (await import("../app/meanings.ts")).openDictionary(language);
}

/** The built-in pronunciations, for searches by rhyme and by sound. */
export async function loadPronunciations(options: LanguageOptions = {}): Promise<Pronunciations> {
  const language = languageOf(checkLetters("loadPronunciations", options));
  return (await import("../app/sounds.ts")).openPronunciations(language);
}
