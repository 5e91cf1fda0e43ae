import { describe, expect, test } from "vitest";
import { loadDictionary, loadEnglish } from "../../library/find.ts";
import { languageOf } from "../../library/platform.ts";
import { loadBlockList } from "../../library/words.ts";

const [dictionary, lexicon, blocked] = await Promise.all([loadDictionary(), loadEnglish(), loadBlockList()]);

describe("define", () => {
  test.each([
    ["tiger", "tiger", /feline/],
    ["TIGER", "tiger", /feline/],
    ["chess", "chess", /board game/],
    ["turkey", "turkey", /bird/],
    ["Turkey", "Turkey", /republic/],
    ["paris", "Paris", /capital/],
    ["café", "cafe", /restaurant/],
    [" Ice-Cream ", "ice cream", /dessert/],
    ["icecream", "icecream", /dessert/],
    ["cats", "cat", /feline/],
    ["hoped", "hope", /expect|wish|optimistic/],
    ["hopped", "hop", /jump/],
    ["went", "go", /move/],
    ["mice", "mouse", /rodent/],
    ["was", "be", /quality of being/],
    ["does", "do", /engage/],
    ["ate up", "eat up", /finish eating/],
    ["polar bears", "polar bear", /Arctic/],
    ["zyrian", "Zyrian", /language/],
    ["0", "0", /mathematical/],
  ])("%s leads with %s", (word, lemma, text) => {
    expect(dictionary.define(word)[0]).toMatchObject({ lemma, text: expect.stringMatching(text) });
  });

  test.each(["qzxv", "", " ", "?", "zzzzzz", "|", "кошка", "x".repeat(100_000)])(
    "knows no word like case %#",
    (word) => {
      expect(dictionary.define(word)).toEqual([]);
      expect(dictionary.hint(word)).toBeUndefined();
    },
  );

  test("keeps the senses of a form that is also a word", () => {
    expect(new Set(dictionary.define("saw").map(({ lemma }) => lemma))).toEqual(new Set(["saw", "see"]));
  });

  test("gives an innocent word no slur, as a sense or a synonym", () => {
    expect(dictionary.define("spade").filter(({ text }) => /offensive/.test(text))).toEqual([]);
    expect(dictionary.define("prostitute")[0].synonyms.filter((word) => blocked.has(word))).toEqual([]);
  });
});

describe("hint", () => {
  test.each([
    ["bear", /mammal/],
    ["teacher", /^a person whose occupation is ____$/],
    ["mice", /rodents/],
  ])("for %s", (word, hint) => {
    expect(dictionary.hint(word)).toMatch(hint);
  });

  test("every Hangman word has one, and none is long, gives its word away or is unfit for a class", async () => {
    const hangman = await languageOf().readLines("hangman");
    expect(hangman.filter((word) => !dictionary.hint(word))).toEqual([]);
    const answers = await Promise.all([4, 5, 6, 7].map((length) => languageOf().readLines(`answers-${length}`)));
    const faulty = [...hangman, ...answers.flat()].filter((word) => {
      const hint = dictionary.hint(word)?.toLowerCase() ?? "";
      const stem = word.length > 6 ? word.replace(/(?:e|y|er|ing|ion)$/, "") : word;
      return hint.length > 110 || hint.includes(stem) || hint.split(/[^a-z]+/).some((part) => blocked.has(part));
    });
    expect(faulty).toEqual([]);
  });
});

describe("meaning", () => {
  const find = (query, clue, limit) =>
    lexicon.find(query, { means: dictionary.meaning(clue), limit }).map(({ word }) => word);

  test.each([
    ["?e??n", "fruit", ["lemon", "melon"]],
    ["?e????", "fruits", ["lemons", "melons"]],
    ["????", "capital of Norway", ["Oslo"]],
    ["??????", "purchased", ["bought"]],
    ["????", "not difficult", ["easy"]],
    ["??????", "makes amends", ["atones"]],
  ])("%s with %s leads with %j", (query, clue, leaders) => {
    expect(find(query, clue, leaders.length)).toEqual(leaders);
  });

  test("is 0 for what is unrelated", () => {
    expect(dictionary.meaning("fruit")({ word: "begin", score: 100 })).toBe(0);
    expect(find("*", "qzxv", 5)).toEqual([]);
  });

  test("prefers the commoner word on any scale, but never to the meaning", () => {
    const means = dictionary.meaning("sour citrus fruit");
    const fits = [-5, 1, 50, 1e12].map((score) => means({ word: "LEMON", score }));
    expect(fits[0]).toBeGreaterThan(0);
    expect(fits).toEqual([...new Set(fits)].sort((a, b) => a - b));
    expect(fits[2]).toBeGreaterThan(means({ word: "ACORN", score: 1e12 }));
  });

  test.each([
    ["small dragon", "Small dragons of the north"],
    ["животное", "Домашнее животное"],
  ])("reads a list's own definition for %s", (clue, definition) => {
    const means = dictionary.meaning(clue);
    expect(means({ word: "zorp", score: 50, definition })).toBeGreaterThan(0);
    expect(means({ word: "zorp", score: 50, definition: "a hat" })).toBe(0);
  });

  test.each([
    ["?!", "bad-option"],
    ["cat ".repeat(41), "too-large"],
    ["x".repeat(501), "too-large"],
  ])("refuses case %#", (clue, code) => {
    expect(() => dictionary.meaning(clue)).toThrow(expect.objectContaining({ code }));
  });

  test.each(["of the", "not", "(a+ [b", "𝒜𐐀 猫", "x".repeat(500), "cat ".repeat(40)])("takes odd case %#", (clue) => {
    expect(dictionary.meaning(clue)({ word: "kitten", score: 50 })).toBeGreaterThanOrEqual(0);
  });
});
