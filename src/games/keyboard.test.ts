import { expect, test } from "vitest";
import { Letters } from "../words/letters.ts";
import { Hangman } from "./hangman/hangman.ts";
import { keyboardRows, touchKeyboardRows } from "./keyboard.ts";

const keysFor = (lang, answer, listed = "") =>
  touchKeyboardRows(new Hangman({ lang, answer }), [...listed]).map((row) => row.join(""));

test.each([
  // The language, two secrets, and the letters of the list that they come from.
  ["da", "bord", "rødgrød", ""],
  ["pl", "dom", "żółć", ""],
  ["uk", "мама", "їжак", ""],
  ["es", "gato", "niño", ""],
  ["is", "hestur", "þjóð", "hesturþjóð"],
  ["hu", "alma", "körte", ""],
  ["en", "мама", "їжак", "маїжк"],
])("the keys in %s are the same for %s and %s, and can spell both", (lang, plain, marked, listed) => {
  const keys = keysFor(lang, plain, new Letters(lang).key(listed));
  expect(keysFor(lang, marked, new Letters(lang).key(listed))).toEqual(keys);
  expect(new Letters(lang).of(plain + marked).filter((letter) => !keys.join("").includes(letter))).toEqual([]);
  expect(keys.join("")).not.toMatch(/[ĸѡ]/);
});

test("a secret with no list and no layout can still be typed, unless its script has thousands of characters", () => {
  expect(keysFor("he", "שלום").join("")).toContain("א");
  expect(keysFor("zh", "你好")).toEqual([]);
});

test("a terminal shows a letter beyond the layout only once it has been tried", () => {
  const game = new Hangman({ answer: "їжак" });
  expect(keyboardRows(game).flat()).not.toContain("є");
  game.guess("є");
  expect(keyboardRows(game).flat()).toContain("є");
});
