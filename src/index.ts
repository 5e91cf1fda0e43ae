// The library, as far as it runs anywhere. node/index.ts adds what needs files and threads.

export * from "./find/index.ts";
export * from "./games/index.ts";
export * from "./library/daily.ts";
export { loadDictionary, loadEnglish, loadLanguage } from "./library/find.ts";
export * from "./library/games.ts";
export * from "./library/hints.ts";
export * from "./library/solve.ts";
export * from "./library/words.ts";
export { type ClassroomSet, makeSetCode, parseSetCode, type SetWord } from "./make/class-set.ts";
export { currentWord, finishWord, type Lesson, missedWords, startLesson } from "./make/lesson.ts";
export { type Selection, type SelectionOptions, selectWords } from "./make/select-words.ts";
export { makeWorksheet, type Question } from "./make/worksheet.ts";
export * from "./solve/index.ts";
export * from "./words/index.ts";
