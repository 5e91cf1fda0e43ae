import { expect, it } from "vitest";
import { articleSplitter } from "./articles.ts";

it.each([
  [
    "fr",
    ["la maison", "l’école", "Le chien", "La Rochelle", "lapin"],
    ["la|maison", "l’|école", "Le|chien", "|La Rochelle", "|lapin"],
  ],
  ["de", ["der Hund", "Die Katze", "laufen"], ["der|Hund", "Die|Katze", "|laufen"]],
  ["en", ["la maison", "le chien", "vite"], ["la|maison", "le|chien", "|vite"]],
  ["en", ["die hard", "a lot", "cat", "dog", "owl"], ["|die hard", "|a lot", "|cat", "|dog", "|owl"]],
])("splits the articles of %s: %j", (lang, words, expected) => {
  const split = articleSplitter(
    words.map((word) => ({ word })),
    lang,
  );
  expect(words.map(split).map(({ article, noun }) => `${article}|${noun}`)).toEqual(expected);
});
