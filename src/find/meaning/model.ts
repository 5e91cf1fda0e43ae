// The fitted weights of the ranking, and the arithmetic that applies them. data/fit makes the weights.
import type { TableFile } from "../../base/tables.ts";

/** The letters a to z, and a mark for a word's edge or any other letter. */
export const LETTER_CLASSES = 27;

export const WEIGHT_NAMES = ["trigrams", "predictorIn", "predictorOut", "linear", "rankerIn", "rankerOut"] as const;

/**
 * - `trigrams`: for each run of three letters, the log of how much commoner it is in puzzles than in the lexicon.
 * - `predictor`: a network from a clue's vectors to the vector that its answer is expected to have.
 * - `linear`: a weight for each quick feature.
 * - `ranker`: a network from all the features to a correction of the linear score.
 */
export type Weights = Readonly<Record<(typeof WEIGHT_NAMES)[number], Float32Array>>;

export function weightsOf(file: TableFile): Weights {
  return Object.fromEntries(WEIGHT_NAMES.map((name) => [name, file.read(name)])) as Record<keyof Weights, Float32Array>;
}

/** The number of a trigram, from that of the one before it and its last letter's code. A word starts from 0. */
export function nextTrigram(previous: number, code: number): number {
  return (previous % LETTER_CLASSES ** 2) * LETTER_CLASSES + (code >= 97 && code <= 122 ? code - 96 : 0);
}

/** A network with one hidden layer of rectified units. Both tables have a row of weights for each unit. */
export class Network {
  constructor(
    readonly inWeights: Float32Array,
    readonly outWeights: Float32Array,
    readonly outputs: number,
  ) {}

  /** The value of each hidden unit. */
  units(input: Float32Array): Float32Array {
    const { inWeights } = this;
    const units = new Float32Array(this.outWeights.length / this.outputs);
    const size = input.length;
    // Two units at a time read the input half as often. Their number is even.
    for (let unit = 0; unit < units.length; unit += 2) {
      let first = 0;
      let second = 0;
      for (let at = 0, place = unit * size; at < size; at++, place++) {
        first += inWeights[place] * input[at];
        second += inWeights[place + size] * input[at];
      }
      units[unit] = Math.max(0, first);
      units[unit + 1] = Math.max(0, second);
    }
    return units;
  }

  output(units: Float32Array): Float32Array {
    const { outWeights, outputs } = this;
    const output = new Float32Array(outputs);
    for (let unit = 0; unit < units.length; unit++) {
      if (units[unit] === 0) continue;
      for (let at = 0; at < outputs; at++) output[at] += units[unit] * outWeights[unit * outputs + at];
    }
    return output;
  }

  apply(input: Float32Array): Float32Array {
    return this.output(this.units(input));
  }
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
