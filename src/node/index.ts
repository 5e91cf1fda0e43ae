export * from "../index.ts";
export { loadEnglish } from "./english.ts";
export { readListFile } from "./list-file.ts";
