import { existsSync } from "node:fs";
import { type ReadOptions, readWordList } from "../words/read/list.ts";
import type { Reading } from "../words/read/reading.ts";
import { readFileBytes } from "./source.ts";

/** Reads a word list from a file, and for a Hunspell `.dic` the `.aff` beside it. */
export function readListFile(path: string, options: ReadOptions = {}): Reading {
  const affixPath = path.replace(/\.dic$/, ".aff").replace(/\.DIC$/, ".AFF");
  const affixes = affixPath !== path && existsSync(affixPath) ? readFileBytes(affixPath) : undefined;
  return readWordList(readFileBytes(path), { name: path, affixes, ...options });
}
