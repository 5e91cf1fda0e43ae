import { checkOptions, checkValue } from "../base/options.ts";
import { readWordList } from "../words/read/list.ts";
import { READ_OPTIONS, type ReadOptions } from "../words/read/options.ts";
import type { ReadResult } from "../words/read/reading.ts";
import { pathOrUrl, readListBytes } from "./source.ts";

/** Reads a word list from a file, and for a Hunspell `.dic` the `.aff` beside it. */
export function readListFile(file: string | URL, options: ReadOptions = {}): ReadResult {
  checkValue("The file given to readListFile", file, pathOrUrl);
  checkOptions("readListFile", options, READ_OPTIONS);
  const { bytes, name, affixes } = readListBytes(file);
  return readWordList(bytes, { ...options, name: options.name ?? name, affixes: options.affixes ?? affixes });
}
