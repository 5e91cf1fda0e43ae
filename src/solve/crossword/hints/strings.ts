import { MAX_GRID_SIZE } from "../../../make/grid/grid.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import type { EntrySource, LetterWeights } from "./source.ts";
import type { Spellings } from "./spellings.ts";

const PAIRS = MAX_LETTERS ** 2;
const firstOf = (pair: number): number => (pair / MAX_LETTERS) | 0;
const secondOf = (pair: number): number => pair % MAX_LETTERS;
/** As many imagined entries as this keep every spelling possible. */
const SMOOTHING = 5;
/** The share of unlisted entries that start or end as no word does, such as abbreviations. */
const ODD_EDGES = 0.04;
/** A pair with a smaller share of its position's weight than this is not followed further. */
const NEGLIGIBLE = 1e-7;

/**
 * Entries that the lexicon lacks, as any string that is spelled as its words are: each letter depends on the two before
 * it. The strings are summed by the forward-backward algorithm.
 */
export class Strings implements EntrySource {
  readonly #size: number;
  /** The probability of a letter after two others, at `(first * MAX_LETTERS + second) * MAX_LETTERS + letter`. */
  readonly #next = new Float64Array(PAIRS * MAX_LETTERS);
  /** The probability that an entry starts with a pair, and how much likelier than usual it is to end after one. */
  readonly #starts = new Float64Array(PAIRS);
  readonly #ends = new Float64Array(PAIRS);
  readonly #forward = new Float64Array(MAX_GRID_SIZE * PAIRS);
  readonly #onward = new Float64Array(MAX_GRID_SIZE * PAIRS);

  /** `weigh` says how much the entry with an id counts for. */
  constructor(frequencies: Float64Array, lists: readonly Spellings[], weigh: (id: number) => number) {
    this.#size = frequencies.length;
    for (const spellings of lists) this.#count(spellings, weigh);
    const [next, starts, ends] = [this.#next, this.#starts, this.#ends];
    const share = (letter: number): number => (frequencies[letter] ?? 0) / frequencies.length;
    const entries = starts.reduce((sum, count) => sum + count, Number.EPSILON);
    const pairs = entries + next.reduce((sum, count) => sum + count);
    for (let pair = 0; pair < PAIRS; pair++) {
      const row = next.subarray(pair * MAX_LETTERS, (pair + 1) * MAX_LETTERS);
      const followed = row.reduce((sum, count) => sum + count);
      row.set(row.map((count, letter) => (count + SMOOTHING * share(letter)) / (followed + SMOOTHING)));
      const usual = share(firstOf(pair)) * share(secondOf(pair));
      const endRate = (ends[pair] + SMOOTHING * (entries / pairs)) / (ends[pair] + followed + SMOOTHING);
      starts[pair] = (1 - ODD_EDGES) * (starts[pair] / entries) + ODD_EDGES * usual;
      ends[pair] = (1 - ODD_EDGES) * (endRate / (entries / pairs)) + ODD_EDGES;
    }
  }

  #count({ length, ids, letters }: Spellings, weigh: (id: number) => number): void {
    for (let row = 0; row < ids.length; row++) {
      const weight = weigh(ids[row]);
      let pair = letters[row * length] * MAX_LETTERS + letters[row * length + 1];
      this.#starts[pair] += weight;
      for (let position = 2; position < length; position++) {
        const triple = pair * MAX_LETTERS + letters[row * length + position];
        this.#next[triple] += weight;
        pair = triple % PAIRS;
      }
      this.#ends[pair] += weight;
    }
  }

  addTo(marginals: LetterWeights, evidence: LetterWeights, share: number): number {
    const length = evidence.length / MAX_LETTERS;
    const [size, next] = [this.#size, this.#next];
    const forward = this.#runForward(evidence, share);
    // The weight of all the ways to go on from each pair, times the evidence for the pair's second letter.
    const onward = this.#onward.fill(0, 0, length * PAIRS);
    let total = 0;
    for (let position = length - 1; position >= 1; position--) {
      for (let pair = 0; pair < PAIRS; pair++) {
        if (forward[position * PAIRS + pair] === 0) continue;
        const row = pair * MAX_LETTERS;
        const from = (position + 1) * PAIRS + secondOf(pair) * MAX_LETTERS;
        let rest = 0;
        if (position === length - 1) rest = this.#ends[pair];
        else for (let letter = 0; letter < size; letter++) rest += next[row + letter] * onward[from + letter];
        const weight = forward[position * PAIRS + pair] * rest;
        onward[position * PAIRS + pair] = rest * evidence[position * MAX_LETTERS + secondOf(pair)];
        marginals[position * MAX_LETTERS + secondOf(pair)] += weight;
        if (position > 1) continue;
        marginals[firstOf(pair)] += weight;
        total += weight;
      }
    }
    return total;
  }

  /** For each position and the pair of letters that ends there, the weight of all the beginnings that lead to it. */
  #runForward(evidence: LetterWeights, share: number): Float64Array {
    const length = evidence.length / MAX_LETTERS;
    const [size, next] = [this.#size, this.#next];
    const forward = this.#forward.fill(0, 0, length * PAIRS);
    for (let pair = 0; pair < PAIRS; pair++)
      forward[PAIRS + pair] = share * this.#starts[pair] * evidence[firstOf(pair)];
    for (let position = 1; position < length; position++) {
      const at = position * PAIRS;
      let total = 0;
      for (let pair = 0; pair < PAIRS; pair++) {
        forward[at + pair] *= evidence[position * MAX_LETTERS + secondOf(pair)];
        total += forward[at + pair];
      }
      for (let pair = 0; pair < PAIRS && position < length - 1; pair++) {
        const weight = forward[at + pair];
        const to = at + PAIRS + secondOf(pair) * MAX_LETTERS;
        if (weight <= NEGLIGIBLE * total) forward[at + pair] = 0;
        else
          for (let letter = 0; letter < size; letter++)
            forward[to + letter] += weight * next[pair * MAX_LETTERS + letter];
      }
    }
    return forward;
  }
}
