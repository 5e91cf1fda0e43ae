import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtInList } from "../../src/languages/built-in-list.ts";
import { packIndex } from "../../src/words/index/packed.ts";
import { Letters } from "../../src/words/letters.ts";

const linesOf = (name: string): string[] => readFileSync(`data/english/${name}.txt`, "utf8").trimEnd().split("\n");

/** Writes the lexicon in the form that Node searches without parsing it. */
export function writeIndexFiles(): void {
  const letters = new Letters();
  const files = packIndex(builtInList(linesOf("lexicon"), linesOf("slurs")), (character) => letters.fold(character));
  mkdirSync("dist/data/english/index", { recursive: true });
  for (const [name, bytes] of files) writeFileSync(`dist/data/english/index/${name}`, bytes);
}
