import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import wordListPath from "word-list";
import { WordwrightError } from "../base/errors.ts";
import { WordList } from "../words/word-list.ts";
import { Lexicon } from "./lexicon.ts";
import { lettersBySquare, rackReader } from "./matches.ts";
import { WordHelper } from "./word-helper.ts";

const words = (lexicon, query, options = {}) => lexicon.find(query, options).map(({ word }) => word);

describe("queries", () => {
  const lexicon = Lexicon.fromWords(
    "these,those,ice cream,bone-head,high tide,level,desserts,crane,crone,brine,triangle,integral,Benito Juárez,can't,R2D2,cœur".split(
      ",",
    ),
  );

  it.each([
    ["th__e", ["these", "those"]],
    ["TH?.E", ["these", "those"]],
    ["t h _ _ e", ["these", "those"]],
    ["t…e", ["these", "those"]],
    ["i_e_r_a_", ["ice cream"]],
    ["i?? c????", ["ice cream"]],
    ["ic? ?????", ["ice cream"]],
    ["ic ??????", []],
    ["bone-h*", ["bone-head"]],
    ["* (4-4)", ["bone-head"]],
    ["* (4,4)", ["high tide"]],
    ["* (8)", ["desserts", "triangle", "integral"]],
    ["/amicerec (3,5)", ["ice cream"]],
    ["12321", ["level"]],
    ["(12321)", ["level"]],
    ["(3,5)", ["ice cream"]],
    ["(4-4)", ["bone-head"]],
    ["(8)", ["desserts", "triangle", "integral"]],
    ["%12341", ["these", "those", "level", "crane", "crone", "brine", "cœur"]],
    ["[bc]r[^a]ne", ["crone", "brine"]],
    ["[a-c]r[!io]ne", ["crane"]],
    ["#@#@#", ["level"]],
    ["~stressed", ["desserts"]],
    ["%crane", ["crone"]],
    ["t????g??/triangle", ["triangle"]],
    ["/relating", ["triangle", "integral"]],
    ["/zj*", ["Benito Juárez"]],
    ["benitojuarez", ["Benito Juárez"]],
    ["can’t", ["can't"]],
    ["r[2]d[0-9]", ["R2D2"]],
    ["coeur", ["cœur"]],
    ["9-:", ["Benito Juárez"]],
    ["th* & !*o* | level", ["these", "level"]],
    ["th* & !(*o* | level)", ["these"]],
  ])("%s", (query, expected) => expect(words(lexicon, query)).toEqual(expected));

  it("keeps a shown letter out of the blanks in Hangman", () => {
    expect(words(lexicon, "th__e", { hangman: true })).toEqual(["those"]);
  });

  it.each([
    ["", 0, "a letter or a wildcard"],
    ["ab[cd", 5, '"]"'],
    ["a$b", 1, "a letter or a wildcard"],
    ["(a | b", 6, '")"'],
    ["a & ", 4, "a letter or a wildcard"],
    ["/", 1, "a letter, ? or *"],
    ["[z-a]", 1, "forwards"],
    ["1 2 27 4", 4, "from 1 to 26"],
    ["9-7:*", 0, "shorter to the longer"],
  ])("puts a caret into %j", (query, column, expected) => {
    expect(() => lexicon.find(query)).toThrow(`\n  ${query}\n  ${" ".repeat(column)}^`);
    expect(() => lexicon.find(query)).toThrow(expected);
  });

  it("does not backtrack on a very long word", () => {
    const long = Lexicon.fromWords(["a".repeat(10_000)]);
    expect(long.find("*a*a*a*a*a*a*a*a*b")).toEqual([]);
    expect(long.find("*a*a*a*a*a*a*a*a*b*")).toEqual([]);
    expect(long.find("*1*1*1*1*1*1*1*1*2*")).toEqual([]);
    expect(long.find("*a*a*a*a*a*a*a*a*")).toHaveLength(1);
  });
});

describe("order and options", () => {
  const lexicon = Lexicon.fromWords([
    { word: "dog", score: 10 },
    { word: "Émile", score: 20 },
    { word: "blue", score: 90 },
    { word: "fez", score: 20 },
    { word: "slur", score: 5, offensive: true },
  ]);

  it.each([
    [{}, ["blue", "Émile", "fez", "dog"]],
    [{ sort: "alpha" }, ["blue", "dog", "Émile", "fez"]],
    [{ sort: "length" }, ["Émile", "blue", "fez", "dog"]],
    [{ sort: "file" }, ["dog", "Émile", "blue", "fez"]],
    [{ minScore: 20, limit: 2 }, ["blue", "Émile"]],
    [{ not: "É", offensive: true }, ["dog", "slur"]],
    [{ hiddenIn: "Ungodly, a café zone" }, ["fez", "dog"]],
    [{ hiddenIn: "A dog leaves the café zone" }, ["fez", "dog"]],
    [{ hiddenIn: "blue ungodly" }, ["dog", "blue"]],
    [{ kind: "name" }, ["Émile"]],
    [{ kind: ["word", "phrase"] }, ["blue", "fez", "dog"]],
  ])("%j", (options, expected) => expect(words(lexicon, "*", options)).toEqual(expected));

  it("counts the slurs that it hides", () => {
    expect(lexicon.search("s???")).toEqual({ count: 0, matches: [], hidden: 1 });
  });

  it("has a word whatever its case and accents", () => {
    expect(["EMILE", "d-o-g", "slur", "do", "doz", ""].map((word) => lexicon.has(word))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it("counts past the limit", () => expect(lexicon.search("*", { limit: 1 }).count).toBe(4));

  it("joins two words after the real entries, but never a slur", () => {
    expect(lexicon.find("blue*", { join: true }).map(({ word, madeUp }) => [word, madeUp])).toEqual([
      ["blue", undefined],
      ...["blue", "fez", "Émile", "dog"].map((word) => [`blue ${word}`, true]),
    ]);
  });

  it("counts the letters of the open squares", () => {
    const matches = Lexicon.fromWords(["cat", "cot", "cut", "cap"]).find("c??");
    const brief = ({ position, letters }) => `${position}: ${letters.map(({ letter, count }) => letter + count)}`;
    expect(lettersBySquare("c??", matches, lexicon.letters).map(brief)).toEqual(["2: a2,o1,u1", "3: t3,p1"]);
  });

  it("tells what the blanks became and what is left", () => {
    expect(rackReader("*/retains??", lexicon.letters)("treat")).toEqual({ blanks: "t", leftover: "ins?" });
  });
});

describe("arguments", () => {
  const lexicon = Lexicon.fromWords(["cat"]);

  it.each([
    [() => lexicon.find(/c.t/), 'The query must be a string such as "c?o??w??d", not this RegExp.'],
    [() => lexicon.search("c?t", { max: 1 }), 'has no option "max"'],
    [() => lexicon.find("c?t", { means: "pet" }), "loadDictionary"],
    [() => lexicon.find("c?t", { related: true }), "give a meaning"],
    [() => lexicon.find("c?t", { kind: "noun" }), "word, phrase, name"],
    [() => lexicon.has(1), "The word"],
    [() => lexicon.find("c?t", { limit: -1 }), '"limit"'],
    [() => lexicon.find("c?t", null), "an object of options"],
    [() => lexicon.anagrams(["act"]), "The phrase"],
    [() => lexicon.anagrams("act", { with: [1] }), '"with"'],
    [() => lexicon.candidates("3"), "The length"],
    [() => new Lexicon(["cat"]), "Lexicon.fromWords"],
    [() => Lexicon.fromWords("cat"), "A list of words"],
    [() => Lexicon.fromWords([null]), "Item 1"],
    [() => Lexicon.fromWords([], { language: "fr" }), 'has no option "language"'],
    [() => lettersBySquare("c?t", ["cat"]), "The matches"],
    [() => rackReader("/act")(3), "The word"],
    [() => new WordHelper("zz-zz-zz"), "language code"],
    [() => new WordHelper().setLength(-1), "The length"],
    [() => new WordHelper().place("a", 0), "The positions"],
  ])("%s", (call, message) => {
    expect(call).toThrow(WordwrightError);
    expect(call).toThrow(message);
  });

  it("takes a language by its code", () => {
    expect(new Lexicon(WordList.of(["pää"]), { lang: "fi" }).find("paa")).toEqual([]);
    expect(rackReader("*/pa??", { lang: "fi" })("pää").blanks).toBe("ää");
  });
});

describe("a candidate set", () => {
  it("holds the words that plain loops find", () => {
    const word = fc.stringMatching(/^[abc]{1,4}$/);
    const squares = fc.array(fc.constantFrom("a", "b", "z", undefined), { maxLength: 3 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { size: "large" }), squares, fc.nat(1), fc.nat(2), (all, shown, start, most) => {
        const lexicon = Lexicon.fromWords(all.map((word, score) => ({ word, score })));
        const set = lexicon.candidates(3, { minScore: 2 }).withLetters(shown, start).withAtMost(most, "c");
        const expected = all
          .slice(2)
          .filter((word) => word.length === 3 && start + shown.length <= 3 && word.split("c").length - 1 <= most)
          .filter((word) => shown.every((letter, at) => !letter || word[start + at] === letter));
        expect(set.entries().map(({ word }) => word)).toEqual(expected.toReversed());
        expect(set.size).toBe(expected.length);
        expect(set.lettersAt(1).get("b") ?? 0).toBe(expected.filter((word) => word[1] === "b").length);
        const { ids, codes } = set.spellings();
        expect([...ids].map((id) => all[id])).toEqual(expected);
        expect(String.fromCharCode(...codes)).toBe(expected.join(""));
      }),
    );
  });
});

describe("npm's word-list", () => {
  const lexicon = Lexicon.fromWords(readFileSync(wordListPath, "utf8").split("\n"));

  it("has the known counts", () => {
    expect(lexicon.find("*/retains??")).toHaveLength(21_341);
    expect(lexicon.find("/retains??")).toHaveLength(273);
    expect([...lexicon.anagrams("clinteastwoods", { minLength: 1 })]).toHaveLength(143_706);
  });
});
