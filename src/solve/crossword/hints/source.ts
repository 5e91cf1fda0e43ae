import { MAX_LETTERS } from "../letter-numbers.ts";

/** A weight for each letter at each position of a slot, at `position * MAX_LETTERS + letter`. */
export type LetterWeights = Float64Array;

export const noWeights = (length: number): LetterWeights => new Float64Array(length * MAX_LETTERS);

/** One kind of entry that a slot may hold, with a probability for each such entry. */
export interface EntrySource {
  /**
   * Weighs each entry by its probability, by `share`, and by the `evidence` for each of its letters. Adds that weight
   * to each of its letters in `marginals`, and returns the total.
   */
  addTo(marginals: LetterWeights, evidence: LetterWeights, share: number): number;
}

/** The kinds of entry that a slot may hold, each with its probability. */
export type Mixture = readonly (readonly [source: EntrySource, share: number])[];

/** The weight of all that a slot may hold, given the evidence. */
export function totalWeight(mixture: Mixture, evidence: LetterWeights): number {
  const unused = noWeights(evidence.length / MAX_LETTERS);
  return mixture.reduce((sum, [source, share]) => sum + source.addTo(unused, evidence, share), 0);
}
