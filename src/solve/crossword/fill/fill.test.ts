import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../base/random.ts";
import { Lexicon } from "../../../find/lexicon.ts";
import { slotsOf } from "../../../make/grid/grid.ts";
import { parseRows } from "../../../make/grid/text.ts";
import { Filler } from "./fill.ts";

const clock = { now: () => performance.now(), pause: async () => {} };
const fillerOf = (words, lang = "en") => new Filler(Lexicon.fromWords(words, { lang }), clock, seededRandom("a"));
const gridOf = (text, filler) => parseRows(text.split("/"), filler.lexicon.letters);

/** Every fill of `slots`, as the words in them, by trying each word in each slot. */
function slowFills(grid, words, slots = openSlots(grid)) {
  const read = (slot, squares) => slot.squares.map((at) => squares[at]).join("");
  const own = slotsOf(grid)
    .map((slot) => read(slot, grid.squares))
    .filter((word) => !word.includes("."));
  if (new Set(own).size < own.length) return [];
  const extend = (squares, chosen) => {
    const slot = slots[chosen.length];
    if (!slot) return [chosen];
    const pattern = new RegExp(`^${read(slot, squares)}$`);
    return words
      .filter((word) => pattern.test(word) && !chosen.includes(word) && !own.includes(word))
      .flatMap((word) =>
        extend(
          squares.map((held, at) => word[slot.squares.indexOf(at)] ?? held),
          [...chosen, word],
        ),
      );
  };
  return extend(grid.squares, []);
}

const openSlots = (grid) => slotsOf(grid).filter(({ squares }) => squares.some((at) => grid.squares[at] === "."));

const cases = fc
  .record({
    width: fc.integer({ min: 2, max: 4 }),
    height: fc.integer({ min: 2, max: 3 }),
    squares: fc.array(fc.constantFrom(..."..........##ab"), { minLength: 12, maxLength: 12 }),
    isSymmetric: fc.boolean(),
    scored: fc.uniqueArray(
      fc.record({ word: fc.stringMatching(/^[abc]{2,4}$/), score: fc.integer({ min: 11, max: 100 }) }),
      { selector: ({ word }) => word, minLength: 5, maxLength: 45, size: "max" },
    ),
  })
  .map(({ width, height, squares, isSymmetric, scored }) => {
    const at = (row, column) =>
      squares[isSymmetric ? Math.min(row, column) * 4 + Math.max(row, column) : row * 4 + column];
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: isSymmetric ? height : width }, (_, column) => at(row, column)).join(""),
    );
    const filler = fillerOf(scored);
    return { filler, grid: gridOf(rows.join("/"), filler), scored, words: scored.map(({ word }) => word) };
  })
  .filter(({ grid }) => openSlots(grid).length > 0);

const forAll = (check) => fc.assert(fc.asyncProperty(cases, check), { numRuns: 300 });

describe("against a slow reference", () => {
  it("counts the fills", () =>
    forAll(async ({ filler, grid, words }) => {
      expect(await filler.count(grid, {})).toEqual({ count: slowFills(grid, words).length, proven: true });
    }));

  it("finds a fill, or blames slots that have none on their own", () =>
    forAll(async ({ filler, grid, words }) => {
      const fills = slowFills(grid, words);
      const { grid: rows, entries, proven, blame } = await filler.fill(grid, {});
      expect(proven).toBe(true);
      if (fills.length === 0) {
        expect(rows).toBeNull();
        const blamed = slotsOf(grid).filter(({ name }) => blame.slots.includes(name));
        expect(slowFills(grid, words, blamed)).toEqual([]);
        return;
      }
      const filled = gridOf(rows.join("/"), filler);
      const read = ({ squares }) => squares.map((at) => filled.squares[at]).join("");
      expect(fills).toContainEqual(openSlots(grid).map(read));
      expect(entries.map(({ word }) => word)).toEqual(slotsOf(grid).map(read));
    }));

  it("given time, finds the best fill of a small grid", () =>
    forAll(async ({ filler, grid, words, scored }) => {
      const fills = slowFills(grid, words);
      if (fills.length === 0) return;
      const cost = (fill) => fill.reduce((sum, word) => sum + (100 - scored[words.indexOf(word)].score) ** 2, 0);
      const open = openSlots(grid).map(({ name }) => name);
      const { entries } = await filler.fill(grid, { time: 60 });
      const found = entries.filter(({ slot }) => open.includes(slot)).map(({ word }) => word);
      expect(cost(found)).toBe(fills.reduce((least, fill) => Math.min(least, cost(fill)), Infinity));
    }));

  it("lists for a slot every entry that is in a fill, and none that leaves a crossing empty", () =>
    forAll(({ filler, grid, words }) => {
      const [slot, ...others] = openSlots(grid);
      const listed = filler.entriesFor(grid, slot.name, {}).matches.map(({ word }) => word);
      expect(listed).toEqual(expect.arrayContaining([...new Set(slowFills(grid, words).map(([word]) => word))]));
      if (slowFills(grid, words, []).length === 0) return;
      for (const other of others.filter(({ squares }) =>
        squares.some((at) => slot.squares.includes(at) && grid.squares[at] === "."),
      )) {
        expect(slowFills(grid, words, [slot, other]).map(([word]) => word)).toEqual(expect.arrayContaining(listed));
      }
    }));
});

it("fills only the region of a slot", async () => {
  const filler = fillerOf(["ab", "cd", "ac", "bd"]);
  expect((await filler.fill(gridOf("..#.../..#...", filler), { region: "1D" })).grid[0]).toMatch(/^A[BC]#\.\.\.$/);
  await expect(filler.fill(gridOf("ab#..", filler), { region: "1A" })).rejects.toThrow("1A is full");
});

it("keeps a setter's entry that the list lacks", async () => {
  const filler = fillerOf(["qa", "zo", "ao"]);
  expect(await filler.fill(gridOf("qz/..", filler), {})).toMatchObject({
    grid: ["QZ", "AO"],
    entries: [{ slot: "1A", word: "qz", score: null }, { word: "qa", score: 50 }, { word: "zo" }, { word: "ao" }],
  });
});

it("takes two spellings of the same letters for one entry", async () => {
  const filler = fillerOf([
    { word: "Polish", score: 40 },
    { word: "polish", score: 60 },
  ]);
  expect((await filler.count(gridOf("......", filler), {})).count).toBe(1);
  expect((await filler.fill(gridOf("......", filler), {})).entries).toEqual([
    { slot: "1A", word: "polish", score: 60 },
  ]);
  expect((await filler.fill(gridOf("polish#......", filler), {})).blame).toEqual({ reason: "no-entry", slots: ["2A"] });
});

it("uses 32 letters, and claims no proof where a list has more", async () => {
  const letters = [..."абвгдежзиклмнопрстуфхцчшщъыьэюяй"];
  const words = letters.map((letter) => `${letter}${letter}`);
  const grid = parseRows([".."], fillerOf([], "ru").lexicon.letters);
  expect(await fillerOf(words, "ru").count(grid, {})).toEqual({ count: 32, proven: true });
  expect(await fillerOf([...words, "яz"], "ru").count(grid, {})).toEqual({
    count: 32,
    proven: false,
    unusedLetters: ["z"],
  });
});

it("tells a search that was stopped from a proof", async () => {
  const filler = fillerOf(["ab", "cd", "ac", "bd"]);
  const stopped = await filler.fill(gridOf("../..", filler), { signal: AbortSignal.abort() });
  expect(stopped).toMatchObject({ grid: null, proven: false, blame: { reason: "hard" } });
});
