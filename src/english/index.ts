export { loadDictionary } from "./dictionary.ts";
export { loadEnglish } from "./lexicon.ts";
export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
