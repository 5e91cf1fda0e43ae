import fc from "fast-check";
import { expect, test } from "vitest";
import { markLetters } from "../marks.ts";
import { Difficulty, describeBreach, findBreach, fitsClue } from "./difficulty.ts";

const clue = (guess, answer) => ({ letters: [...guess], marks: markLetters([...guess], [...answer]) });

test.each([
  ["cynic", "cecum", "candy", Difficulty.Hard, "The word must have C twice."],
  ["crane", "react", "reach", Difficulty.Hard, undefined],
  ["crane", "react", "reach", Difficulty.Strict, "The first letter is not R."],
  ["crane", "slate", "cream", Difficulty.Hard, "The third letter must be A."],
  ["crane", "robot", "slate", Difficulty.Hard, "The word must have R."],
  ["crane", "slate", "brass", Difficulty.Normal, undefined],
  ["crane", "slate", "grate", Difficulty.Strict, "The word has no T."],
  ["crane", "eerie", "erase", Difficulty.Strict, "The word has E only once."],
])("with %s, after %s, %s in %s mode: %s", (answer, first, second, difficulty, sentence) => {
  const breach = findBreach([...second], clue(first, answer), difficulty);
  expect(breach && describeBreach(breach, (letter) => letter.toUpperCase())).toBe(sentence);
});

test("strict mode allows exactly the words that fit, and hard mode at least those", () => {
  const word = fc.array(fc.constantFrom(..."abc"), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(word, word, word, (answer, first, second) => {
      const given = clue(first, answer);
      const fits = fitsClue(second, given);
      expect(findBreach(second, given, Difficulty.Strict) === undefined).toBe(fits);
      if (fits) expect(findBreach(second, given, Difficulty.Hard)).toBeUndefined();
    }),
    { numRuns: 5000 },
  );
});
