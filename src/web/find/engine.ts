// Searches, in a worker.

import { runSearch, type SearchRequest, type SearchResult } from "../../app/finder.ts";
import { type EquationOptions, EquationSearch, type Solution } from "../../find/equation/equation.ts";
import { Lexicon } from "../../find/lexicon.ts";
import type { Sense } from "../../find/meaning/dictionary.ts";
import type { AnagramOptions } from "../../find/options.ts";
import type { Language } from "../../languages/language.ts";
import { loadDictionary } from "../../library/find.ts";
import { languageOf } from "../../library/platform.ts";
import { WordList } from "../../words/word-list.ts";
import { loadLexicon } from "../lists/lexicon.ts";
import { readCollection } from "../lists/reading.ts";
import { mixedLanguage, type WordChoice, type Words } from "../lists/source.ts";

/** The chosen words, less the banned ones. */
export interface SearchWords extends Words {
  readonly banned: readonly string[];
}

export interface Found extends SearchResult {
  readonly lang: string;
  readonly choice: WordChoice;
  /** Whether the user's lists have scores. */
  readonly scored: boolean;
}

let latest: { readonly whole: Lexicon; readonly bans: string; readonly lexicon: Lexicon } | undefined;

export async function openWords({ banned, ...words }: SearchWords): Promise<Lexicon> {
  const whole = await loadLexicon(words);
  if (banned.length === 0) return whole;
  const bans = banned.join("\n");
  if (latest?.whole !== whole || latest.bans !== bans) {
    latest = {
      whole,
      bans,
      lexicon: new Lexicon(whole.list.without(WordList.of(banned), whole.letters), whole.letters),
    };
  }
  return latest.lexicon;
}

/** Loads the words, so that the wait is not taken for a slow search. */
export async function prepare(words: SearchWords): Promise<void> {
  await openWords(words);
}

/** Loads what a search by meaning needs. */
export async function prepareMeanings(words: SearchWords): Promise<void> {
  const language = languageFor(words, await openWords(words));
  if (language.pack.words?.hasDictionary) await loadDictionary(language.letters);
}

export async function search(words: SearchWords, request: SearchRequest): Promise<Found> {
  const lexicon = await openWords(words);
  const result = await runSearch(lexicon, languageFor(words, lexicon), request);
  const scored = words.choice !== "" && (await readCollection(words.collection)).details.scores !== undefined;
  return { ...result, lang: lexicon.letters.lang, choice: words.choice, scored };
}

/** The language whose dictionary explains the words. In a mix, that is the language of the built-in ones. */
export function languageFor({ choice, collection }: Words, { letters }: Lexicon): Language {
  return languageOf(choice === "both" ? { lang: mixedLanguage(collection) } : letters);
}

/** The best sets, as far as `limit`. */
export async function anagrams(
  words: SearchWords,
  phrase: string,
  options: AnagramOptions,
  limit: number,
): Promise<string[]> {
  const sets: string[] = [];
  for (const set of (await openWords(words)).anagrams(phrase, options)) {
    if (sets.push(set.join(" ")) === limit) break;
  }
  return sets;
}

export interface Solved {
  readonly solutions: readonly Solution[];
  readonly lang: string;
}

/** `onFound` gets the solutions so far whenever there are new ones, since a search may take long to end. */
export async function solve(
  words: SearchWords,
  equation: string,
  options: EquationOptions,
  onFound: (soFar: Solved) => void,
): Promise<Solved> {
  const lexicon = await openWords(words);
  const solved = { solutions: [] as Solution[], lang: lexicon.letters.lang };
  for (const batch of new EquationSearch(lexicon, equation, options).batches()) {
    const known = solved.solutions.length;
    if (solved.solutions.push(...batch) > known) onFound(solved);
  }
  return solved;
}

/** A word's senses. There are none in a language without built-in words. */
export async function define(word: string, lang?: string): Promise<Sense[]> {
  return (await (await import("../../app/meanings.ts")).openSenses(languageOf({ lang })))(word);
}
