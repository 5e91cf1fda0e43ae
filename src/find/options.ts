// The options of the finder's calls, and their schemas.
import { flag, limit, type OptionSchemas, oneOf, rule, text, wholeNumber } from "../base/options.ts";
import type { Entry } from "../words/entry.ts";

export const SORT_ORDERS = ["score", "alpha", "length", "file"] as const;

/** `score` is the commonest first, and `length` the longest first. */
export type SortOrder = (typeof SORT_ORDERS)[number];

/** Which entries of a lexicon a search may use. */
export interface EntryOptions {
  readonly minScore?: number;
  /** Use the slurs of the built-in list too. */
  readonly offensive?: boolean;
}

export interface FindOptions extends EntryOptions {
  /** Letters that are not in the word. */
  readonly not?: string;
  /** A letter that is shown cannot also fill a blank. */
  readonly hangman?: boolean;
  readonly sort?: SortOrder;
  readonly limit?: number;
  /** How well an entry suits a meaning, as from `Dictionary.meaning`. Those rated 0 go, and the best come first. */
  readonly means?: (entry: Entry) => number;
  /** Only words hidden in this text, forwards or backwards. */
  readonly hiddenIn?: string;
  /** Also try two common words joined. They follow the real entries. */
  readonly join?: boolean;
}

export interface AnagramOptions extends EntryOptions {
  /** The most words in a set, those of `with` included. The default is 3. */
  readonly maxWords?: number;
  /** The fewest letters in a word. The default is 1. */
  readonly minLength?: number;
  /** Words that every set has. */
  readonly with?: string | readonly string[];
}

export const ENTRY_OPTIONS: OptionSchemas<EntryOptions> = {
  minScore: rule("a number", (value) => typeof value === "number" && !Number.isNaN(value)),
  offensive: flag,
};

export const FIND_OPTIONS: OptionSchemas<FindOptions> = {
  ...ENTRY_OPTIONS,
  not: text,
  hangman: flag,
  sort: oneOf(SORT_ORDERS),
  limit: limit(0),
  means: rule("the result of (await loadDictionary()).meaning(text)", (value) => typeof value === "function"),
  hiddenIn: text,
  join: flag,
};

export const ANAGRAM_OPTIONS: OptionSchemas<AnagramOptions> = {
  ...ENTRY_OPTIONS,
  maxWords: wholeNumber(1),
  minLength: wholeNumber(0),
  with: rule("a string or an array of strings", (value) => [value].flat().every((word) => typeof word === "string")),
};
