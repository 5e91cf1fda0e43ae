// Slow and plain counterparts of the Wordle solver, built only on the game's own rules.
import { expect } from "vitest";
import { groupBy } from "../../src/base/groups.ts";
import { GameStatus } from "../../src/games/game.ts";
import { markLetters } from "../../src/games/marks.ts";
import { findBreach } from "../../src/games/wordle/difficulty.ts";
import { Wordle } from "../../src/games/wordle/wordle.ts";

export const clueFor = (guess, answer) => `${guess}=${markLetters([...guess], [...answer]).join("")}`;

/** Tries every strategy. `best` and `after` give the least total, or `Infinity` where none wins every answer. */
export function bruteForce(difficulty) {
  const known = new Map();
  function after(guess, answers, allowed, turns) {
    let total = answers.length;
    for (const group of groupBy(answers, (answer) => clueFor(guess, answer)).values()) {
      const clue = { letters: [...guess], marks: markLetters([...guess], [...group[0]]) };
      const legal = allowed.filter((word) => !findBreach([...word], clue, difficulty));
      if (group[0] !== guess) total += best(group, legal, turns - 1);
    }
    return total;
  }
  function best(answers, allowed, turns) {
    if (turns === 0) return Infinity;
    if (answers.length === 1) return 1;
    const key = `${answers} ${allowed} ${turns}`;
    if (!known.has(key)) known.set(key, Math.min(...allowed.map((guess) => after(guess, answers, allowed, turns))));
    return known.get(key);
  }
  return { best, after };
}

/** Plays each line of a tree as a real game, checks that the lines form one strategy, and gives their total. */
export function replay(tree, { answers, allowed, difficulty, maxGuesses = 6, played = [] }) {
  const words = { answers, guesses: allowed };
  const choices = new Map();
  for (const line of tree) {
    const answer = line.at(-1);
    const game = new Wordle({ answer, words, difficulty, maxGuesses });
    let seen = "";
    for (const guess of [...played, ...line]) {
      expect(choices.get(seen) ?? guess).toBe(guess);
      choices.set(seen, guess);
      game.guess(guess);
      seen += clueFor(guess, answer);
    }
    expect([game.status, game.turns.length], line.join(" ")).toEqual([GameStatus.Won, played.length + line.length]);
  }
  return tree.flat().length;
}
