// Slow and plain counterparts of the Wordle solver, built only on the game's own rules.
import { expect } from "vitest";
import { groupBy } from "../../src/base/groups.ts";
import { GameStatus } from "../../src/games/game.ts";
import { markLetters } from "../../src/games/marks.ts";
import { findBreach } from "../../src/games/wordle/difficulty.ts";
import { Wordle } from "../../src/games/wordle/wordle.ts";

export const clueFor = (guess, answer) => `${guess}=${markLetters([...guess], [...answer]).join("")}`;

/**
 * Tries every strategy, except those that cost too much even if each later guess tells all answers apart. `best` and
 * `after` give the least sum of weight times guesses, or `Infinity` where no strategy wins every answer.
 */
export function bruteForce(difficulty, weightOf = (_word) => 1) {
  const remember = (compute) => {
    const known = new Map();
    return (key, ...args) => known.get(key) ?? known.set(key, compute(...args)).get(key);
  };
  const marksAgainst = remember(() => remember(clueFor));
  const sum = (words) => words.reduce((total, word) => total + weightOf(word), 0);
  const atLeast = (group) => 2 * sum(group) - Math.max(...group.map(weightOf));
  const legalAfter = remember((allowed, guess, answer) => {
    const clue = { letters: [...guess], marks: markLetters([...guess], [...answer]) };
    const legal = allowed.filter((word) => !findBreach([...word], clue, difficulty));
    return legal.length === allowed.length ? allowed : legal;
  });
  const ids = new Map();
  const idOf = (list) => ids.get(list) ?? ids.set(list, ids.size).get(list);

  function after(guess, answers, allowed, turns, ceiling = Infinity) {
    const clueOf = (answer) => marksAgainst(guess)(answer, guess, answer);
    const groups = [...groupBy(answers, clueOf).values()].filter(([first]) => first !== guess);
    let total = groups.reduce((bound, group) => bound + atLeast(group), sum(answers));
    for (const group of groups) {
      if (total >= ceiling) break;
      const legal =
        difficulty === "normal"
          ? allowed
          : legalAfter(`${idOf(allowed)} ${clueOf(group[0])}`, allowed, guess, group[0]);
      total += best(group, legal, turns - 1) - atLeast(group);
    }
    return total;
  }
  const search = remember((answers, allowed, turns) => {
    let least = Infinity;
    for (const guess of [...answers, ...allowed]) {
      if (least > atLeast(answers)) least = Math.min(least, after(guess, answers, allowed, turns, least));
    }
    return least;
  });
  function best(answers, allowed, turns) {
    if (turns === 0 || (turns === 1 && answers.length > 1)) return Infinity;
    if (answers.length <= 2) return atLeast(answers);
    return search(`${answers} ${idOf(allowed)} ${turns}`, answers, allowed, turns);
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
