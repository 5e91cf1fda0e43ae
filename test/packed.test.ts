// The built data, against the files that it was packed from.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLexicon } from "../data/pack/lines.ts";
import { loadLanguage } from "../src/index.ts";
import { loadedData } from "../src/languages/loaded-data.ts";
import { PACKS } from "../src/languages/packs.ts";
import { data, distPath } from "../src/node/data.ts";

const folders = Object.entries(PACKS).flatMap(([lang, { words }]) => (words ? [[lang, words.folder]] : []));

test.each(folders)("the lexicon of %s has every entry as it was written", async (lang, folder) => {
  const [{ list }, source] = [await loadLanguage(lang), readLexicon(folder)];
  const differing = [];
  // Backwards, so that the first entry is read before any search has opened its length.
  for (let id = source.size - 1; id >= 0; id--) {
    if (JSON.stringify(list.entry(id)) !== JSON.stringify(source.entry(id))) differing.push(source.entry(id));
  }
  expect(differing).toEqual([]);
  expect(list.strings.text === source.strings.text).toBe(true);
});

test("a browser reads what Node reads", async () => {
  const browser = loadedData(async (path) => JSON.parse(readFileSync(distPath(`web/data/${path}.json`))));
  for (const source of [data, browser]) {
    expect(await source.read("french/hints")).toBe(readFileSync("data/french/hints.txt", "utf8"));
  }
  const [ours, theirs] = await Promise.all([data, browser].map((source) => source.openTables("german/lexicon")));
  for (const name of ["letters", "offensive", "idGaps4", "shapeOfRow4"]) {
    expect(theirs.read(name)).toEqual(ours.read(name));
  }
});
