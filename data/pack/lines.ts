import { readFileSync } from "node:fs";
import type { WordList } from "../../src/words/word-list.ts";
import { builtInList } from "../built-in-list.ts";

/** The lines of a file of data, by a path such as `english/slurs`. */
export function linesOf(path: string): string[] {
  return readFileSync(`data/${path}.txt`, "utf8").trimEnd().split("\n");
}

export function readLexicon(folder: string): WordList {
  return builtInList(linesOf(`${folder}/lexicon`), linesOf(`${folder}/slurs`));
}
