import { expect, test } from "vitest";
import { wordsAtLevel } from "../../library/words.ts";
import { Letters } from "../../words/letters.ts";
import { measureDifficulty, THIRDS } from "./levels.ts";

test("the misses of both guessers are summed", () => {
  // The expert tries i, l, b, f. The novice tries i, l, b, f, h, and a miss of its counts a third.
  expect(measureDifficulty(["bill", "fill", "hill"], new Letters())).toEqual([0, 1 + 1 / 3, 2 + 2 / 3]);
});

test("the levels split a list, and none is empty", () => {
  const words = ["bill", "fill", "hill", "mill", "pill", "till"];
  expect(THIRDS.flatMap((level) => wordsAtLevel(words, level))).toEqual(words);
  for (const level of THIRDS) expect(wordsAtLevel(["only"], level)).toEqual(["only"]);
  expect(() => wordsAtLevel(words, "expert")).toThrow(/easy, medium or hard/);
});
