import { MAX_LETTERS } from "../letter-numbers.ts";
import type { EntrySource, LetterWeights } from "./source.ts";
import type { Spellings } from "./spellings.ts";

/** An entry with a smaller share of the weight than this is not looked at again. */
const NEGLIGIBLE = 1e-8;

/** The lexicon's entries for one slot. */
export class ListedEntries implements EntrySource {
  /** The rows that are still in the running, and the weight that each had at the last `addTo`. */
  rows: Int32Array;
  weights: Float64Array;

  constructor(
    readonly spellings: Spellings,
    /** The probability of each row, from the clue alone. */
    readonly chances: Float64Array,
  ) {
    this.rows = new Int32Array(chances.length);
    for (let row = 0; row < chances.length; row++) this.rows[row] = row;
    this.weights = new Float64Array(chances.length);
  }

  addTo(marginals: LetterWeights, evidence: LetterWeights, share: number): number {
    const { rows, weights, chances } = this;
    const { length, letters } = this.spellings;
    let total = 0;
    for (let at = 0; at < rows.length; at++) {
      const start = rows[at] * length;
      let weight = share * chances[rows[at]];
      for (let position = 0; position < length; position++) {
        weight *= evidence[position * MAX_LETTERS + letters[start + position]];
      }
      weights[at] = weight;
      total += weight;
    }
    let kept = 0;
    for (let at = 0; at < rows.length; at++) {
      const weight = weights[at];
      if (weight <= NEGLIGIBLE * total) continue;
      const start = rows[at] * length;
      for (let position = 0; position < length; position++) {
        marginals[position * MAX_LETTERS + letters[start + position]] += weight;
      }
      rows[kept] = rows[at];
      weights[kept++] = weight;
    }
    this.rows = rows.subarray(0, kept);
    this.weights = weights.subarray(0, kept);
    return total;
  }
}
