// Random queries of every form against a plain scan that shares no code with the index.
import fc from "fast-check";
import { expect, it } from "vitest";
import { Lexicon } from "../lexicon.ts";

const letter = fc.constantFrom(..."abce");
const text = (minLength, maxLength) => fc.string({ unit: letter, minLength, maxLength });
const entry = fc.oneof(
  { arbitrary: text(1, 6), weight: 4 },
  fc.tuple(text(1, 3), fc.constantFrom(" ", "-", "'"), text(1, 3)).map((parts) => parts.join("")),
);
const list = fc.uniqueArray(entry, { minLength: 30, maxLength: 150, size: "max" });
const bare = (word) => word.replace(/[ '-]/g, "");
const copies = (letters, letter) => [...letters].filter((other) => other === letter).length;

const CLASSES = { "?": "abce", "@": "ae", "#": "bc", "[a-c]": "abc", "[^b]": "ace", "[!ae]": "bc", z: "" };
const square = fc.oneof(
  letter,
  fc.constantFrom("?", "*", "*"),
  fc.constantFrom(...Object.keys(CLASSES), "1", "2", "-"),
);
const squares = fc.array(square, { minLength: 1, maxLength: 5 });

/** The fewest squares that must change for the word to fit. */
function changes(pattern, word, at = 0, digits = {}) {
  const letters = bare(word);
  const [first, ...rest] = pattern;
  if (first === undefined) return at === letters.length ? 0 : Infinity;
  if (first === "-")
    return /[ -]/.test(word) && word.search(/[ -]/) === at ? changes(rest, word, at, digits) : Infinity;
  if (at === letters.length && first !== "*") return Infinity;
  if (first === "*") {
    return Math.min(
      changes(rest, word, at, digits),
      at < letters.length ? changes(pattern, word, at + 1, digits) : Infinity,
    );
  }
  if (!/\d/.test(first))
    return Number(!(CLASSES[first] ?? first).includes(letters[at])) + changes(rest, word, at + 1, digits);
  const fits = first in digits ? digits[first] === letters[at] : !Object.values(digits).includes(letters[at]);
  const kept = fits ? changes(rest, word, at + 1, { ...digits, [first]: letters[at] }) : Infinity;
  return Math.min(kept, 1 + changes(rest, word, at + 1, digits));
}

function fitsRack(rack, word, whole) {
  const [letters, tiles] = [bare(word), rack.replace(/[?*]/g, "")];
  const shared = [..."abce"].reduce((sum, each) => sum + Math.min(copies(letters, each), copies(tiles, each)), 0);
  const size = tiles.length + copies(rack, "?");
  if (rack.includes("*")) return shared === tiles.length && letters.length >= size;
  return letters.length - shared <= copies(rack, "?") && (!whole || letters.length === size);
}

const rack = fc.oneof(
  { arbitrary: fc.string({ unit: fc.constantFrom(..."aabbce??*"), minLength: 1, maxLength: 6 }), weight: 3 },
  // A long rack is matched in another way.
  fc.string({ unit: fc.constantFrom(..."aaaabbczzzzzzz?"), minLength: 15, maxLength: 18 }),
);
const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    squares.map((pattern) => ({ text: pattern.join(""), test: (word) => changes(pattern, word) === 0 })),
    squares.map((pattern) => ({ text: `%${pattern.join("")}`, test: (word) => changes(pattern, word) === 1 })),
    rack.map((tiles) => ({ text: `/${tiles}`, test: (word) => fitsRack(tiles, word, true) })),
    fc.tuple(squares, rack).map(([pattern, tiles]) => ({
      text: `${pattern.join("")}/${tiles}`,
      test: (word) => changes(pattern, word) === 0 && fitsRack(tiles, word, false),
    })),
    tie("term").map((a) => ({ text: `~${a.text}`, test: (word) => a.test([...word].reverse().join("")) })),
    tie("term").map((a) => ({ text: `!${a.text}`, test: (word) => !a.test(word) })),
    fc
      .tuple(tie("term"), tie("term"))
      .map(([a, b]) => ({ text: `(${a.text} & ${b.text})`, test: (word) => a.test(word) && b.test(word) })),
    fc
      .tuple(tie("term"), tie("term"))
      .map(([a, b]) => ({ text: `(${a.text}|${b.text})`, test: (word) => a.test(word) || b.test(word) })),
  ),
}));

const prefix = fc.constantFrom(["", 0, 9], ["", 0, 9], ["3:", 3, 3], ["2-4:", 2, 4], ["4-: ", 4, 9]);
const enumeration = fc.constantFrom(
  ["", /./],
  ["", /./],
  [" (2,2)", /^.. ..$/],
  [" (1-2)", /^.-..$/],
  [" (3)", /^(\w'?){3}$/],
);
const query = fc.tuple(prefix, term, enumeration).map(([[before, least, most], { text, test }, [after, shape]]) => ({
  text: before + text + after,
  test: (word) => bare(word).length >= least && bare(word).length <= most && shape.test(word) && test(word),
}));

const found = (words, text, options) =>
  Lexicon.fromWords(words)
    .find(text, options)
    .map(({ word }) => word);

it("matches as a plain scan does", () => {
  fc.assert(
    fc.property(list, query, text(0, 1), (words, { text, test }, not) => {
      expect(found(words, text, { not })).toEqual(words.filter((word) => test(word) && !(not && word.includes(not))));
    }),
    { numRuns: 1500 },
  );
});

it("applies Hangman's rule as a plain scan does", () => {
  fc.assert(
    fc.property(list, fc.string({ unit: fc.constantFrom(..."ab__"), minLength: 1, maxLength: 5 }), (words, pattern) => {
      const shown = (word) => bare(word).replace(/./g, (each) => (pattern.includes(each) ? each : "_"));
      expect(found(words, pattern, { hangman: true })).toEqual(words.filter((word) => shown(word) === pattern));
    }),
  );
});

it("finds hidden words as a plain scan does", () => {
  fc.assert(
    fc.property(list, text(0, 20), (words, hiddenIn) => {
      const both = `${hiddenIn} ${[...hiddenIn].reverse().join("")}`;
      expect(found(words, "*", { hiddenIn, sort: "file" })).toEqual(words.filter((word) => both.includes(bare(word))));
    }),
  );
});

it("joins the same pairs as trying them all does", () => {
  fc.assert(
    fc.property(fc.uniqueArray(text(1, 4), { minLength: 5, maxLength: 20 }), query, (words, { text, test }) => {
      const real = words.filter(test);
      const pairs = words
        .flatMap((a) => words.map((b) => `${a} ${b}`))
        .filter((pair) => test(pair) && !real.includes(bare(pair)));
      expect(found(words, text, { join: true }).sort()).toEqual([...real, ...pairs].sort());
    }),
    { numRuns: 400 },
  );
});

it("matches alternatives as a regular expression does", () => {
  const plain = fc.string({ unit: fc.constantFrom(..."abce?*"), maxLength: 2 });
  const group = fc.array(plain, { minLength: 2, maxLength: 3 }).map((options) => `(${options.join("|")})`);
  fc.assert(
    fc.property(list, fc.tuple(plain, group, plain, fc.oneof(group, plain)), (words, pieces) => {
      const shape = new RegExp(`^${pieces.join("").replaceAll("?", ".").replaceAll("*", ".*")}$`);
      expect(found(words, pieces.join(""))).toEqual(words.filter((word) => shape.test(bare(word))));
    }),
  );
});

it.each([
  ["1 2 3 10 11 2", "tenure"],
  ["26 12 26", "dad did"],
  ["10 a 10", "dad"],
  ["12 21", "no on"],
])("reads the numbers of %s", (text, expected) => {
  expect(found(["decade", "double", "tenure", "dad", "did", "dab", "at", "no on"], text).join(" ")).toBe(expected);
});

it("refuses a codeword's number past 26, and too many alternatives", () => {
  expect(() => found(["a"], "1 2 27")).toThrow("from 1 to 26");
  expect(() => found(["a"], "(a|b)".repeat(9))).toThrow("at most 256 ways");
});
