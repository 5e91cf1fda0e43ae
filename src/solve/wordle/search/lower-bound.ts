// One move of look-ahead. The guess that makes the most groups gives a position's lower bound, and often solves it.
import { EXACT, groupsNeeded, leastCost, NO_GUESS, type Position } from "./position.ts";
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
  /** One for each number of turns, so that a position keeps its columns while its groups are searched. */
  readonly #splitters: Splitter[] = [];
  readonly #candidates: Int32Array;

  constructor(terms: LetterTerms) {
    this.sieve = new Sieve(terms);
    this.#terms = terms;
    this.#candidates = new Int32Array(terms.wordCount);
  }

  splitter({ answers, turns }: Position): Splitter {
    while (this.#splitters.length <= turns) this.#splitters.push(new Splitter(this.#terms));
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
    let groups = this.#scan(position, this.#candidates, n, true);
    if (position.floor > 2 * n) groups = this.#scan(position, probes, probes.length, false) || groups;
    // The floor is reached if no group has more than two answers, or none gets more than one guess.
    if (groups >= n - 1 || (groups > 0 && position.turns === 2)) {
      position.strategy = { guess: position.bestSplitter, cost: position.floor, replies: undefined };
    }
    return true;
  }

  /** Lowers the floor to the least cost of the first `end` guesses. Gives that guess's groups, or 0 if none lowers it. */
  #scan(position: Position, guesses: Int32Array, end: number, possible: boolean): number {
    const n = position.answers.length;
    const { sieve } = this;
    const sifting = n * (n < MIN_ANSWERS_FOR_PROBES ? end : position.probes.length) > SIEVE_COST;
    const source = sifting ? sieve.focus(position.answers).kept : guesses;
    let needed = groupsNeeded(position, position.floor, possible);
    let most = 0;
    for (let start = 0; start < end && needed <= n; start += sifting ? BATCH : end) {
      const count = sifting ? sieve.sift(guesses, start, Math.min(start + BATCH, end), needed) : end;
      if (count === 0) continue;
      const splitter = this.splitter(position);
      for (let i = 0; i < count && needed <= n; i++) {
        const groups = splitter.countGroups(source[i]);
        if (groups < needed) continue;
        position.bestSplitter = source[i];
        most = groups;
        needed = groups + 1;
      }
    }
    if (most > 0) position.floor = leastCost(position, most, possible);
    return most;
  }
}
