export { loadDictionary } from "./dictionary.ts";
export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
