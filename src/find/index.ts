export type { AnagramOptions } from "./anagram/anagrams.ts";
export { type FindOptions, type FindResult, Lexicon, type SortOrder } from "./lexicon.ts";
export { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "./matches.ts";
export { Dictionary, type Sense } from "./meaning/dictionary.ts";
export type { Meaning } from "./meaning/meaning.ts";
export { QueryError } from "./query/parse.ts";
export { WordHelper } from "./word-helper.ts";
