import { expect, test } from "vitest";
import { KINDS, kindBySpelling } from "./entry.ts";
import { Lines } from "./lines.ts";
import { WordList } from "./word-list.ts";

const builtIn = new WordList(Lines.of(["café", "house", "ice rink", "Oslo"]), {
  scores: [55, 95, 40, 60],
  kinds: Uint8Array.from(["word", "word", "phrase", "name"], (kind) => KINDS.indexOf(kind)),
});
const scored = (scores) => WordList.of(Object.entries(scores).map(([word, score]) => ({ word, score })));

test.each([
  ["word", ["cat", "café", "猫"]],
  ["phrase", ["ice cream", "yo-yo", "can't", "I see", "French fries"]],
  ["name", ["Oslo", "New York", "Joan of Arc", "O'Hara"]],
  ["abbreviation", ["NASA", "MBAs", "etc.", "a.m."]],
])("tells a %s by its spelling", (kind, words) => {
  expect(words.map(kindBySpelling)).toEqual(words.map(() => kind));
});

test("capitals mark an abbreviation only in a list that has small letters too", () => {
  expect([WordList.of(["CAT"]).kind(0), WordList.of(["CAT", "dog"]).kind(0)]).toEqual(["word", "abbreviation"]);
});

test.each([0, 1])("a user's scores win a merge, and her grid forms meet their phrases (order %i)", (order) => {
  const lists = [scored({ HOUSE: 1, ICERINK: 60, ZORB: 30 }), builtIn];
  expect([...WordList.merge(order ? lists.reverse() : lists)]).toEqual(
    expect.arrayContaining([
      { word: "ice rink", score: 60, kind: "phrase", own: true },
      { word: "Oslo", score: 60, kind: "name" },
      { word: "ZORB", score: 30, kind: "word", own: true },
      { word: "house", score: 1, kind: "word", own: true },
    ]),
  );
  expect(WordList.merge(lists).size).toBe(5);
});

test.each([0, 1])("a grid form takes over every built-in spelling of its letters (order %i)", (order) => {
  const both = new WordList(Lines.of(["ice cream", "icecream"]), { scores: [62, 20], kinds: Uint8Array.of(1, 0) });
  const lists = [scored({ ICECREAM: 1, ZORB: 60 }), both];
  expect([...WordList.merge(order ? lists.reverse() : lists)].filter(({ word }) => word !== "ZORB")).toEqual([
    { word: "ice cream", score: 1, kind: "phrase", own: true },
  ]);
});

test("a list without scores leaves a common word its score", () => {
  expect(WordList.merge([WordList.of(["house"]), builtIn]).entry(0).score).toBe(95);
});

test("a ban goes by letters alone", () => {
  expect([...builtIn.without(WordList.of(["CAFE", "ICERINK", "oslo", "zorb"]))]).toEqual([
    { word: "house", score: 95, kind: "word" },
  ]);
});
