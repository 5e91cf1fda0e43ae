// The search minimises a cost: the guesses that each answer takes, times its weight, summed over the answers.
import type { State } from "./state.ts";
import type { SubsetBounds } from "./subset-bounds.ts";

export const MAX_TURNS = 63;
/** Weights are whole numbers with at most this sum, so that every cost is exact in a double. */
export const MAX_TOTAL_WEIGHT = 2 ** 22;

/**
 * What a lost answer costs for each unit of its weight, on top of its guesses. It is over twice the cost of any
 * strategy that wins, so the cheapest strategy wins every answer if that can be done, and otherwise the most weight.
 */
export const LOSS = 2 * (MAX_TURNS + 1) * MAX_TOTAL_WEIGHT;

/** The width of a search that tries every guess, and so proves its result. */
export const EXACT = 0;
export const MAX_WIDTH = 63;

export const NO_GUESS = -1;

/** A strategy for a set of answers. */
export interface Strategy {
  readonly guess: number;
  readonly cost: number;
  /** The strategy for each group, by the group's first answer. A group that has none just guesses that answer. */
  readonly replies: ReadonlyMap<number, Strategy> | undefined;
}

/** A state, and what a search has learned about it. */
export interface Position extends State {
  /** The weight of all the answers, and of the first, which is the heaviest. */
  readonly weight: number;
  readonly topWeight: number;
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

export const winsAll = (strategy: Strategy | undefined): boolean => strategy !== undefined && strategy.cost < LOSS;

/**
 * An answer collides if a guess gives it the same marks as an earlier, and so heavier, answer. It then takes at least
 * one more guess, or is lost. Collisions are counted by weight, and this is the cost of each unit.
 */
export function collisionCost(turns: number): number {
  return turns > 2 ? 1 : LOSS;
}

/** The cost of a set of answers if the first guess is the heaviest of them, and tells all the others apart. */
export function perfectCost(weight: number, topWeight: number, turns: number): number {
  return weight + (weight - topWeight) * collisionCost(turns + 1);
}

/**
 * The cost of a guess if each of its groups then has its `perfectCost`. `ownWeight` is the guess's weight as an answer,
 * or 0 for a probe. Needs two turns.
 */
export function leastCost({ weight, turns }: Position, collisions: number, ownWeight: number): number {
  return 2 * weight - ownWeight + collisions * collisionCost(turns);
}

/** The most collisions that keep a guess's `leastCost` under `ceiling`. A guess that leaves one group has too many. */
export function collisionsAllowed(position: Position, ceiling: number, ownWeight: number): number {
  const allowed = Math.floor((ceiling - 0.5 - leastCost(position, 0, ownWeight)) / collisionCost(position.turns));
  return Math.max(-1, Math.min(allowed, position.weight - position.topWeight - 1)) | 0;
}

/** The weight of `guess` if it is one of the answers, or else 0. */
export function ownWeight({ answers }: State, guess: number, weights: Int32Array): number {
  return includes(answers, guess) ? weights[guess] : 0;
}

/** Whether every answer may also be played as a probe. Rare and coarse answers may not. */
export function allAnswersProbe({ answers, legal }: State): boolean {
  return answers.every((answer) => includes(legal.guesses, answer));
}

/** A binary search. */
export function includes(ascending: ArrayLike<number>, word: number): boolean {
  let low = 0;
  // Answers have the lowest numbers, so one comparison settles most guesses.
  for (let high = word > ascending[ascending.length - 1] ? 0 : ascending.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < word) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === word;
}
