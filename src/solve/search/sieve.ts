// Rules out most guesses without marking a single answer. A guess tells no more than its terms tell one by one, since
// entropy is subadditive, while making many groups takes a known least amount of information. So five look-ups and a
// comparison show that a guess makes too few groups, however many answers there are.
import type { Terms } from "./terms.ts";

/** Covers the rounding of sums of logarithms, always in favour of keeping a guess. */
const ROUNDING = 1e-6;

export class Sieve {
  /** For each term, the information in its marks, summed over the answers. */
  readonly weights: Float64Array;
  readonly #terms: Terms;
  #answers: readonly number[] = [];
  /** How many answers have each term. */
  readonly #tally: Int32Array;
  readonly #sizes: Int32Array;
  readonly #present: Int32Array;
  /** n log n. */
  readonly #disorder = [0];

  constructor(terms: Terms) {
    this.#terms = terms;
    this.weights = new Float64Array(terms.count);
    this.#tally = new Int32Array(terms.count);
    this.#sizes = new Int32Array(3 ** terms.length);
    this.#present = new Int32Array(1 << terms.length);
  }

  focus(answers: readonly number[]): this {
    if (answers === this.#answers) return this;
    this.#answers = answers;
    const { ofWord, ofLetter, slots } = this.#terms;
    const tally = this.#tally.fill(0);
    for (let n = this.#disorder.length; n <= answers.length; n++) this.#disorder.push(n * Math.log2(n));
    for (let row = 0; row < answers.length; row++) {
      for (let slot = answers[row] * slots, end = slot + slots; slot < end; slot++) tally[ofWord[slot]]++;
    }
    this.weights.fill(0);
    for (let letter = 0; letter < ofLetter.length; letter++) this.#weighLetter(ofLetter[letter]);
    return this;
  }

  /** The least weight of a guess that makes this many groups: that of one large group beside single words. */
  weightFor(groups: number): number {
    const n = this.#answers.length;
    return groups > n ? Infinity : this.#disorder[n] - this.#disorder[n - Math.max(groups, 1) + 1] - ROUNDING;
  }

  weigh(guess: number): number {
    const { ofWord, slots } = this.#terms;
    const { weights } = this;
    const at = guess * slots;
    const five =
      weights[ofWord[at]] +
      weights[ofWord[at + 1]] +
      weights[ofWord[at + 2]] +
      weights[ofWord[at + 3]] +
      weights[ofWord[at + 4]];
    return slots === 5 ? five : five + weights[ofWord[at + 5]] + weights[ofWord[at + 6]];
  }

  /** The first index from `start` of a guess that weighs at least `least`, or else the length of `guesses`. */
  next(guesses: Int32Array, start: number, least: number): number {
    let index = start;
    while (index < guesses.length && this.weigh(guesses[index]) < least) index++;
    return index;
  }

  /** The `count` heaviest guesses. */
  heaviest(guesses: Int32Array, count: number): Int32Array {
    const kept: { guess: number; weight: number }[] = [];
    const trim = (): void => void kept.sort((a, b) => b.weight - a.weight).splice(count);
    for (let i = 0, least = 0; i < guesses.length; i = this.next(guesses, i + 1, least)) {
      if (kept.push({ guess: guesses[i], weight: this.weigh(guesses[i]) }) < 2 * count) continue;
      trim();
      least = kept[count - 1].weight + ROUNDING;
    }
    trim();
    return Int32Array.from(kept, ({ guess }) => guess);
  }

  #weighLetter(terms: readonly number[]): void {
    const { places, marks, length } = this.#terms;
    const tally = this.#tally;
    const sizes = this.#sizes;
    const present = this.#present;
    const disorder = this.#disorder;
    const n = this.#answers.length;
    let kinds = 0;
    let without = n;
    for (let i = 0; i < terms.length; i++) {
      if (tally[terms[i]] === 0) continue;
      present[kinds++] = terms[i];
      without -= tally[terms[i]];
    }
    if (kinds === 0) return;
    for (let i = 0; i < terms.length; i++) {
      const row = places[terms[i]] << length;
      let weight = disorder[n] - disorder[without];
      for (let k = 0; k < kinds; k++) sizes[marks[row | places[present[k]]]] += tally[present[k]];
      for (let k = 0; k < kinds; k++) {
        const pattern = marks[row | places[present[k]]];
        weight -= disorder[sizes[pattern]];
        sizes[pattern] = 0;
      }
      this.weights[terms[i]] = weight;
    }
  }
}
