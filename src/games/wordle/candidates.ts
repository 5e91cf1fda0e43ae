// Which words count as still possible. Any accepted word might be the answer, but most are too rare to be worth
// counting until the likelier ones are ruled out. Hints, advice and reviews all follow this one rule.
import type { Wordle } from "./wordle.ts";

/** A built-in word of this weight or more is likely: it is a candidate whenever it fits. */
export const LIKELY_WEIGHT = 100;
/** The weight of an accepted word that has none listed. */
export const LEAST_WEIGHT = 1;
const FAIR_CHANCE = 0.02;

/** The weight from which a rare word is a candidate, given the greatest and the total weight of the words that fit. */
export function fairWeight(heaviest: number, total: number): number {
  return Math.min(heaviest, FAIR_CHANCE * total);
}

/** The candidates as the player can know them. Unlike `game.candidates`, they include words that the game never deals. */
export function wordsLeft(game: Wordle): readonly string[] {
  const { words, letters } = game;
  if (!words?.weights) return game.candidates;
  const fitting = new Map<string, number>();
  for (const tier of [...words.weights, { weight: LEAST_WEIGHT, words: [...words.guesses, game.answer] }]) {
    for (const key of tier.words.map((word) => letters.key(word))) {
      if (!fitting.has(key) && game.fits(key)) fitting.set(key, tier.weight);
    }
  }
  const weights = [...fitting.values()];
  const least = Math.min(
    LIKELY_WEIGHT,
    fairWeight(
      weights[0],
      weights.reduce((sum, weight) => sum + weight),
    ),
  );
  return [...fitting.keys()].filter((_, at) => weights[at] >= least);
}
