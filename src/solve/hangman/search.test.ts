import fc from "fast-check";
import { expect, it } from "vitest";
import { Lexicon } from "../../find/lexicon.ts";
import { solveHangman } from "../../library/solve.ts";

const ALPHABET = [..."abcdef"];

/** The words won by guessing `letter`, trying every later letter in every order. */
function winsAfter(words, letter, unused, lives) {
  const groups = {};
  for (const word of words) {
    const shown = word.replace(/./g, (each) => (each === letter ? each : "_"));
    groups[shown] = [...(groups[shown] ?? []), word];
  }
  const rest = unused.filter((other) => other !== letter);
  return Object.entries(groups).reduce(
    (sum, [shown, group]) => sum + wins(group, rest, lives - !shown.includes(letter)),
    0,
  );
}

function wins(words, unused, lives) {
  if (lives === 0) return 0;
  if (!unused.some((letter) => words[0].includes(letter)) && words.length === 1) return 1;
  return Math.max(...unused.map((letter) => winsAfter(words, letter, unused, lives)));
}

it("wins as many words as brute force, and rates each letter that it shows rightly", async () => {
  const list = fc.integer({ min: 1, max: 3 }).chain((length) =>
    fc.uniqueArray(fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: length, maxLength: length }), {
      minLength: 1,
      maxLength: 25,
      size: "max",
    }),
  );
  await fc.assert(
    fc.asyncProperty(list, fc.integer({ min: 1, max: 4 }), async (words, lives) => {
      const lexicon = Lexicon.fromWords(words);
      const advice = await solveHangman({ pattern: "_".repeat(words[0].length), lives, lexicon, prove: true });
      expect(advice).toMatchObject({ remaining: words.length, wins: wins(words, ALPHABET, lives), proven: true });
      expect(winsAfter(words, advice.letter, ALPHABET, lives)).toBe(advice.wins);
      for (const other of advice.alternatives)
        expect(winsAfter(words, other.letter, ALPHABET, lives)).toBeGreaterThanOrEqual(other.wins);
    }),
    { numRuns: 200 },
  );
});

const lexicon = Lexicon.fromWords([
  "these",
  "those",
  "Those",
  "ice cream",
  "icecream",
  "bone-head",
  "CS253",
  "R2D2",
  "rare",
  "mère",
]);

it.each([
  ["th__e", ["those"]],
  ["T H _ _ E", ["those"]],
  ["i__ _____", ["ice cream"]],
  ["i _ _   _ _ _ _ _", ["ice cream"]],
  ["i_______", ["icecream"]],
  ["____-____", ["bone-head"]],
  ["__253", ["CS253"]],
  ["r___", []],
  ["_e_e", ["mère"]],
])("%s leaves %j", async (pattern, candidates) => {
  expect(await solveHangman({ pattern, lexicon })).toMatchObject({ candidates });
});

it.each([
  [{ pattern: "th*e" }, 'cannot have "*"'],
  [{ pattern: "" }, "1 to 100"],
  [{ pattern: "th__e", not: "xT" }, '"t" is shown'],
  [{ pattern: "th__e", lives: 0 }, "whole number of 1 or more"],
])("refuses %j", (options, message) => expect(solveHangman({ ...options, lexicon })).rejects.toThrow(message));

it.each([
  [{ pattern: "-a--e" }, { status: "playing", remaining: 2 }],
  [{ pattern: "-a—e" }, { status: "playing", remaining: 2 }],
  [{ pattern: "ta-le" }, { status: "playing", letter: "b" }],
  [{ pattern: "bone-head" }, { status: "won", remaining: 1 }],
  [{ pattern: "zzz" }, { status: "won", letter: null }],
  [{ pattern: "_a__e", not: "qwxyzj" }, { status: "lost" }],
  [{ pattern: "_a__e", not: "qwxyzj", lives: 2 }, { status: "playing" }],
])("%j is %j", async (options, advice) => {
  const lexicon = Lexicon.fromWords(["table", "cable", "bone-head"]);
  expect(await solveHangman({ ...options, lexicon })).toMatchObject(advice);
});

it("gives a letter, unproven, when there is no time", async () => {
  expect(await solveHangman({ pattern: "____", time: 0 })).toMatchObject({ letter: expect.any(String), proven: false });
});
