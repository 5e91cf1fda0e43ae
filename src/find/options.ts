// The options of the finder's calls, and their schemas.
import { callback, flag, limit, type OptionSchemas, oneOf, rule, text, wholeNumber } from "../base/options.ts";
import { listed } from "../base/phrases.ts";
import { KINDS, type Kind } from "../words/entry.ts";
import type { Meaning } from "./meaning/ratings.ts";

export const SORT_ORDERS = ["score", "alpha", "length", "file"] as const;

/** `score` is the commonest first, and `length` the longest first. */
export type SortOrder = (typeof SORT_ORDERS)[number];

/** Which entries of a lexicon a search may use. */
export interface EntryOptions {
  readonly minScore?: number;
  /** Only entries of this kind, or of these. */
  readonly kind?: Kind | readonly Kind[];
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
  /** A clue, from `Dictionary.meaning`. It ranks the matches, and drops none. */
  readonly means?: Meaning;
  /** Keep only the matches for which `means` gave evidence. */
  readonly related?: boolean;
  /** Only words hidden in this text, forwards or backwards. */
  readonly hiddenIn?: string;
  /** Only entries whose text passes this test, such as one from `Pronunciations`. */
  readonly where?: (word: string) => boolean;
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
  kind: rule(`${listed(KINDS, "or")}, or an array of those`, (value) =>
    [value].flat().every((kind) => KINDS.includes(kind as Kind)),
  ),
  offensive: flag,
};

export const FIND_OPTIONS: OptionSchemas<FindOptions> = {
  ...ENTRY_OPTIONS,
  not: text,
  hangman: flag,
  sort: oneOf(SORT_ORDERS),
  limit: limit(0),
  means: rule(
    "the result of (await loadDictionary()).meaning(text)",
    (value) => typeof Object(value).rate === "function",
  ),
  related: flag,
  hiddenIn: text,
  where: callback(),
  join: flag,
};

export const ANAGRAM_OPTIONS: OptionSchemas<AnagramOptions> = {
  ...ENTRY_OPTIONS,
  maxWords: wholeNumber(1),
  minLength: wholeNumber(0),
  with: rule("a string or an array of strings", (value) => [value].flat().every((word) => typeof word === "string")),
};
