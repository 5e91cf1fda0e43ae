export { type ErrorCode, WordwrightError } from "../base/errors.ts";
export type { Entry } from "./entry.ts";
export { Letters } from "./letters.ts";
export { type ReadOptions, readWordList } from "./read/list.ts";
export type { Format, Reading, Skipped, SkipReason } from "./read/reading.ts";
export { type Listed, WordList } from "./word-list.ts";
