import type { State } from "./state.ts";
import type { SubsetBounds } from "./subset-bounds.ts";

/**
 * What a lost answer costs, on top of its guesses. It outweighs any total of guesses, so the cheapest strategy wins every
 * answer if that can be done, and otherwise as many as possible.
 */
export const LOSS = 10_000_000;

/** The width of a search that tries every guess, and so proves its result. */
export const EXACT = 0;

export const MAX_WIDTH = 63;
export const MAX_TURNS = 63;

export const NO_GUESS = -1;

/** A strategy for a set of answers. */
export interface Strategy {
  readonly guess: number;
  /** The guesses summed over the answers, and `LOSS` for each that is not found in time. */
  readonly cost: number;
  /** The strategy for each group, by the group's first answer. A group that has none just guesses that answer. */
  readonly replies: ReadonlyMap<number, Strategy> | undefined;
}

/** A state, and what a search has learned about it. */
export interface Position extends State {
  /** How many guesses are tried here and in each position below, unless it is `EXACT`. */
  readonly width: number;
  /** The guesses worth scanning: the legal ones, less any that were found to be dominated. */
  probes: Int32Array;
  /** A lower bound: no strategy costs less. */
  floor: number;
  /** The guess with the lowest `leastCost`, once `LowerBound.raise` has found it. */
  bestSplitter: number;
  /** The best strategy, once it is known. Its cost is then the floor. */
  strategy: Strategy | undefined;
  /** The bounds found for its groups, kept until it is solved. */
  subsetBounds: SubsetBounds | undefined;
}

/** A collision is an answer that gets the same marks as an earlier one. It takes at least one more guess, or is lost. */
export function collisionCost(turns: number): number {
  return turns > 2 ? 1 : LOSS;
}

/** The cost of `count` answers if the first guess is one of them and tells all the others apart. */
export function perfectCost(count: number, turns: number): number {
  return count + (count - 1) * collisionCost(turns + 1);
}

/** The cost of a guess that makes so many groups, if each group then has its `perfectCost`. Needs two turns. */
export function leastCost({ answers, turns }: State, groups: number, possible: boolean): number {
  return 2 * answers.length - (possible ? 1 : 0) + (answers.length - groups) * collisionCost(turns);
}

/** The fewest groups that bring a guess's `leastCost` under `ceiling`. A guess must make two to be of any use. */
export function groupsNeeded(state: State, ceiling: number, possible: boolean): number {
  const n = state.answers.length;
  const collisions = Math.floor((ceiling - 0.5 - leastCost(state, n, possible)) / collisionCost(state.turns));
  return Math.max(2, n - collisions) | 0;
}

/** Whether `guess` is one of the answers. */
export function isPossible({ answers }: State, guess: number): boolean {
  let low = 0;
  // Answers have the lowest numbers, so one comparison settles most guesses.
  for (let high = guess > answers[answers.length - 1] ? 0 : answers.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (answers[middle] < guess) low = middle + 1;
    else high = middle;
  }
  return answers[low] === guess;
}

/** The strategy for the last turn. */
export function lastGuess(state: State, guess: number): Strategy {
  return {
    guess,
    cost: perfectCost(state.answers.length, 1) + (isPossible(state, guess) ? 0 : LOSS),
    replies: undefined,
  };
}
