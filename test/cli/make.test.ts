import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeWorksheet, seededRandom } from "wordwright";
import { formatSheet, makeCrossword, makeWordSearch } from "wordwright/puzzles";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";

const WORDS = [
  { word: "acorn", hint: "a squirrel buries it" },
  { word: "squirrel", hint: "<img src=x> & a bushy tail" },
  { word: "ice cream", hint: "a cold pudding" },
  { word: "harvest", hint: "gathering the crops" },
];
const LIST = tempFile(WORDS.map(({ word, hint }) => `${word}\t${hint}\n`).join(""));
const LIBRARY = {
  crossword: (random) => makeCrossword(WORDS, { random }),
  wordsearch: (random) => makeWordSearch(WORDS, { random }),
  worksheet: (random) => makeWorksheet({ words: WORDS }, random),
};

describe.each(Object.keys(LIBRARY))("make %s", (kind) => {
  test("writes the library's sheet, in which users' text stays text", async () => {
    const [output, title] = [join(tempFolder(), "sheet.html"), "<script>Week 3"];
    const result = await run(["make", kind, LIST, "--seed", "7", "--title", title, "--output", output]);
    expect(result).toMatchObject({ status: 0, stdout: "", stderr: "" });
    const sheet = readFileSync(output, "utf8");
    expect(sheet).toBe(formatSheet(await LIBRARY[kind](seededRandom("7")), { title, label: "7" }));
    expect(sheet).not.toMatch(/<script|<img|http/);
    if (kind !== "wordsearch") expect(sheet.split('class="page key')[0]).not.toMatch(/acorn|squirrel|cream|harvest/i);

    await run(["make", kind, LIST, "--copies", "3", "--output", output]);
    expect(readFileSync(output, "utf8").match(/(?<=<article class="page)( key)?/g)).toEqual([
      "",
      "",
      "",
      " key",
      " key",
      " key",
    ]);
  });

  test("refuses an empty list, a long one, and to write over a list", async () => {
    const many = Array.from(
      { length: 101 },
      (_, at) => `word${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`,
    );
    const other = tempFile("cat\ndog\n");
    for (const [args, message] of [
      [[tempFile("")], /no words|empty/],
      [[tempFile(many.join("\n"))], /101 words.*at most 100/],
      [[LIST, "--output", other], /it exists, and is not/],
    ]) {
      expect(await run(["make", kind, ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    }
    expect(readFileSync(other, "utf8")).toBe("cat\ndog\n");
  });
});

test.each(["crossword", "wordsearch"])("make %s names a word that is longer than the grid", async (kind) => {
  const { stdout, stderr } = await run(["make", kind, LIST, "--size", "7", "--json"]);
  expect(JSON.parse(stdout).leftOut).toEqual(["squirrel", "ice cream"]);
  expect(stderr).toContain('"squirrel" is left out: it has 8 letters, and the grid is at most 7 squares wide.');
  expect(await run(["make", kind, LIST, "--size", "4"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No word fits"),
  });
});

test("a crossword saved as .ipuz has its clues", async () => {
  const output = join(tempFolder(), "week.ipuz");
  const { grid } = await runJson(["make", "crossword", LIST, "--output", output]);
  const saved = JSON.parse(readFileSync(output, "utf8"));
  expect(saved.solution.map((row) => row.join(""))).toEqual(grid);
  expect(JSON.stringify(saved.clues)).toContain("a cold pudding (3, 5)");
});

test.each([
  ["crossword", /Mots croisés.*Nom.*Horizontalement.*Corrigé/s, /\[\d (horizontal|vertical)\]/],
  ["wordsearch", /Mots mêlés.*Trouve ces mots.*Ils se lisent/s, /Fiche 7/],
  ["worksheet", /Trouve chaque mot.*Corrigé/s, /\[n° \d\]/],
])("make %s speaks the list's language", async (kind, headings, detail) => {
  const output = join(tempFolder(), "sheet.html");
  const list = tempFile("maison\ton y habite\nchien\til garde la maison\n");
  await run(["make", kind, list, "--lang", "fr-CA", "--seed", "7", "--output", output]);
  const [, pages] = readFileSync(output, "utf8").split("</style>");
  expect(pages).toMatch(headings);
  expect(pages).toMatch(detail);
  expect(pages).not.toMatch(/Name|Across|Down|Sheet|Key|They/);
});

test("the unused squares that words enclose are shaded, so that nobody writes in them", async () => {
  const holes = async (...words) => formatSheet(await makeCrossword(words)).match(/class="hole"/g)?.length ?? 0;
  // Once on the sheet, and once on the key.
  expect(await holes("bad", "bus", "dot", "sit")).toBe(2);
  expect(await holes("bad", "bus", "dot")).toBe(0);
});

test("a word search's filler is in its list's alphabet, and spells none of the built-in blocked words", async () => {
  expect((await makeWordSearch(["кошка", "собака"])).grid.join("")).toMatch(/^\p{sc=Cyrillic}+$/u);
  const { grid } = await makeWordSearch(["sash", "taxes", "stitch"], { size: 50, random: seededRandom("a") });
  expect(grid.join()).not.toMatch(/ASS|SSA|SEX|XES(?<!TAXES)|(?<!S)TIT/);
});
