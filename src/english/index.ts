export { reviewWordle, suggestGuess } from "../app/coach/game.ts";
export { type SolveHangmanOptions, solveHangman } from "../app/coach/hangman.ts";
export {
  type OpenersOptions,
  type ReviewOptions,
  rankOpeners,
  reviewGame,
  type SolveOptions,
  solveWordle,
} from "../app/coach/wordle.ts";
export { explainAnswer, hangmanHint } from "./clues.ts";
export { dailyWord, type OpenDailyOptions, openDaily } from "./daily.ts";
export { loadDictionary } from "./dictionary.ts";
export {
  flagSlurs,
  loadHangmanWords,
  type NewHangmanOptions,
  type NewWordleOptions,
  newHangman,
  newWordle,
  withEnglishGuesses,
} from "./games.ts";
export { loadEnglish } from "./lexicon.ts";
export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
