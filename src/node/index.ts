export * from "../index.ts";
export { HangmanDictionary, type HangmanDictionaryOptions, type IHangmanDictionary } from "./hangman-dictionary.ts";
export { FileHistory, type StoredGames } from "./history.ts";
export { readListFile } from "./list-file.ts";
export { workerThreads } from "./solver/threads.ts";
