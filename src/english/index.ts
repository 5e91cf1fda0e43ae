export { explainAnswer, hangmanHint } from "./clues.ts";
export { dailyWord, type OpenDailyOptions, openDaily } from "./daily.ts";
export { loadDictionary } from "./dictionary.ts";
export { reviewWordle, suggestGuess } from "./game-coach.ts";
export {
  flagSlurs,
  loadHangmanWords,
  type NewHangmanOptions,
  type NewWordleOptions,
  newHangman,
  newWordle,
  withEnglishGuesses,
} from "./games.ts";
export { type SolveHangmanOptions, solveHangman } from "./hangman-solver.ts";
export { loadEnglish } from "./lexicon.ts";
export {
  type OpenersOptions,
  type ReviewOptions,
  rankOpeners,
  reviewGame,
  type SolveOptions,
  solveWordle,
} from "./solver.ts";
export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
