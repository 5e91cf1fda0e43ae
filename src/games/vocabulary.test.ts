import { expect, test } from "vitest";
import { hangmanWords, wordleVocabulary } from "../library/words.ts";
import { Letters } from "../words/letters.ts";
import { WordList } from "../words/word-list.ts";

const words = Array.from({ length: 20_000 }, (_, n) => [...String(n + 1e4)].map((d) => "abcdefghij"[d]).join(""));

test("words with the same tiles are one answer, spelled as the commonest, and a slur is only a guess", () => {
  const entries = [
    { word: "cote", score: 10 },
    { word: "côté", score: 90 },
    { word: "slur", score: 99, offensive: true },
    { word: "r2d2", score: 99 },
    { word: "table", score: 99 },
  ];
  expect(wordleVocabulary(entries, 4, new Letters("fr"))).toEqual({
    answers: ["côté"],
    guesses: ["cote", "côté", "slur"],
  });
});

test("the tail of a frequency list is never the secret, but an unscored list is played whole", () => {
  const scored = words.map((word, rank) => ({ word, score: -rank }));
  expect(wordleVocabulary(scored, 5, new Letters())).toEqual({ answers: words.slice(0, 2500), guesses: words });
  expect(hangmanWords(scored)).toEqual(words.slice(0, 15_000));
  expect(hangmanWords(WordList.of([...words, "1984"]))).toEqual(words);
});

test("a dictionary's names are never the secret, but a spelling list's and German nouns are", () => {
  const dictionary = WordList.of(["Wednesday", ...words]);
  expect(hangmanWords(dictionary)).not.toContain("Wednesday");
  expect(hangmanWords(dictionary, new Letters("de"))).toContain("Wednesday");
  expect(hangmanWords(WordList.of(["Wednesday", "because", "friend"]))).toContain("Wednesday");
});
