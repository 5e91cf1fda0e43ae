import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkOptions, checkValue } from "../base/options.ts";
import { READ_OPTIONS, type ReadOptions, readWordList } from "../words/read/list.ts";
import type { Reading } from "../words/read/reading.ts";
import { pathOrUrl, readFileBytes } from "./source.ts";

/** Reads a word list from a file, and for a Hunspell `.dic` the `.aff` beside it. */
export function readListFile(file: string | URL, options: ReadOptions = {}): Reading {
  checkValue("The file given to readListFile", file, pathOrUrl);
  checkOptions("readListFile", options, READ_OPTIONS);
  const path = file instanceof URL && file.protocol === "file:" ? fileURLToPath(file) : String(file);
  const affixPath = path.replace(/\.dic$/, ".aff").replace(/\.DIC$/, ".AFF");
  const affixes = affixPath !== path && existsSync(affixPath) ? readFileBytes(affixPath) : undefined;
  return readWordList(readFileBytes(path), { name: path, affixes, ...options });
}
