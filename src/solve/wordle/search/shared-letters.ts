// A second sieve, for large positions, where entropy rules out few guesses. Sort the answers by which of a guess's
// letters they have. Those with just one or two of its letters can get only a few patterns, and few answers have three
// or more. So tables of how often letters occur together bound the groups of any guess, in 25 look-ups.
import { type LetterTerms, SLOTS } from "./terms.ts";

/** Letters from this number on count as one, which can only loosen the bound. The next number pads short words. */
const LAST_LETTER = 30;
const PADDING = LAST_LETTER + 1;

// Scratch space, as constants for the sake of speed.
/** The weight of the answers that have two letters, and three, by the letters in ascending order at five bits each. */
const pairs = new Int32Array(2 ** 10);
const triples = new Int32Array(2 ** 15);
/** The instance that last filled the tables. */
let owner: SharedLetters | undefined;

export class SharedLetters {
  readonly #terms: LetterTerms;
  readonly #weights: Int32Array;
  /** For each term, its letter's number in the tables. */
  readonly #letters: Uint8Array;
  #answers: readonly number[] = [];
  #weight = 0;

  /** For words of up to five letters. */
  constructor(terms: LetterTerms, weights: Int32Array) {
    this.#terms = terms;
    this.#weights = weights;
    this.#letters = Uint8Array.from(terms.letter, (letter) => (letter < 0 ? PADDING : Math.min(letter, LAST_LETTER)));
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers || owner !== this) this.#count(answers);
    return this;
  }

  /**
   * Keeps those of the first `end` guesses that may have at most so many collisions, and gives their number.
   * `outcomes` has the number of patterns that each term can get from the answers with its letter.
   */
  filter(guesses: Int32Array, end: number, collisions: number, outcomes: Uint8Array): number {
    const { ofWord } = this.#terms;
    const letters = this.#letters;
    const top = this.#weights[this.#answers[0]];
    const needed = this.#weight - collisions;
    let count = 0;
    for (let i = 0; i < end; i++) {
      const at = guesses[i] * SLOTS;
      const a = letters[ofWord[at]];
      const b = letters[ofWord[at + 1]];
      const c = letters[ofWord[at + 2]];
      const d = letters[ofWord[at + 3]];
      const e = letters[ofWord[at + 4]];
      const p = outcomes[ofWord[at]];
      const q = outcomes[ofWord[at + 1]];
      const r = outcomes[ofWord[at + 2]];
      const s = outcomes[ofWord[at + 3]];
      const t = outcomes[ofWord[at + 4]];
      // The most that the first answers of the groups can weigh, for the answers with up to one, two and more letters.
      const few = top * (1 + p + q + r + s + t);
      const two =
        pair(a, b, top * p * q) +
        pair(a, c, top * p * r) +
        pair(a, d, top * p * s) +
        pair(a, e, top * p * t) +
        pair(b, c, top * q * r) +
        pair(b, d, top * q * s) +
        pair(b, e, top * q * t) +
        pair(c, d, top * r * s) +
        pair(c, e, top * r * t) +
        pair(d, e, top * s * t);
      const more =
        triple(a, b, c) +
        triple(a, b, d) +
        triple(a, b, e) +
        triple(a, c, d) +
        triple(a, c, e) +
        triple(a, d, e) +
        triple(b, c, d) +
        triple(b, c, e) +
        triple(b, d, e) +
        triple(c, d, e);
      // Keeps the guess if the three reach what is needed, with no branch.
      guesses[count] = guesses[i];
      count += (needed - 1 - few - two - more) >>> 31;
    }
    return count;
  }

  #count(answers: readonly number[]): void {
    const { ofWord } = this.#terms;
    const letters = this.#letters;
    owner = this;
    this.#answers = answers;
    this.#weight = 0;
    pairs.fill(0);
    triples.fill(0);
    for (let row = 0; row < answers.length; row++) {
      const weight = this.#weights[answers[row]];
      this.#weight += weight;
      for (let first = answers[row] * SLOTS; ofWord[first] !== 0; first++) {
        for (let second = first + 1; ofWord[second] !== 0; second++) {
          const two = (letters[ofWord[first]] << 5) | letters[ofWord[second]];
          pairs[two] += weight;
          for (let third = second + 1; ofWord[third] !== 0; third++)
            triples[(two << 5) | letters[ofWord[third]]] += weight;
        }
      }
    }
  }
}

/** The weight of the answers that have both letters, up to `most`. `Math.min` would be a branch that is hard to predict. */
function pair(a: number, b: number, most: number): number {
  const excess = pairs[(a << 5) | b] - most;
  return (most + (excess & (excess >> 31))) | 0;
}

const triple = (a: number, b: number, c: number): number => triples[(a << 10) | (b << 5) | c];
