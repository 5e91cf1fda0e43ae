export type { CandidateSet } from "../words/index/candidate-set.ts";
export { type FindResult, Lexicon } from "./lexicon.ts";
export { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "./matches.ts";
export { Dictionary, type Sense } from "./meaning/dictionary.ts";
export type { Meaning } from "./meaning/meaning.ts";
export type { AnagramOptions, EntryOptions, FindOptions, SortOrder } from "./options.ts";
export { QueryError } from "./query/parse.ts";
export { WordHelper } from "./word-helper.ts";
