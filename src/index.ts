// The library, as far as it runs anywhere. node/index.ts adds what needs files and threads. docs/library.md has it all.
export type { SolveBoardsOptions } from "./app/coach/boards.ts";
export type { SolveHangmanOptions } from "./app/coach/hangman.ts";
export type { OpenersOptions, ReviewOptions, SolveOptions } from "./app/coach/wordle.ts";
export type { Session } from "./app/session/session.ts";
export { type ErrorCode, WordwrightError } from "./base/errors.ts";
export { Deck, type Random, seededRandom } from "./base/random.ts";
export { type EquationOptions, type Solution, solveEquation } from "./find/equation/equation.ts";
export { type FindResult, Lexicon } from "./find/lexicon.ts";
export { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "./find/matches.ts";
export type { Dictionary, Sense } from "./find/meaning/dictionary.ts";
export type { Meaning } from "./find/meaning/ratings.ts";
export type { AnagramOptions, FindOptions, SortOrder } from "./find/options.ts";
export type { Pronunciations } from "./find/pronunciations.ts";
export { QueryError } from "./find/query/parse.ts";
export { WordHelper } from "./find/word-helper.ts";
export type { SavedBoards, WordleBoards } from "./games/boards/boards.ts";
export { type Game, GameStatus, type MoveResult, type Refusal, RefusalReason } from "./games/game.ts";
export { Hangman, type HangmanOptions, type SavedHangman, type Slot } from "./games/hangman/hangman.ts";
export { Level } from "./games/hangman/levels.ts";
export type { ReadRecords } from "./games/history/format.ts";
export type { GameRecord, HistoryStore, NewerRecord, StoredRecord } from "./games/history/record.ts";
export type { Statistics } from "./games/history/statistics.ts";
export { Mark } from "./games/marks.ts";
export { Colour, PALETTES, type Palette, type ShareOptions } from "./games/share.ts";
export { type RoundResult, Sitting } from "./games/sitting.ts";
export type { Vocabulary } from "./games/vocabulary.ts";
export { type Challenge, parseChallenge } from "./games/wordle/challenge.ts";
export { type Clue, Difficulty } from "./games/wordle/difficulty.ts";
export type { Suggest } from "./games/wordle/hints.ts";
export { type SavedWordle, type Turn, Wordle, type WordleOptions } from "./games/wordle/wordle.ts";
export type { WordleWords } from "./languages/language.ts";
export { makeSetCode, makeWorksheet, selectWords, startLesson } from "./library/classroom.ts";
export { loadDictionary, loadEnglish, loadLanguage, loadPronunciations } from "./library/find.ts";
export {
  type NewBoardsOptions,
  type NewHangmanOptions,
  type NewWordleOptions,
  newBoards,
  newHangman,
  newWordle,
  restoreGame,
} from "./library/games.ts";
export { explainAnswer, hangmanHint, wordleHint } from "./library/hints.ts";
export { computeStatistics, exportHistory, makeRecord, parseHistory } from "./library/history.ts";
export { scoreGuess } from "./library/marks.ts";
export { type OpenDailyOptions, openDaily } from "./library/sessions.ts";
export { describeWordleEnd, makeChallenge, shareBoards, shareHangman, shareWordle } from "./library/sharing.ts";
export { rankOpeners, reviewGame, reviewWordle, solveHangman, solveWordle, suggestGuess } from "./library/solve.ts";
export { dailyWord, hangmanWords, loadWordleWords, wordleVocabulary, wordsAtLevel } from "./library/words.ts";
export { type ClassroomSet, parseSetCode, type SetWord } from "./make/class-set.ts";
export type { Lesson } from "./make/lesson.ts";
export type { Selection, SelectionOptions } from "./make/select-words.ts";
export type { Question } from "./make/worksheet.ts";
export type { BoardsAdvice } from "./solve/boards/advice.ts";
export type { Progress } from "./solve/budget.ts";
export type { HangmanAdvice, LetterRating } from "./solve/hangman/advice.ts";
export type { Advice } from "./solve/wordle/advice.ts";
export type { ClueInput } from "./solve/wordle/clues.ts";
export type { Ranking, Rating } from "./solve/wordle/rating.ts";
export type { SearchOptions } from "./solve/wordle/request.ts";
export type { Review, ReviewedTurn } from "./solve/wordle/review.ts";
export type { Slip } from "./solve/wordle/slips.ts";
export type { Group } from "./solve/wordle/solver.ts";
export type { Scores, Verdict } from "./solve/wordle/turn-figures.ts";
export type { Entry, Kind } from "./words/entry.ts";
export { type LanguageOptions, Letters } from "./words/letters.ts";
export { readWordList } from "./words/read/list.ts";
export type { ReadOptions } from "./words/read/options.ts";
export type { Correction, Format, Note, ReadResult, Role, Skipped, SkipReason } from "./words/read/reading.ts";
export { type Listed, WordList } from "./words/word-list.ts";
