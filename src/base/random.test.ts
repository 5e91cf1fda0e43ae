import fc from "fast-check";
import { expect, test } from "vitest";
import { Deck, seededRandom } from "./random.ts";

test("a deck deals each item once a cycle, and never one twice running", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.string(), (size, seed) => {
      const items = [...Array(size).keys()];
      const deck = new Deck(items, seededRandom(seed));
      const cycles = Array.from({ length: 6 }, () => items.map(() => deck.draw()));
      for (const cycle of cycles) expect(cycle.toSorted()).toEqual(items);
      expect(cycles.flat().some((item, at, all) => item === all[at - 1])).toBe(false);
    }),
  );
});

test("a deck of one repeats it, and an empty one gives nothing", () => {
  const deck = new Deck(["only"], seededRandom(""));
  expect([deck.draw(), deck.draw(), new Deck([], seededRandom("")).draw()]).toEqual(["only", "only", undefined]);
});

test("a seed repeats, and neighbouring seeds are unrelated", () => {
  expect(seededRandom("a")()).toBe(seededRandom("a")());
  const tenths = Array.from({ length: 1000 }, (_, seed) => Math.floor(10 * seededRandom(String(seed))()));
  for (let tenth = 0; tenth < 10; tenth++) expect(tenths.filter((each) => each === tenth).length).toBeGreaterThan(65);
});

test("a deck deals the letters of a string", () => {
  const deck = new Deck("ab", seededRandom("1"));
  expect([deck.draw(), deck.draw()].sort()).toEqual(["a", "b"]);
});
