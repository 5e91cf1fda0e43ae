export { Deck, type Random, seededRandom } from "../base/random.ts";
export { dailyNumber, FIRST_DAILY, localDate } from "./calendar.ts";
export { type DailyOptions, DailyWordle } from "./daily.ts";
export { type Game, GameStatus, type MoveResult, type Refusal, RefusalReason } from "./game.ts";
export { Hangman, type HangmanOptions, type SavedHangman, type Slot } from "./hangman/hangman.ts";
export { Level, measureDifficulty, wordsAtLevel } from "./hangman/levels.ts";
export { describeHangmanEnd, describeHangmanKnowledge, describePicture, HANGMAN_RULES } from "./hangman/sentences.ts";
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
export { Mark, scoreGuess } from "./marks.ts";
export { Colour, PALETTES, type Palette, type ShareOptions, shareHangman, shareWordle } from "./share.ts";
export { type RoundResult, Sitting } from "./sitting.ts";
export { hangmanWords, type Vocabulary, wordleLength, wordleVocabulary } from "./vocabulary.ts";
export { type Challenge, makeChallenge, parseChallenge, seal, unseal } from "./wordle/challenge.ts";
export { type Breach, type Clue, Difficulty } from "./wordle/difficulty.ts";
export { HintStep, nextHintStep, type Suggest, wordleHint } from "./wordle/hints.ts";
export {
  DIFFICULTY_RULES,
  describeKnowledge,
  describeTurn,
  describeWordleEnd,
  MARK_NAMES,
  WORDLE_RULES,
} from "./wordle/sentences.ts";
export { type SavedWordle, type Turn, Wordle, type WordleOptions } from "./wordle/wordle.ts";
