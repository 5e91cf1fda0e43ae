// `wordwright/advanced`: the smaller parts, for a program that builds a face or a store of its own.
export { THEMES, type Theme } from "./games/hangman/levels.ts";
export { currentWord, finishWord, missedWords } from "./library/classroom.ts";
export { isKnownRecord, mergeRecords } from "./library/history.ts";
export { loadBlockList, loadHangmanWords } from "./library/words.ts";
export type { CandidateSet } from "./words/index/candidate-set.ts";
