import fc from "fast-check";
import { expect, it } from "vitest";
import { Lexicon } from "../lexicon.ts";

const sorted = (text) => [...text].sort().join("");
const lines = (sets) => [...sets].map((set) => set.join(" "));

function allSets(words, letters, most) {
  if (letters === "") return [[]];
  if (most === 0) return [];
  return words.flatMap((word, at) => {
    const rest = [...word].reduce((left, letter) => left.replace(letter, ""), letters);
    if (rest.length !== letters.length - word.length) return [];
    return allSets(words.slice(at), rest, most - 1).map((set) => [word, ...set]);
  });
}

it("lists each set once, as brute force does", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 1, maxLength });
  const list = fc.uniqueArray(text(4), { maxLength: 70, size: "max" });
  fc.assert(
    fc.property(
      list,
      text(9),
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 2 }),
      (words, phrase, maxWords, minLength) => {
        const expected = allSets(
          words.filter((word) => word.length >= minLength),
          phrase,
          maxWords,
        ).filter((set) => String(set) !== phrase);
        expect(lines(Lexicon.fromWords(words).anagrams(phrase, { maxWords, minLength })).sort()).toEqual(
          lines(expected).sort(),
        );
      },
    ),
    { numRuns: 400 },
  );
});

const lexicon = Lexicon.fromWords(["room", "dirty", "moor", "dormitory", "dirty room", "Room", "ha", "New York"]);

it("puts few and common words first, and counts a spelling once", () => {
  expect(lines(lexicon.anagrams("Tory, or dim!"))).toEqual(["dormitory", "room dirty", "dirty moor"]);
});

it("leaves out the phrase itself, in any order", () => {
  expect(lines(lexicon.anagrams("Dormitory!"))).toEqual(["room dirty", "dirty moor"]);
  expect(lines(lexicon.anagrams("Dirty room"))).toEqual(["dormitory", "dirty moor"]);
});

it("puts the phrase's own letters, broken in other places, last", () => {
  const words = Lexicon.fromWords(["ice", "berg", "rice", "beg"]);
  expect(lines(words.anagrams("iceberg"))).toEqual(["rice beg", "ice berg"]);
});

it("lists words that differ only in their accents", () => {
  const french = Lexicon.fromWords(["pêche", "péché", "Pêche"], { lang: "fr" });
  expect(lines(french.anagrams("chêpe"))).toEqual(["pêche", "péché"]);
});

it("may use a word twice, or a phrase alone", () => {
  expect(lines(lexicon.anagrams("ahah"))).toEqual(["ha ha"]);
  expect(lines(lexicon.anagrams(sorted("newyork")))).toEqual(["New York"]);
});

it("starts each set with the fixed words", () => {
  expect(lines(lexicon.anagrams("dormitory", { with: ["dirty"] }))).toEqual(["dirty room", "dirty moor"]);
  expect(lines(lexicon.anagrams("dormitory", { with: ["dirty"], maxWords: 1 }))).toEqual([]);
  expect(lines(lexicon.anagrams("dormitory", { with: ["dirty", "moor"] }))).toEqual(["dirty moor"]);
});

it.each([
  ["dormitory", { with: ["tidy", "try"] }, 'too few of "t"'],
  ["!!!", {}, "no letters"],
  ["ab?c", {}, "For blanks"],
  ["a".repeat(101), {}, "limit is 100"],
  ["room", { maxWords: 21 }, "1 to 20"],
])("refuses %s with %j", (phrase, options, message) => {
  expect(() => lexicon.anagrams(phrase, options)).toThrow(message);
});
