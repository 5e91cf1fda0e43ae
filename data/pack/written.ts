// Reads the model-written files of data/written.
import { readFileSync } from "node:fs";
import type { WordType } from "../../src/find/meaning/synsets.ts";

/** A row of hints.tsv, children.tsv or definitions.tsv. */
export interface WrittenEntry {
  readonly word: string;
  readonly type: WordType;
  readonly senses: readonly string[];
}

export function readWritten(name: "hints" | "children" | "definitions"): WrittenEntry[] {
  const lines = readFileSync(`data/written/${name}.tsv`, "utf8").trimEnd().split("\n");
  return lines
    .map((line) => line.split("\t"))
    .map(([word, type, text]) => ({ word, type: type as WordType, senses: text.split(" | ") }));
}
