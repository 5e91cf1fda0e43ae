import fc from "fast-check";
import { zipSync } from "fflate";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Letters } from "../../../words/letters.ts";
import { CrosswordSchema } from "../crossword.ts";
import { formatRows, parseRows } from "../text.ts";
import { writeCrossword } from "../write.ts";
import { readCrossword } from "./read.ts";

const letters = new Letters("es");
const encode = (text) => new TextEncoder().encode(text);
const read = (contents, name = "file") =>
  readCrossword(typeof contents === "string" ? encode(contents) : contents, name, letters);
const gridOf = (text) => parseRows(text.split("/"), letters);

const PUZZLE = {
  grid: gridOf("a../.#./..."),
  solution: gridOf("año/l#s/aro"),
  clues: { "1A": "Doce meses", "1D": "Sirve para <volar> & más", "2D": "“Plantígrado”", "3A": "Círculo" },
  circles: [1],
  title: "Pequeño",
  author: "Ana",
};

const JPZ = `<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet><rectangular-puzzle><metadata><title>Pequeño</title><creator>Ana</creator></metadata>
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="A" number="1" solve-state="A"/><cell x="2" y="1" solution="Ñ" background-shape="circle"/>
<cell x="3" y="1" solution="O" number="2"/><cell x="1" y="2" solution="L"/><cell x="2" y="2" type="block"/>
<cell x="3" y="2" solution="S"/><cell x="1" y="3" solution="A" number="3"/><cell x="2" y="3" solution="R"/>
<cell x="3" y="3" solution="O"/></grid>
<clues><title><b>Horizontales</b></title><clue word="1" number="1">Doce <i>meses</i></clue><clue word="2" number="3">Círculo</clue></clues>
<clues><title><b>Verticales</b></title><clue word="3" number="1">Sirve para &lt;volar&gt; &amp; más</clue>
<clue word="4" number="2">“Plantígrado”</clue></clues></crossword></rectangular-puzzle></crossword-compiler-applet>`;

const XD = `Title: Pequeño
Author: Ana
Special: circle


AñO
L#S
ARO


A1. Doce {/meses/} ~ AÑO
A3. Círculo ~ ARO

D1. Sirve para <volar> & más ~ ALA
D2. “Plantígrado” ~ OSO
`;

const ipuz = (changes) =>
  JSON.stringify({ ...JSON.parse(new TextDecoder().decode(writeCrossword(PUZZLE, "ipuz", letters))), ...changes });
const puz = (at, ...bytes) => {
  const file = writeCrossword(PUZZLE, "puz", letters);
  file.set(bytes, at);
  return file;
};

describe("every format gives the same crossword", () => {
  it.each(["puz", "ipuz"])("%s, as written here", async (format) => {
    expect(await read(writeCrossword(PUZZLE, format, letters))).toEqual(PUZZLE);
    const unsolved = { grid: gridOf("..#"), clues: { "1A": "Ελληνικά" } };
    expect(await read(writeCrossword(unsolved, format, letters))).toEqual(unsolved);
  });

  it("jpz, plain and zipped", async () => {
    expect(await read(JPZ)).toEqual(PUZZLE);
    expect(await read(zipSync({ "a.png": encode("A picture"), "a.xml": encode(JPZ) }), "a.JPZ")).toEqual(PUZZLE);
  });

  it("xd", async () => {
    expect(await read(XD.replaceAll("\n", " \r\n"))).toEqual({ ...PUZZLE, grid: gridOf(".../.#./...") });
  });

  it("text, which holds the solution", async () => {
    expect(formatRows((await read(writeCrossword(PUZZLE, "txt", letters))).grid, letters)).toEqual([
      "AÑO",
      "L#S",
      "ARO",
    ]);
  });
});

it("a .puz file has its clues by number, with the one across first", () => {
  const text = new TextDecoder("latin1").decode(
    writeCrossword({ ...PUZZLE, clues: { "1A": "w", "1D": "x", "2D": "y", "3A": "z" } }, "puz", letters),
  );
  expect(text).toContain("AÑOL.SAROA---.----Pequeño\0Ana\0\0w\0x\0y\0z\0\0");
});

it("a .puz file refuses letters that it cannot hold", () => {
  expect(() => writeCrossword({ grid: gridOf("да"), clues: {} }, "puz", letters)).toThrow(
    "cannot hold the letter Д. Use .ipuz",
  );
});

it("says where a file's numbers or clues are not kept", async () => {
  const clues = {
    Across: [
      [11, "First"],
      [44, "Stray"],
    ],
  };
  const crossword = await read(
    ipuz({
      puzzle: [
        [11, 0, 12],
        [0, "#", 0],
        [13, 0, 0],
      ],
      clues,
    }),
  );
  expect(crossword.clues).toEqual({ "1A": "First" });
  expect(crossword.warnings).toEqual([expect.stringContaining("11A is now 1A"), expect.stringContaining("44A")]);
});

it.each([
  ["a.jpz", JPZ.replace('word="2" number="3"', 'word="2" number="B"')],
  ["a.ipuz", ipuz({ clues: { Bands: [[1, "Round the edge"]] } })],
])("counts the clues of a variety puzzle that %s has", async (name, contents) => {
  expect((await read(contents, name)).warnings).toEqual(["1 clue has no number across or down, and was left out."]);
});

it("a locked solution is left out", async () => {
  expect(await read(puz(0x32, 4))).toEqual({ ...PUZZLE, solution: undefined, locked: true });
});

it.each([
  ["a rebus", ipuz({ solution: [["ONE", "Ñ", "O"]] }), "a.ipuz", "row 1, column 1 is a rebus"],
  [
    "a rebus in xd",
    XD.replace("Special", "Rebus: 1=OS\nSpecial").replace("L#S", "L#1"),
    "a.xd",
    "row 2, column 3 is a rebus",
  ],
  ["bars", JPZ.replace('solution="L"', 'solution="L" top-bar="true"'), "a.jpz", "has bars"],
  [
    "bars in ipuz",
    ipuz({ dimensions: { width: 1, height: 1 }, puzzle: [[{ cell: 1, style: { barred: "T" } }]] }),
    "a.ipuz",
    "has bars",
  ],
  [
    "bars in xd",
    "## Grid\n\nAB\nCD\n\n## Design\n\n<style>\nL { bar-left: true }\n</style>\n\n.L\n..\n",
    "a.xd",
    "has bars",
  ],
  ["ragged rows", ipuz({ puzzle: [[1, 0, 2], [0], [3, 0, 0]] }), "a.ipuz", "row 1 has 3, and row 2 has 1"],
  ["a missing row", ipuz({ puzzle: [[1, 0, 2]] }), "a.ipuz", "a.ipuz is damaged"],
  ["too many squares", JPZ.replace('width="3"', 'width="99999999"'), "a.jpz", "The limit is 50 by 50"],
  ["too many bytes", new Uint8Array(2 ** 22 + 1), "a.puz", "the limit is 4 MiB"],
  ["too many bytes in a ZIP file", zipSync({ a: new Uint8Array(2 ** 22 + 1) }), "a.jpz", "Unzipped, the file is too"],
  ["too many squares in ipuz", ipuz({ dimensions: { width: 51, height: 3 } }), "a.ipuz", "The limit is 50 by 50"],
  ["too many squares in xd", XD.replace(/AñO\nL#S\nARO/, "AR\n".repeat(51).trim()), "a.xd", "The limit is 50 by 50"],
  ["an empty file", "", "a.xd", "a.xd is empty"],
  ["deep XML", JPZ.replace("<grid", `${"<a>".repeat(1e6)}<grid`), "a.jpz", "a.jpz is damaged"],
  ["deep HTML", ipuz({ title: "<b>".repeat(1e6) }), "a.ipuz", "a.ipuz is damaged"],
  ["unclosed markup", XD.replace("Círculo", "{/ ".repeat(1e6)), "a.xd", "a.xd is damaged"],
  [
    "another kind of puzzle",
    ipuz({ kind: ["http://ipuz.org/sudoku#1"] }),
    "a.ipuz",
    "is not a crossword in the .ipuz format",
  ],
  ["a changed block", puz(0x34, 0x2e), "a.puz", "a.puz is damaged"],
  ["a cut .puz", puz(0).subarray(0, 90), "a.puz", "a.puz is damaged"],
  ["a cut .ipuz", ipuz({}).slice(0, 90), "a.ipuz", "a.ipuz is damaged"],
  ["a cut .jpz", JPZ.slice(0, 400), "a.jpz", "a.jpz is damaged"],
  ["prose as .xd", "Hello there", "a.xd", "a.xd is damaged"],
])("names %s", async (_, contents, name, message) => {
  await expect(read(contents, name)).rejects.toMatchObject({
    name: "WordwrightError",
    message: expect.stringContaining(message),
  });
});

it.each(["txt", "ipuz", "puz"])("the largest grid goes through %s, in the largest file", async (format) => {
  const crossword = { grid: parseRows(new Array(50).fill("a.#..".repeat(10)), letters), clues: {} };
  const file = new Uint8Array(2 ** 22).fill(format === "puz" ? 0 : 32);
  file.set(writeCrossword(crossword, format, letters));
  expect(await read(file, `a.${format}`)).toEqual(crossword);
});

it.each([
  ["a.txt", writeCrossword(PUZZLE, "txt", letters)],
  ["a.puz", puz(0)],
  ["unsummed.puz", puz(0x10, ...new Uint8Array(8))],
  ["a.ipuz", encode(ipuz({}))],
  ["a.jpz", encode(JPZ)],
  ["zipped.jpz", zipSync({ "a.xml": encode(JPZ) })],
  ["a.xd", encode(XD)],
])("%s, cut and changed at random, gives a sound crossword or our own error", async (name, file) => {
  const place = fc.nat(file.length - 1);
  const inserted = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    fc.constantFrom("0", "-1", "99", "1e9", "null", "[]", "{}", '"', "#", ".", "\n", "\n\n", "<", " ~ ").map(encode),
  );
  const removed = fc.constantFrom(0, 1, 1, 1, 2, 3, 20, Infinity);
  const edits = fc.array(fc.tuple(place, removed, inserted), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = changes.reduce((all, [at, count, added]) => all.toSpliced(at, count, ...added), [...file]);
    const result = await read(Uint8Array.from(bytes), name).catch((error) => error);
    if (result instanceof Error) expect(result.name).toBe("WordwrightError");
    else expect(v.safeParse(CrosswordSchema, result).issues).toBeUndefined();
  });
  await fc.assert(property, { numRuns: 300 });
});
