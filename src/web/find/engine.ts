// Searches, in a worker.

import { runSearch, type SearchRequest, type SearchResult } from "../../app/finder.ts";
import type { Sense } from "../../find/meaning/dictionary.ts";
import type { AnagramOptions } from "../../find/options.ts";
import { loadDictionary } from "../../library/find.ts";
import { languageOf } from "../../library/platform.ts";
import { loadLexicon } from "../lists/lexicon.ts";
import type { Words } from "../lists/source.ts";

export interface Found extends SearchResult {
  readonly lang: string;
}

/** Loads what a search will need, so that the wait is not taken for a slow search. */
export async function prepare(words: Words, dictionary: boolean): Promise<void> {
  await Promise.all([loadLexicon(words), dictionary && loadDictionary()]);
}

export async function search(words: Words, request: SearchRequest): Promise<Found> {
  const lexicon = await loadLexicon(words);
  return { ...(await runSearch(lexicon, languageOf(), request)), lang: lexicon.letters.lang };
}

/** The best sets, as far as `limit`. */
export async function anagrams(
  words: Words,
  phrase: string,
  options: AnagramOptions,
  limit: number,
): Promise<string[]> {
  const sets: string[] = [];
  for (const set of (await loadLexicon(words)).anagrams(phrase, options)) {
    if (sets.push(set.join(" ")) === limit) break;
  }
  return sets;
}

export async function define(word: string): Promise<Sense[]> {
  return (await loadDictionary()).define(word);
}
