export { dailyNumber, FIRST_DAILY, localDate } from "./calendar.ts";
export { type Challenge, makeChallenge, parseChallenge, seal, unseal } from "./challenge.ts";
export { type ClassroomSet, makeSetCode, parseSetCode, type SetWord } from "./classroom.ts";
export { currentWord, finishWord, type Lesson, missedWords, startLesson } from "./classroom-lesson.ts";
export { type Selection, type SelectionOptions, selectWords } from "./classroom-words.ts";
export { makeWorksheet, type Question } from "./classroom-worksheet.ts";
export { type DailyOptions, DailyWordle } from "./daily.ts";
export { type Breach, type Clue, Difficulty } from "./difficulty.ts";
export { type Game, GameStatus, type MoveResult, type Refusal, RefusalReason } from "./game.ts";
export { Hangman, type HangmanOptions, type SavedHangman, type Slot } from "./hangman.ts";
export { describeHangmanEnd, describeHangmanKnowledge, describePicture, HANGMAN_RULES } from "./hangman-sentences.ts";
export { checkRecords, describeUnread, exportHistory, parseHistory, type ReadRecords } from "./history/format.ts";
export {
  type Daily,
  type GameRecord,
  type HistoryStore,
  makeRecord,
  mergeRecords,
  newRecords,
  supersedes,
} from "./history/record.ts";
export { computeStatistics, describeStreaks, describeTally, type Statistics } from "./history/statistics.ts";
export { keyboardRows } from "./keyboard.ts";
export { Level, measureDifficulty, wordsAtLevel } from "./levels.ts";
export { Mark, scoreGuess } from "./marks.ts";
export { Deck, type Random, seededRandom } from "./random.ts";
export { Colour, PALETTES, type Palette, type ShareOptions, shareHangman, shareWordle } from "./share.ts";
export { type RoundResult, Sitting } from "./sitting.ts";
export { hangmanWords, type Vocabulary, wordleLength, wordleVocabulary } from "./vocabulary.ts";
export { type SavedWordle, type Turn, Wordle, type WordleOptions } from "./wordle.ts";
export { HintStep, nextHintStep, type Suggest, wordleHint } from "./wordle-hints.ts";
export {
  DIFFICULTY_RULES,
  describeKnowledge,
  describeTurn,
  describeWordleEnd,
  MARK_NAMES,
  WORDLE_RULES,
} from "./wordle-sentences.ts";
