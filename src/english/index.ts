export { loadBlockList, loadWordleWords, type WordleWords } from "./wordle-words.ts";
