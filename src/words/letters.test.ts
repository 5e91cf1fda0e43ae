import fc from "fast-check";
import { expect, it } from "vitest";
import { graphemes } from "../base/graphemes.ts";
import { WordIndex } from "./index/word-index.ts";
import { Letters } from "./letters.ts";
import { Lines } from "./lines.ts";

it.each([
  ["en", "Benito Juárez", "benitojuarez"],
  ["en", "don’t Łódź Søren", "dontlodzsoren"],
  ["en", "ﬁancé R2-D2", "fiancer2d2"],
  ["en", "йод ёж 日本 が", "йодеж日本が"],
  ["fr", "Mère cœur ça", "merecoeurca"],
  ["de", "Straße STRAẞE schön", "strassestrasseschön"],
  ["es", "Niño canción", "niñocancion"],
  ["fi", "PÖYTÄ", "pöytä"],
  ["sv", "Åsa idé", "åsaide"],
  ["da", "Århus sø", "århussø"],
  ["tr", "IŞIK İçin kâğıt", "ışıkiçinkağıt"],
  ["el", "Λόγος ΛΟΓΟΣ", "λογοσλογοσ"],
  ["he", "לבנים מֶלֶךְ", "לבניממלכ"],
  ["vi", "Việt đường ẵ ý", "viêtđươngăy"],
  ["ru", "Йод ёлка", "йоделка"],
])("folds %s: %s", (lang, text, key) => {
  expect(new Letters(lang).of(text)).toEqual([...key]);
  expect(new Letters(lang).of(text.normalize("NFD"))).toEqual([...key]);
});

it("keeps a letter with its vowel sign on one tile", () => {
  expect(new Letters("hi").of("किताब")).toEqual(["कि", "ता", "ब"]);
});

it("capitalises by language", () => {
  expect(["i", "ı"].map((letter) => new Letters("tr").upper(letter))).toEqual(["İ", "I"]);
});

it.each(["french", "xx", "", "e n"])("refuses the language %j", (lang) => {
  expect(() => new Letters(lang)).toThrow("not a language code");
});

const awkward = fc.constantFrom(..."aIİßœéΣς -'\u0301\u0308\u200d\u212bकि्각\u1161😀🇫𝒜");

it("splits long text as the segmenter does", () => {
  fc.assert(
    fc.property(fc.string({ unit: awkward, maxLength: 700, size: "max" }), (text) => {
      expect(graphemes(text)).toEqual(
        Array.from(new Intl.Segmenter().segment(text.normalize()), ({ segment }) => segment),
      );
    }),
  );
});

it("indexes each word under its letters", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: awkward })), fc.constantFrom("en", "tr", "de"), (words, lang) => {
      const letters = new Letters(lang);
      const index = WordIndex.of(Lines.of(words), (character) => letters.fold(character));
      const indexed = words.map(() => []);
      for (const shelf of index.ofLengths(1, Infinity)) {
        for (const [row, id] of shelf.ids.entries())
          indexed[id] = Array.from(shelf.letters(row), (code) =>
            index.alphabet.letters.find((letter) => index.alphabet.code(letter) === code),
          );
      }
      expect(indexed).toEqual(words.map((word) => letters.of(word)));
    }),
    { numRuns: 300 },
  );
});
