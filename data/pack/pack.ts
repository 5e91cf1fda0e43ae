// Turns the folders of data into the files of dist/web/data.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { PACKS } from "../../src/languages/packs.ts";
import { packIndex } from "../../src/words/index/packed.ts";
import { Letters } from "../../src/words/letters.ts";
import { writeTables, writeText } from "./data-file.ts";
import { packKnowledge, readWeights } from "./dictionary.ts";
import { readLexicon } from "./lines.ts";

// Files are compressed on other threads while this one makes the next.
const writing: Promise<void>[] = [];
const copy = (from: string, to: string): void => void writing.push(writeText(to, readFileSync(`data/${from}`, "utf8")));

for (const [lang, { words }] of Object.entries(PACKS)) {
  if (!words) continue;
  const { folder } = words;
  const lists = readdirSync(`data/${folder}`).filter((name) => name.endsWith(".txt") && name !== "lexicon.txt");
  for (const file of lists) copy(`${folder}/${file}`, `${folder}/${basename(file, ".txt")}`);
  writing.push(writeTables(`${folder}/lexicon`, packIndex(readLexicon(folder), new Letters(lang))));
}
for (const name of ["hints", "children", "themes"]) copy(`written/${name}.tsv`, `english/${name}`);
writing.push(writeTables("english/dictionary", { ...packKnowledge(readLexicon("english")), ...readWeights() }));
await Promise.all(writing);
