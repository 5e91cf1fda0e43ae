// Whatever is typed, the finder gives a result or a WordwrightError. WORDWRIGHT_TEST_SEED chooses other inputs.
import fc from "fast-check";
import { expect, it } from "vitest";
import { WordwrightError } from "../base/errors.ts";
import { solveEquation } from "./equation/equation.ts";
import { Lexicon } from "./lexicon.ts";
import { lettersBySquare, rackReader } from "./matches.ts";
import { OwnDefinitions } from "./meaning/own-definitions.ts";
import { Pronunciations } from "./pronunciations.ts";

const lexicon = Lexicon.fromWords(["a", "ab", "ba", "abba", "bee", "a bee", "ab-e", "R2D2", "cœur", "Émile"]);
const sounds = new Pronunciations(["a AH0", "a EY1", "bee B IY1", "be B IY1", "sea S IY1"]);
const solve = (equation) => [...solveEquation(lexicon, equation, { limit: 50 })];

const ODD = ["é", "ß", "İ", "\u0301", "😀", "\ud800", "\0", "\n", "…", "’", "ﬃ", "\\", "\x1b[31m", "9".repeat(20)];
const QUERY = [..."abe??**@#12/~%!&|()[]^-:, ", "3:", "2-4:", "(1,3)", " & ", "[a-f]", "(b|ee)", " 12 "];
const EQUATION = [..."AABBC~;;;ab?*#|=<>!()/", ";|A|=1", ";|A|<|B|", ";!=AB", ";A=(", ";|AB|>", "3:", "(a|b)"];
const WORDS = ["a", "bee", " ", " ", "?", "___", '"', "'s", "(", "constructor"];

it.each([
  ["a query", QUERY, (text) => [lettersBySquare(text, lexicon.find(text)), rackReader(text)?.("abba")]],
  ["a query with joined words", QUERY, (text) => lexicon.find(text, { join: true, hangman: true })],
  ["an equation", EQUATION, solve],
  ["an anagram", WORDS, (text) => lexicon.anagrams(text).next()],
  ["a text to look in", WORDS, (text) => lexicon.find("*", { hiddenIn: text, not: text.slice(0, 1) })],
  ["a clue", WORDS, (text) => lexicon.find("*", { means: new OwnDefinitions(text) })],
  ["a rhyme", WORDS, (text) => lexicon.find("*", { where: sounds.rhymesWith(text) })],
  ["a homophone", WORDS, (text) => lexicon.find("*", { where: sounds.soundsLike(text) })],
])("takes any text as %s", (_, pieces, search) => {
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 12 }, fc.constantFrom(...ODD));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 10 }), (text) => {
      try {
        search(text);
      } catch (error) {
        expect(error).toBeInstanceOf(WordwrightError);
        expect(error.message.replaceAll("\n", "")).not.toMatch(/undefined|NaN|\p{Cc}/u);
      }
    }),
    { numRuns: 500 },
  );
});

it.each([
  ["nesting", 32, (n) => lexicon.find(`${"(".repeat(n)}a${")".repeat(n)}`)],
  ["negation", 32, (n) => lexicon.find(`${"!".repeat(n)}a`)],
  ["joined patterns", 64, (n) => lexicon.find(Array(n).fill("a").join("|"))],
  ["a query's length", 1000, (n) => lexicon.find("*".repeat(n))],
  ["a plain query's length", 200_000, (n) => lexicon.find("?".repeat(n))],
  ["combined alternatives", 256, (n) => lexicon.find(`${"(a|b)".repeat(7)}(a|b${"|c".repeat(n - 256)})`)],
  ["codeword numbers", 26, (n) => lexicon.find(`1 2 ${n}`)],
  ["a text to look in", 10_000, (n) => lexicon.find("*", { hiddenIn: "a".repeat(n) })],
  ["a clue's words", 40, (n) => new OwnDefinitions("a ".repeat(n))],
  ["a clue's length", 500, (n) => new OwnDefinitions("a".repeat(n))],
  ["a sound's words", 20, (n) => sounds.soundsLike("a ".repeat(n))],
  ["an anagram's letters", 100, (n) => lexicon.anagrams("a".repeat(n)).next()],
  ["an anagram's words", 20, (n) => lexicon.anagrams("abba", { maxWords: n }).next()],
  ["an equation's length", 1000, (n) => solve("A".padEnd(n, "*"))],
  ["an equation's patterns", 10, (n) => solve(Array(n).fill("A").join(";"))],
  ["an equation's variables", 12, (n) => solve("ABCDEFGHIJKLM".slice(0, n))],
])("has a limit on %s", (_, limit, search) => {
  expect(() => search(limit)).not.toThrow();
  expect(() => search(limit + 1)).toThrow(`${limit}`);
});
