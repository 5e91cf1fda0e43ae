// A game of several boards, as the searches see it.
//
// Every answer has to be guessed once, so a game takes as many guesses as it has boards, plus its misses: the guesses
// that solve no board. The searches minimise the misses. A sure word, the last candidate of a board, is never a miss and
// can only tell something about the other boards, so it is always best to play it at once.
import type { LetterTerms } from "../wordle/search/terms.ts";

/** The candidates of one board, heaviest first. */
export type Candidates = readonly number[];

/**
 * The open boards. Two boards that have had the same marks are twins and have the same candidates. Any other two have
 * no candidate in common.
 */
export type Position = readonly Candidates[];

/** The words of a game, by number. */
export interface BoardWords {
  readonly terms: LetterTerms;
  readonly weights: Int32Array;
  readonly allowed: Int32Array;
}

/** A guess, with the guesses to expect until every board is solved, and the chance that those are too many. */
export interface RatedGuess {
  readonly guess: number;
  readonly expected: number;
  readonly risk: number;
}

export function findSureWord(position: Position): number | undefined {
  return position.find((candidates) => candidates.length === 1)?.[0];
}

/** The ways to choose a candidate for each board. */
export function countCombinations(position: readonly (readonly unknown[])[]): number {
  return position.reduce((product, candidates) => product * candidates.length, 1);
}

export function weightOf(candidates: Candidates, weights: Int32Array): number {
  let sum = 0;
  for (const word of candidates) sum += weights[word];
  return sum;
}

/** The boards that have the same candidates as this one, itself included. */
export function countTwins(position: Position, candidates: Candidates): number {
  let twins = 0;
  for (const other of position) if (other[0] === candidates[0]) twins++;
  return twins;
}

/** The chance that `guess` solves a board. For twins with unequal weights it is a close estimate. */
export function hitChance(position: Position, guess: number, weights: Int32Array): number {
  let chance = 0;
  for (const candidates of position)
    if (candidates.includes(guess)) chance += weights[guess] / weightOf(candidates, weights);
  return Math.min(1, chance);
}

/** The products of the answers' weights, summed over the ways to give each board a different word. */
export function totalWeight(position: Position, weights: Int32Array): number {
  let total = 1;
  position.forEach((candidates, board) => {
    if (position.findIndex((other) => other[0] === candidates[0]) < board) return;
    const twins = countTwins(position, candidates);
    // `ways[k]` is that sum for k of the twins, among the words so far.
    const ways = [1, ...Array(twins).fill(0)];
    for (const word of candidates) for (let k = twins; k > 0; k--) ways[k] += k * ways[k - 1] * weights[word];
    total *= ways[twins];
  });
  return total;
}
