// Guesses with letters in common leave nearly the same groups, so one group's bound says much about the next. If every
// guess has at least k collisions in a set of answers, it has at least k − m in any set that lacks only a weight of m.
// That rules out most guesses without computing a new bound.
import type { LegalGuessCache, LegalGuesses } from "./legal-guesses.ts";
import type { State } from "./state.ts";
import { type LetterTerms, MAX_PATTERNS, SLOTS } from "./terms.ts";

/** A group whose lower bound is known. */
interface SubsetBound {
  /** Its answers, by their places in the position's list. */
  readonly rows: readonly number[];
  /** The guesses that the bound covers, and the fewest collisions that any of them has. */
  readonly legal: LegalGuesses;
  readonly collisions: number;
}

const CAPACITY = 4096;

/** For each pattern, the collisions that the last `countCollisions` found, and the patterns that have any. */
const shown = new Int32Array(MAX_PATTERNS);
const patternsShown: number[] = [];
const holders = new Int32Array(32);

/** The lower bounds found for the groups of one position. */
export class SubsetBounds {
  readonly #terms: LetterTerms;
  readonly #rowWeights: Int32Array;
  readonly #legalGuesses: LegalGuessCache;
  readonly #state: State;
  readonly #subsetBounds: SubsetBound[] = [];
  /** For each subset, a bit for each letter that splits it so well that its bound is useless against a guess with it. */
  readonly #splittingLetters: number[] = [];
  #added = 0;

  constructor(terms: LetterTerms, weights: Int32Array, legalGuesses: LegalGuessCache, state: State) {
    this.#terms = terms;
    this.#rowWeights = Int32Array.from(state.answers, (answer) => weights[answer]);
    this.#legalGuesses = legalGuesses;
    this.#state = state;
  }

  /** Notes the fewest collisions that any `legal` guess has in these rows. When full, it drops the oldest bound. */
  add(rows: readonly number[], legal: LegalGuesses, collisions: number): void {
    const { answers } = this.#state;
    const { ofWord, letter } = this.#terms;
    holders.fill(0);
    let total = 0;
    for (let i = 0; i < rows.length; i++) {
      const weight = this.#rowWeights[rows[i]];
      total += weight;
      for (let slot = answers[rows[i]] * SLOTS; ofWord[slot] !== 0; slot++)
        holders[letter[ofWord[slot]] % 30] += weight;
    }
    let splittingLetters = 0;
    for (let bit = 0; bit < 30; bit++) {
      if (2 * Math.min(holders[bit], total - holders[bit]) > collisions) splittingLetters |= 1 << bit;
    }
    const at = this.#added++ % CAPACITY;
    this.#subsetBounds[at] = { rows, legal, collisions };
    this.#splittingLetters[at] = splittingLetters;
  }

  /** The collisions that must follow `guess`, which has these marks, summed over its groups. Stops at `enough`. */
  countCollisions(guess: number, marks: ArrayLike<number>, enough: number): number {
    const { ofWord, letter } = this.#terms;
    const splittingLetters = this.#splittingLetters;
    const rowWeights = this.#rowWeights;
    while (patternsShown.length > 0) shown[patternsShown.pop() as number] = 0;
    let letters = 0;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) letters |= 1 << (letter[ofWord[slot]] % 30);
    let total = 0;
    for (let i = splittingLetters.length - 1; i >= 0 && total < enough; i--) {
      if ((splittingLetters[i] & letters) !== 0) continue;
      const { rows, legal, collisions } = this.#subsetBounds[i];
      // Nearly all the rows of a useful subset get the same pattern, so the first one's is a good bet.
      const pattern = marks[rows[0]];
      let gain = collisions - shown[pattern];
      for (let row = 1; row < rows.length && gain > 0; row++)
        if (marks[rows[row]] !== pattern) gain -= rowWeights[rows[row]];
      if (gain <= 0 || !this.#covers(legal, guess, rows[0])) continue;
      patternsShown.push(pattern);
      shown[pattern] += gain;
      total += gain;
    }
    return total;
  }

  /** One group's share of the last `countCollisions`. */
  collisionsIn(pattern: number): number {
    return shown[pattern];
  }

  /** Whether a bound over `legal` covers every guess that may follow `guess`, for the answer in `row`. */
  #covers(legal: LegalGuesses, guess: number, row: number): boolean {
    const { answers, legal: whole } = this.#state;
    return legal === whole || legal === this.#legalGuesses.after(whole, guess, answers[row]);
  }
}
