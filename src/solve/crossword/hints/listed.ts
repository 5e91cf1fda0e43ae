import { MAX_LETTERS } from "../letter-numbers.ts";
import type { EntrySource, LetterWeights } from "./source.ts";
import type { Spellings } from "./spellings.ts";

/** An entry with a smaller share of the weight than this is not looked at again. */
const NEGLIGIBLE = 1e-8;

/** The lexicon's entries that are still in the running for one slot. A large grid has millions, so each takes little room. */
export class ListedEntries implements EntrySource {
  constructor(
    /** All the entries of the slot's length. */
    readonly spellings: Spellings,
    /** Rows of `spellings`, in ascending order. */
    public rows: Int32Array,
    /** The probability of each of `rows`, from the clue alone. */
    public chances: Float32Array,
  ) {}

  /** The weight of each of `rows`, as `addTo` takes it. */
  weights(evidence: LetterWeights, share = 1): Float64Array {
    const weights = new Float64Array(this.rows.length);
    for (let at = 0; at < weights.length; at++) weights[at] = share * this.#weigh(at, evidence);
    return weights;
  }

  addTo(marginals: LetterWeights, evidence: LetterWeights, share: number): number {
    const { rows, chances } = this;
    const { length, letters } = this.spellings;
    let total = 0;
    let kept = 0;
    for (let at = 0; at < rows.length; at++) {
      const weight = share * this.#weigh(at, evidence);
      if (weight <= NEGLIGIBLE * total) continue;
      const start = rows[at] * length;
      for (let position = 0; position < length; position++) {
        marginals[position * MAX_LETTERS + letters[start + position]] += weight;
      }
      total += weight;
      rows[kept] = rows[at];
      chances[kept++] = chances[at];
    }
    this.rows = rows.subarray(0, kept);
    this.chances = chances.subarray(0, kept);
    return total;
  }

  #weigh(at: number, evidence: LetterWeights): number {
    const { length, letters } = this.spellings;
    const start = this.rows[at] * length;
    let weight = this.chances[at];
    for (let position = 0; position < length; position++) {
      weight *= evidence[position * MAX_LETTERS + letters[start + position]];
    }
    return weight;
  }
}
