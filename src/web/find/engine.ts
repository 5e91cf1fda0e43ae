// Searches, in a worker.

import type { AnagramOptions } from "../../find/anagram/anagrams.ts";
import type { FindOptions } from "../../find/lexicon.ts";
import { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "../../find/matches.ts";
import type { Sense } from "../../find/meaning/dictionary.ts";
import { loadDictionary } from "../../library/find.ts";
import { loadLexicon } from "../lists/lexicon.ts";
import type { Words } from "../lists/source.ts";

export interface SearchRequest extends Omit<FindOptions, "means"> {
  readonly query: string;
  readonly means?: string;
  /** Whether to count the letters in each square. */
  readonly squares?: boolean;
}

export interface Found {
  readonly count: number;
  readonly matches: readonly (Match & Partial<RackUse>)[];
  readonly squares?: readonly SquareLetters[];
  readonly lang: string;
}

/** Loads what a search will need, so that the wait is not taken for a slow search. */
export async function prepare(words: Words, dictionary: boolean): Promise<void> {
  await Promise.all([loadLexicon(words), dictionary && loadDictionary()]);
}

export async function search(words: Words, { query, means, squares, ...options }: SearchRequest): Promise<Found> {
  const lexicon = await loadLexicon(words);
  const dictionary = means ? await loadDictionary() : undefined;
  const limit = squares ? Infinity : options.limit;
  const { count, matches } = lexicon.search(query, { ...options, limit, means: dictionary?.meaning(means ?? "") });
  const useOfRack = rackReader(query, lexicon.letters);
  return {
    count,
    matches: matches.slice(0, options.limit).map((match) => ({
      ...match,
      ...useOfRack?.(match.word),
      definition: match.definition ?? dictionary?.define(match.word)[0]?.text,
    })),
    squares: squares ? lettersBySquare(query, matches, lexicon.letters) : undefined,
    lang: lexicon.letters.lang,
  };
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
