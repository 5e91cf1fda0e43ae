import { expect, it } from "vitest";
import { blankOut } from "../words/blank-out.ts";
import { dictation, spellingMarker } from "./spelling-test.ts";

const markerFor = (lang, ...words) => spellingMarker({ lang, words: words.map((word) => ({ word, hint: "" })) });

it.each([
  ["because", " Because ", true],
  ["because", "becuase", false],
  ["Wednesday", "wednesday", false],
  ["Wednesday", "WEDNESDAY", true],
  ["couldn’t", "couldn't", true],
  ["couldn’t", "couldnt", false],
  ["café", "cafe", false],
])("marks %s typed as %j", (word, typed, isRight) => {
  expect(markerFor("en", "because", word)(typed, word)).toBe(isRight);
});

it("asks for no capital where every word has one", () => {
  expect(markerFor("en", "Because", "Friend")("friend", "Friend")).toBe(true);
});

it("takes a noun with or without its article, but not with another", () => {
  const mark = markerFor("fr", "la maison");
  expect(["la maison", "maison", "le maison"].map((typed) => mark(typed, "la maison"))).toEqual([true, true, false]);
});

it("reads out a hint only if it is a sentence with the word in it", () => {
  expect(dictation({ word: "their", hint: "It is ____ dog." })).toBe("their. It is their dog. their.");
  const say = (word, sentence, noun) => dictation({ word, hint: blankOut(sentence, word) }, noun);
  expect(say("ice cream", "We ate ice cream.")).toBe("ice cream. We ate ice cream. ice cream.");
  expect(say("ice cream", "We ate ____.")).toBe("ice cream. We ate ice cream. ice cream.");
  expect(say("couldn’t", "He couldn't come.")).toBe("couldn’t. He couldn’t come. couldn’t.");
  expect(say("la maison", "Voici ma maison.", "maison")).toBe("la maison. Voici ma maison. la maison.");
  expect(dictation({ word: "owl", hint: "a night bird" })).toBe("owl.");
});
