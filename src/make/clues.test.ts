import { expect, it } from "vitest";
import { cluesWithoutAnswers } from "./clues.ts";

it.each([
  ["ice cream", "a river of ice", "a river of ice"],
  ["ice cream", "colder than ice creams", "colder than ____ ____ [2 Down]"],
  ["ice cream", "colder than icecream", "colder than ____ [2 Down]"],
  ["ice cream", "ice, but no cream", "____ [2 Down], but no ____ [2 Down]"],
  ["to run", "it cannot run", "it cannot ____ [2 Down]"],
])("beside the answer %j, the hint %j becomes %j", (other, hint, clue) => {
  const words = [
    { word: "glacier", hint },
    { word: other, hint: "" },
  ];
  expect(cluesWithoutAnswers(words, () => "2 Down")[0]).toBe(clue);
});
