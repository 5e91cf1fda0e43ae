import { expect, it } from "vitest";
import { readCollection } from "./reading.ts";

let version = 0;

// Each list is as version 0.1.0 stored it, with the number of words that it found.
it.each([
  ["OREO;50\nEPEE;40", ["OREO", "EPEE"]],
  ["perro\tdog\ngato\tcat", ["perro", "gato"]],
  ["New York\ncat\ndog", ["New York", "cat", "dog"]],
  ["cat dog hen owl\nfox bear wolf deer", ["cat dog hen owl", "fox bear wolf deer"]],
])("opens %j with the words that it had", async (text, words) => {
  const lists = [{ name: "Your text", file: new Blob([text]), prose: false, count: words.length }];
  expect((await readCollection({ version: ++version, lists, lang: "en" })).words()).toEqual(words);
});
