// Turns the folders of data into the files of dist/data.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { packTables } from "../../src/base/tables.ts";
import { PACKS } from "../../src/languages/packs.ts";
import { packIndex } from "../../src/words/index/packed.ts";
import { Letters } from "../../src/words/letters.ts";
import { packKnowledge, readWeights } from "./dictionary.ts";
import { readLexicon } from "./lines.ts";

const write = (path: string, text: string): void => writeFileSync(`dist/data/${path}.json`, JSON.stringify(text));

for (const [lang, { words }] of Object.entries(PACKS)) {
  if (!words) continue;
  const { folder } = words;
  mkdirSync(`dist/data/${folder}`, { recursive: true });
  for (const file of readdirSync(`data/${folder}`).filter((name) => name.endsWith(".txt"))) {
    write(`${folder}/${basename(file, ".txt")}`, readFileSync(`data/${folder}/${file}`, "utf8"));
  }
  // The lexicon again, in the form that Node searches without parsing it.
  const letters = new Letters(lang);
  const index = packIndex(readLexicon(folder), (character) => letters.fold(character));
  writeFileSync(`dist/data/${folder}/index`, index);
}

for (const name of ["hints", "children", "themes"])
  write(`english/${name}`, readFileSync(`data/written/${name}.tsv`, "utf8"));
const dictionary = packTables({ ...packKnowledge(readLexicon("english")), ...readWeights() });
write("english/dictionary", Buffer.from(dictionary).toString("base64"));
