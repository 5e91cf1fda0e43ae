// One move of look-ahead. The guess with the fewest collisions gives a position's lower bound, and often solves it.
import { collisionsAllowed, EXACT, leastCost, NO_GUESS, type Position } from "./position.ts";
import { Sieve } from "./sieve.ts";
import { Splitter } from "./splitter.ts";
import type { LetterTerms } from "./terms.ts";

/** Preparing the sieve takes about as long as marking this many answers. */
const SIEVE_COST = 1500;
/** Guesses are sifted in batches, so that each better guess found tightens the sieve for the rest. */
const BATCH = 256;
/** The most marks to compute between two chances to stop. They take some hundredths of a second. */
export const MARKS_PER_STEP = 2 ** 25;
/** A heuristic pass bounds only positions this small, since the bound seldom solves a larger one. */
const MAX_HEURISTIC_ANSWERS = 20;
/** With this many answers, none usually splits them perfectly, so the probes will need the sieve anyway. */
const MIN_ANSWERS_FOR_PROBES = 10;

export class LowerBound {
  readonly sieve: Sieve;
  readonly #terms: LetterTerms;
  readonly #weights: Int32Array;
  /** One for each number of turns, so that a position keeps its columns while its groups are searched. */
  readonly #splitters: Splitter[] = [];
  readonly #candidates: Int32Array;

  constructor(terms: LetterTerms, weights: Int32Array) {
    this.sieve = new Sieve(terms, weights);
    this.#weights = weights;
    this.#terms = terms;
    this.#candidates = new Int32Array(terms.wordCount);
  }

  splitter({ answers, turns }: Position): Splitter {
    while (this.#splitters.length <= turns) this.#splitters.push(new Splitter(this.#terms, this.#weights));
    return this.#splitters[turns].focus(answers);
  }

  /**
   * Raises a position's floor to the lowest `leastCost` of any guess, or to `ceiling` if that is lower. Gives false if
   * there is no need, or it would take too long.
   */
  raise(position: Position, ceiling: number): boolean {
    const { answers, probes, width } = position;
    const n = answers.length;
    if (position.strategy || position.bestSplitter !== NO_GUESS || position.floor >= ceiling) return false;
    if (n > (width === EXACT ? MARKS_PER_STEP / probes.length : MAX_HEURISTIC_ANSWERS)) return false;
    position.floor = ceiling;
    for (let i = 0; i < n; i++) this.#candidates[i] = answers[i];
    // A possible answer may win at once, so it is often good enough to rule out every probe.
    let collisions = this.#scan(position, this.#candidates, n, true);
    if (position.floor > 2 * position.weight)
      collisions = this.#scan(position, probes, probes.length, false) ?? collisions;
    if (collisions === undefined) return true;
    // The floor is reached if at most one answer collides, or no group gets more than one guess.
    if (collisions < this.#weights[answers[n - 1]] + this.#weights[answers[n - 2]] || position.turns === 2) {
      position.strategy = { guess: position.bestSplitter, cost: position.floor, replies: undefined };
    }
    return true;
  }

  /** Lowers the floor to the least cost of the first `end` guesses. Gives that guess's collisions, if any lowers it. */
  #scan(position: Position, guesses: Int32Array, end: number, possible: boolean): number | undefined {
    const n = position.answers.length;
    const { sieve } = this;
    const sifting = n * (n < MIN_ANSWERS_FOR_PROBES ? end : position.probes.length) > SIEVE_COST;
    const source = sifting ? sieve.focus(position.answers).kept : guesses;
    const maxOwnWeight = possible ? position.topWeight : 0;
    let allowed = collisionsAllowed(position, position.floor, maxOwnWeight);
    let fewest: number | undefined;
    for (let start = 0; start < end && allowed >= 0; start += sifting ? BATCH : end) {
      const count = sifting ? sieve.sift(guesses, start, Math.min(start + BATCH, end), allowed) : end;
      if (count === 0) continue;
      const splitter = this.splitter(position);
      for (let i = 0; i < count && allowed >= 0; i++) {
        const collisions = splitter.collisions(source[i], allowed);
        if (collisions > allowed) continue;
        const cost = leastCost(position, collisions, possible ? this.#weights[source[i]] : 0);
        if (cost >= position.floor) continue;
        position.bestSplitter = source[i];
        position.floor = cost;
        fewest = collisions;
        allowed = collisionsAllowed(position, cost, maxOwnWeight);
      }
    }
    return fewest;
  }
}
