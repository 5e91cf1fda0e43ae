// The fitted weights of the ranking, and the arithmetic that applies them. data/fit makes the weights.
import type { TableFile } from "../../base/tables.ts";
import { DIMENSIONS, dot } from "./vectors.ts";

/** The letters a to z, and a mark for a word's edge or any other letter. */
export const LETTER_CLASSES = 27;
/** A clue is projected from the vectors of its keywords' mean, its first word and its head, and a constant 1. */
export const PROJECTION_INPUTS = 3 * DIMENSIONS + 1;

export const WEIGHT_NAMES = ["letterPairs", "projection", "quick", "hidden", "output"] as const;

export interface Weights {
  /** For each pair of neighbouring letters, the log of how much commoner it is in puzzles than in the lexicon. */
  readonly letterPairs: Float32Array;
  /** The matrix that turns a clue's vectors into the vector that its answer is expected to have. */
  readonly projection: Float32Array;
  /** A linear model on the quick features. */
  readonly quick: Float32Array;
  /** A network with one hidden layer on all the features: a row of weights for each unit, and a weight for each. */
  readonly hidden: Float32Array;
  readonly output: Float32Array;
}

export function weightsOf(file: TableFile): Weights {
  return Object.fromEntries(WEIGHT_NAMES.map((name) => [name, file.read(name)])) as Record<keyof Weights, Float32Array>;
}

export const letterClass = (code: number): number => (code >= 97 && code <= 122 ? code - 96 : 0);

/** A matrix, given row after row, times a vector. */
export function multiply(matrix: Float32Array, vector: Float32Array): Float32Array {
  const product = new Float32Array(matrix.length / vector.length);
  for (let row = 0, at = 0; row < product.length; row++) {
    let sum = 0;
    for (let column = 0; column < vector.length; column++) sum += matrix[at++] * vector[column];
    product[row] = sum;
  }
  return product;
}

/** The values of the hidden units, which are rectified. */
export function hiddenUnits(hidden: Float32Array, features: Float32Array): Float32Array {
  const units = multiply(hidden, features);
  for (let unit = 0; unit < units.length; unit++) units[unit] = Math.max(0, units[unit]);
  return units;
}

/** The network corrects the linear model, whose features come first. */
export function fullScore(weights: Weights, features: Float32Array): number {
  return dot(weights.quick, features) + dot(weights.output, hiddenUnits(weights.hidden, features));
}

/** Turns log odds into probabilities that add up to `total`, in place. */
export function softmax(scores: Float64Array, total = 1): Float64Array {
  let highest = -Infinity;
  let sum = 0;
  for (let at = 0; at < scores.length; at++) highest = Math.max(highest, scores[at]);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - highest);
    sum += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] *= total / sum;
  return scores;
}
