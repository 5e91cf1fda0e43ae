// The rules of both puzzles, checked on the finished grid by a slow reading of it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.ts";
import { Letters } from "../../words/letters.ts";
import { cluesWithoutAnswers, jumbleAll } from "../clues.ts";
import { makeWorksheet } from "../worksheet.ts";
import { makeCrissCross } from "./criss-cross.ts";
import { instructionFor } from "./instruction.ts";
import { makeWordSearch } from "./word-search.ts";

/** Few letters each, so that words often cross, nest and appear by accident. */
const ALPHABETS = {
  en: "aenrst",
  de: "aäöstß",
  tr: "iıakls",
  ru: "аеёкот",
  el: "αεσςτο",
  he: "אבלמםש",
  ja: "かがきくこし",
};
const COMPASS = { n: [-1, 0], ne: [-1, 1], e: [0, 1], se: [1, 1], s: [1, 0], sw: [1, -1], w: [0, -1], nw: [-1, -1] };
const ALLOWED = { easy: ["e", "s"], medium: ["e", "s", "se", "ne"], hard: Object.keys(COMPASS) };

const lists = fc.constantFrom(...Object.keys(ALPHABETS)).chain((lang) => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...ALPHABETS[lang]), minLength, maxLength });
  return fc.record({
    letters: fc.constant(new Letters(lang)),
    words: fc.tuple(word(3, 3), fc.array(word(1, 9), { maxLength: 9 })).map((all) => [...new Set(all.flat())]),
    blocked: fc.array(word(3, 4), { maxLength: 6 }),
    size: fc.option(fc.integer({ min: 6, max: 12 }), { nil: undefined }),
    seed: fc.string(),
  });
});
const unhinted = (words) => words.map((word) => ({ word, hint: "" }));
const english = (seed = "a") => ({ letters: new Letters(), random: seededRandom(seed), blocked: [], sample: [] });

function expectAccounted({ entries, leftOut, notes }, words) {
  expect([...entries.map(({ word }) => word), ...leftOut].sort()).toEqual(words.toSorted());
  for (const word of leftOut) expect(notes.join()).toContain(`"${word}" is left out`);
}

test("a criss-cross is connected, and only its words read across or down", () => {
  const property = fc.property(lists, ({ letters, words, size, seed }) => {
    const make = () => makeCrissCross(unhinted(words), { letters, size, random: seededRandom(seed) });
    const puzzle = make();
    expect(make()).toEqual(puzzle);
    expectAccounted(puzzle, words);
    const rows = puzzle.grid.map((row) => [...row]);
    const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
    expect(Math.max(rows.length, columns.length)).toBeLessThanOrEqual(size ?? 50);
    const runs = (lines, name) =>
      lines.flatMap((line, at) =>
        Array.from(line.join("").matchAll(/[^#]{2,}/g), (run) => name(at, run.index, run[0])),
      );
    const read = [
      ...runs(rows, (y, x, run) => `across ${y} ${x} ${run}`),
      ...runs(columns, (x, y, run) => `down ${y} ${x} ${run}`),
    ];
    const told = puzzle.entries.map(
      ({ direction, row, column, word }) => `${direction} ${row} ${column} ${letters.upper(letters.key(word))}`,
    );
    expect(told.sort()).toEqual(read.sort());

    const rubOut = (y, x) => {
      if ((rows[y]?.[x] ?? "#") === "#") return;
      rows[y][x] = "#";
      for (const point of "nesw") rubOut(y + COMPASS[point][0], x + COMPASS[point][1]);
    };
    rubOut(puzzle.entries[0].row, puzzle.entries[0].column);
    expect(rows.flat().join("")).toMatch(/^#+$/);
  });
  fc.assert(property, { numRuns: 50 });
});

test("twenty everyday words are all placed, with 1.3 crossings a word", () => {
  const words = `teacher pencil window garden holiday kitchen morning picture animal brother weather station
    library chicken blanket monster rainbow mountain elephant umbrella`.split(/\s+/);
  const { grid, leftOut } = makeCrissCross(unhinted(words), english());
  expect(leftOut).toEqual([]);
  expect(words.join("").length - grid.join("").replaceAll("#", "").length).toBeGreaterThanOrEqual(26);
});

test("a word with one rare letter to cross at is placed, and two alphabets give the larger group", () => {
  const others = "table stone cream trees later snake metal steam learn least rates notes money".split(" ");
  for (const seed of "abc") expect(makeCrissCross(unhinted([...others, "fuzzy"]), english(seed)).leftOut).toEqual([]);
  expect(makeCrissCross(unhinted(["кот", "ток", "sea", "sand", "end"]), english()).leftOut).toEqual(["кот", "ток"]);
});

test("the word that crosses nothing is the one left out, even if it is the first and the longest", () => {
  const { notes } = makeCrissCross(unhinted(["rhythm", "sea", "sand", "end"]), english());
  expect(notes).toEqual(['"rhythm" is left out: it shares no letter with the words in the grid.']);
});

test("in a word search each word reads once, and a blocked word only inside a listed one", () => {
  const levels = fc.constantFrom("easy", "medium", "hard");
  const property = fc.property(lists, levels, ({ letters, words, blocked, size, seed }, level) => {
    const make = () =>
      makeWordSearch(unhinted(words), { letters, size, level, blocked, sample: [], random: seededRandom(seed) });
    const puzzle = make();
    expect(make()).toEqual(puzzle);
    expectAccounted(puzzle, words);
    const rows = puzzle.grid.map((row) => letters.of(row));
    for (const row of rows) expect(row).toHaveLength(size ?? rows.length);
    const squaresOf = ({ word, row, column, direction }) =>
      letters.of(word).map((_, at) => [row + at * COMPASS[direction][0], column + at * COMPASS[direction][1]]);
    const idsOf = (entry) => squaresOf(entry).map(String).sort();
    const readings = (word) =>
      rows
        .flatMap((squares, row) =>
          squares.flatMap((_, column) => ALLOWED.hard.map((direction) => ({ word, row, column, direction }))),
        )
        .filter(
          (entry) =>
            squaresOf(entry)
              .map(([y, x]) => rows[y]?.[x])
              .join() === letters.of(word).join(),
        )
        .map(idsOf);
    const holders = (ids) => puzzle.entries.filter((entry) => ids.every((id) => idsOf(entry).includes(id)));
    for (const entry of puzzle.entries) {
      expect(ALLOWED[level]).toContain(entry.direction);
      expect(new Set(readings(entry.word).map(String))).toEqual(new Set([String(idsOf(entry))]));
    }
    for (const ids of blocked.flatMap(readings)) expect(holders(ids)).not.toEqual([]);
    if (level !== "easy") return;
    const outer = puzzle.entries
      .map(idsOf)
      .filter((ids) => holders(ids).length === 1)
      .flat();
    expect(new Set(outer).size).toBe(outer.length);
  });
  fc.assert(property, { numRuns: 80 });
});

test("a word that is part of others is hidden there, or named", () => {
  const { entries, notes } = makeWordSearch(unhinted(["sun", "sunflower", "was", "saw", "an", "banana"]), english());
  expect(entries.map(({ word }) => word)).toEqual(["sun", "sunflower", "was", "banana"]);
  expect(notes).toEqual([
    '"saw" is left out: it reads backwards in "was", which only the hard level allows.',
    '"an" is left out: it could be read twice, in "banana".',
    '"sun" is hidden inside "sunflower", so that it can be read only once.',
  ]);
});

test("an article goes into the clue, and not into the grid", () => {
  const words = [
    { word: "la maison", hint: "house" },
    { word: "le chien", hint: "dog" },
  ];
  const { entries } = makeCrissCross(words, { ...english(), letters: new Letters("fr") });
  expect(entries.map(({ word, clue }) => `${word}: ${clue}`).sort()).toEqual([
    "chien: dog (le ____)",
    "maison: house (la ____)",
  ]);
});

test("no clue holds an answer, and no jumble spells one", () => {
  const words = [
    { word: "acorn", hint: "Squirrels bury it" },
    { word: "squirrel", hint: "Acorns!" },
    { word: "spider", hint: "It has no spines" },
  ];
  expect(cluesWithoutAnswers(words, String)).toEqual(["____ [1] bury it", "", "It has no spines"]);
  const anagrams = ["tea", "eat", "ate"];
  for (const seed of "abcdefgh") {
    for (const jumble of jumbleAll(
      anagrams.map((word) => [...word]),
      english(seed),
    ))
      expect(anagrams).not.toContain(jumble.join(""));
  }
});

const clueBeside = (hint, ...others) =>
  cluesWithoutAnswers([{ word: "quiz", hint }, ...unhinted(others)], (at) => others[at - 1])[0];

test.each([
  ["volcano", "volcanoes volcanic"],
  ["acorns", "acorn"],
  ["bake", "baking baked baker"],
  ["cherry", "cherries"],
  ["run", "running"],
  ["flower", "sunflower"],
  ["gato", "gata gatos"],
  ["Haus", "Häuser Haustür"],
  ["кошка", "кошку кошки"],
  ["ねこ", "ねこ"],
])("another answer, %s, is blanked in its forms", (word, forms) => {
  for (const form of forms.split(" ")) expect(clueBeside(`see ${form}`, word)).toBe(`see ____ [${word}]`);
});

test("a word that only looks like another answer stays in the clue", () => {
  const hint = "a loud, sour vegetable under sandy land, at rest on a peak of graphite in the rain";
  const others = "cloud soup table thunder sandal island forest pear grape rainbow".split(" ");
  expect(clueBeside(hint, ...others)).toBe(hint);
});

test("a blank for another answer says where that answer is, and the clue's own does not", () => {
  expect(clueBeside("a ____ or quizzes on earth, and earthquakes", "earth", "earthquake")).toBe(
    "a ____ or ____ on ____ [earth], and ____ [earthquake]",
  );
  const words = [
    { word: "crust", hint: "outer layer" },
    { word: "plate", hint: "a piece of the crust, with no hymn" },
  ];
  const [crust, plate] = makeCrissCross([...words, ...unhinted(["hymn"])], english()).entries.toSorted((a, b) =>
    a.word.localeCompare(b.word),
  );
  expect(plate.clue.toLowerCase()).toBe(`a piece of the ____ [${crust.number} ${crust.direction}], with no hymn`);
  for (const seed of "abcd") {
    const questions = makeWorksheet({ words, lang: "en" }, seededRandom(seed));
    const at = questions.findIndex(({ answer }) => answer === "crust");
    expect(questions[1 - at].clue).toContain(`____ [no. ${at + 1}]`);
  }
});

test("no jumble holds a blocked word", () => {
  const words = Array.from({ length: 200 }, () => [..."STEAM"]);
  const spelt = (blocked) => jumbleAll(words, { ...english(), blocked }).map((jumble) => jumble.join(""));
  expect(spelt([]).join()).toContain("MAT");
  expect(spelt(["mat"]).join()).not.toContain("MAT");
});

test("a pupil is told when a word is inside another", () => {
  const instruction = (...words) => instructionFor(makeWordSearch(unhinted(words), english()));
  expect(instruction("sun", "sunflower")).toContain("inside another");
  expect(instruction("sun", "flower")).not.toContain("inside another");
});
