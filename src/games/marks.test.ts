import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreGuess } from "../library/marks.ts";
import { Letters } from "../words/letters.ts";
import { Mark, markLetters } from "./marks.ts";

test.each([
  ["geese", "those", "XXX!!"],
  ["added", "dread", "??X?!"],
  ["error", "heron", "?X!!X"],
  ["vlenio", "anvil", "??X??X"],
  ["anvils", "anvil", "!!!!!X"],
  ["MERE", "mère", "!!!!"],
])("%s against %s gets %s", (guess, answer, marks) => {
  expect(scoreGuess(guess, answer).join("")).toBe(marks);
});

test("Finnish ö and ä are not o and a", () => {
  expect(scoreGuess("pöytä", "koira", new Letters("fi")).join("")).toBe("XXXXX");
});

test("a letter is misplaced while the copies before it have not used up the answer's spare ones", () => {
  const word = fc.array(fc.constantFrom(..."abc"), { maxLength: 8 });
  fc.assert(
    fc.property(word, word, (guess, answer) => {
      const expected = guess.map((letter, at) => {
        if (letter === answer[at]) return Mark.Exact;
        const spare = answer.filter((own, i) => own === letter && guess[i] !== letter).length;
        const before = guess.filter((own, i) => i < at && own === letter && answer[i] !== letter).length;
        return before < spare ? Mark.Misplaced : Mark.Absent;
      });
      expect(markLetters(guess, answer)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});
