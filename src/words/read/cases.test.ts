// Small files as people save them. cases.tsv gives the right words of each.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readListFile } from "../../node/list-file.ts";

const folder = new URL("../../../test/fixtures/lists/", import.meta.url);
const cases = readFileSync(new URL("cases.tsv", folder), "utf8")
  .trimEnd()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

it.each(cases)("reads %s", (file, words, ambiguous) => {
  const { list, notes } = readListFile(new URL(file, folder));
  expect(list.words().sort()).toEqual(words.split("|").sort());
  if (ambiguous) expect(notes.map(({ otherwise }) => otherwise)).toContainEqual(expect.any(Object));
});
