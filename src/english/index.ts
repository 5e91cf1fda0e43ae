export { loadDictionary } from "./dictionary.ts";
export { loadEnglish } from "./lexicon.ts";
export { dailyWord, type OpenDailyOptions, openDaily } from "./daily.ts";
export {
  loadHangmanWords,
  type NewHangmanOptions,
  type NewWordleOptions,
  newHangman,
  newWordle,
  withEnglishGuesses,
} from "./games.ts";
export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
