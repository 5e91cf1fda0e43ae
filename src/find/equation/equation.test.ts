// Random equations against plain loops that share no code with the search.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import wordListPath from "word-list";
import { Lexicon } from "../lexicon.ts";
import { EquationSearch, solveEquation } from "./equation.ts";

const reverse = (text) => [...text].reverse().join("");
const SHAPES = { a: /^a$/, b: /^b$/, "?": /^.$/, "#": /^[bc]$/, "[^b]": /^[ac]$/, "*": /^/, "(a|bc|)": /^(a|bc|)$/ };
const CONSTRAINTS = {
  "|A|=2": ({ A }) => A.length === 2,
  "|B|=1-2": ({ B }) => B.length <= 2,
  "|C|>1": ({ C }) => C.length > 1,
  "|AB|=3": ({ A, B }) => (A + B).length === 3,
  "|ACC|=4-5": ({ A, C }) => [4, 5].includes((A + C + C).length),
  "|ABC|>8": ({ A, B, C }) => (A + B + C).length > 8,
  "|A|=|B|": ({ A, B }) => A.length === B.length,
  "|B|<|C|": ({ B, C }) => B.length < C.length,
  "|C|>=|AA|": ({ A, C }) => C.length >= 2 * A.length,
  "|A|<=2": ({ A }) => A.length <= 2,
  "!=AB": ({ A, B }) => A !== B,
  "!=ABC": ({ A, B, C }) => new Set([A, B, C]).size === 3,
  "A=(1-3:a*)": ({ A }) => /^a.{0,2}$/.test(A),
  "B=(ab*|*c)": ({ B }) => /^ab|c$/.test(B),
  "C=(!*a*)": ({ C }) => !C.includes("a"),
  "B=(/ab)": ({ B }) => B === "ab" || B === "ba",
};

/** Every set of values that extends `values` and makes the tokens spell the word. */
function splits([token, ...rest], word, values) {
  if (token === undefined) return word === "" ? [values] : [];
  return Array.from({ length: word.length + 1 }, (_, size) => {
    const [head, tail] = [word.slice(0, size), word.slice(size)];
    if (token in SHAPES) return SHAPES[token].test(head) ? splits(rest, tail, values) : [];
    const [name, value] = [token.at(-1), token[0] === "~" ? reverse(head) : head];
    return size > 0 && (values[name] ?? value) === value ? splits(rest, tail, { ...values, [name]: value }) : [];
  }).flat();
}

function plainSolutions([pattern, ...rest], words, isValid, options = [{}]) {
  if (!pattern) return options.some(isValid) ? [[]] : [];
  return words.flatMap((word) => {
    const next = options.flatMap((values) => splits(pattern, word, values));
    return next.length > 0 ? plainSolutions(rest, words, isValid, next).map((tuple) => [word, ...tuple]) : [];
  });
}

const variable = fc.constantFrom("A", "A", "B", "B", "C", "~A", "~B");
const token = fc.oneof(variable, variable, fc.constantFrom(...Object.keys(SHAPES)));
const pattern = fc.array(token, { minLength: 1, maxLength: 4 });
const word = fc.string({ unit: fc.constantFrom(..."aabc"), minLength: 1, maxLength: 6 });

it.each([
  { most: 3, size: 12, numRuns: 400 },
  // Enough words for several bands.
  { most: 2, size: 140, numRuns: 25 },
])("solves up to $most patterns on $size words as plain loops do", { timeout: 60_000 }, ({ most, size, numRuns }) => {
  fc.assert(
    fc.property(
      fc.uniqueArray(word, { minLength: size, maxLength: size }),
      fc.array(pattern, { minLength: 1, maxLength: most }),
      fc.subarray(Object.keys(CONSTRAINTS), { maxLength: 3 }),
      (words, patterns, chosen) => {
        const text = patterns.map((tokens) => tokens.join("")).join(";");
        const constraints = chosen.filter((each) => each.match(/[A-C]/g).every((name) => text.includes(name)));
        const isValid = (values) => constraints.every((each) => CONSTRAINTS[each](values));
        const lexicon = Lexicon.fromWords(words.map((word, at) => ({ word, score: at })));
        const found = [...solveEquation(lexicon, [text, ...constraints].join(";"))];
        const expected = plainSolutions(patterns, words, isValid);
        expect(found.map((each) => each.words.join()).sort()).toEqual(expected.map(String).sort());

        const rarest = found.map((each) => Math.min(...each.words.map((word) => words.indexOf(word))));
        expect(rarest).toEqual(rarest.toSorted((a, b) => b - a));
        for (const { words, variables, parts } of found.slice(0, 20)) {
          expect(parts.map((each) => each.join(""))).toEqual(words);
          expect(isValid(variables)).toBe(true);
          expect(words.every((word, at) => splits(patterns[at], word, variables).length > 0)).toBe(true);
        }
      },
    ),
    { numRuns },
  );
});

describe("on a large list", { timeout: 60_000 }, () => {
  const lexicon = Lexicon.fromWords(readFileSync(wordListPath, "utf8").split("\n"));

  it.each([
    ["A~A", 37],
    ["AB;BA;|A|=3;|B|=4", 65],
    ["AB;AupB", 181],
    ["AkB;AlB", 600],
  ])("finds every solution of %s", (equation, count) => {
    expect([...solveEquation(lexicon, equation)]).toHaveLength(count);
  });

  it("gives the first of endless solutions", () => {
    expect([...solveEquation(lexicon, "A;B;C;D", { limit: 3 })]).toHaveLength(3);
  });

  /** The first solution, or none, if the search comes to it within a few stretches of work. */
  function firstOf(equation) {
    let stretches = 0;
    for (const [first] of new EquationSearch(lexicon, equation, {}).batches()) {
      if (first) return first.words;
      expect(++stretches).toBeLessThan(10);
    }
  }

  it("does not try every word for patterns that only a sum ties together", () => {
    expect(firstOf("A;B;C;|ABC|=60").join("")).toHaveLength(60);
    expect(firstOf("A;B;C;|ABC|=200")).toBeUndefined();
  });

  it("ends when a part that stands alone has no solution", () => {
    expect(firstOf("A;B;C;D;DeDeD")).toBeUndefined();
  });
});

const solve = (words, equation) => [...solveEquation(Lexicon.fromWords(words), equation)];

it("splits phrases and accented entries by their letters, and counts a spelling once", () => {
  expect(solve(["Take-over", "overtaké", "take over"], "AB;BA;A=(t*)")).toEqual([
    {
      words: ["take over", "overtaké"],
      variables: { A: "take", B: "over" },
      parts: [
        ["take", "over"],
        ["over", "take"],
      ],
    },
  ]);
});

it("takes a length and an anagram on a pattern", () => {
  expect(solve(["stop", "tops", "top", "stops"], "A/opst;3:A;4:As;/post").map(({ words }) => words.join(" "))).toEqual([
    "top top tops stop",
    "top top tops tops",
  ]);
});

it("does not try every placement of runs and free variables", () => {
  const long = "a".repeat(200);
  expect(solve([`b${long}c`], "Z*a*a*a*a*a*a*a*a*Z;|Z|=1")).toEqual([]);
  expect(solve([long], "ABCDEFGHIJKL;?*")).toHaveLength(1);
});

it.each([
  ["AB;B[A", "Bad equation at column 7"],
  ["AB;|C|=2", "column 5: C is in no pattern"],
  ["A;A=(xB)", "column 7: a variable cannot stand in"],
  ["AB;|A|=|C|", "column 9: C is in no pattern"],
  ["AB;|AB|>|A|", "column 10: A is on both sides"],
  ["A1", "no codeword digits"],
  ["A-B", "column 2: an equation has no word breaks"],
  ["A;;B", /expected (?!.*"-")/],
  ["", "column 1: expected"],
])("refuses %j", (equation, message) => {
  expect(() => solveEquation(Lexicon.fromWords(["a"]), equation)).toThrow(message);
});
