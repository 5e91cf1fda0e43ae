import { expect, test } from "vitest";
import { Sitting } from "./sitting.ts";
import { Wordle } from "./wordle/wordle.ts";

test("a sitting counts each word that had a guess, and knows which to play again", () => {
  const sitting = new Sitting();
  expect(sitting.describeScore()).toBe("Final score: 0 of 0 is 0.00%");
  for (const [answer, ...guesses] of [["anvil"], ["bloke", "crane"], ["crumb", "crane"], ["bloke", "crane", "bloke"]]) {
    const game = new Wordle({ answer });
    for (const guess of guesses) game.guess(guess);
    game.giveUp();
    sitting.add(game);
  }
  expect(sitting.missed).toEqual(["crumb"]);
  expect([...sitting.describeGuesses(), sitting.describeScore()]).toEqual([
    "bloke: missed after 1 guess",
    "crumb: missed after 1 guess",
    "bloke: 2 guesses",
    "Average: 2.00 guesses a solved word",
    "Final score: 1 of 3 is 33.33%",
  ]);
});
