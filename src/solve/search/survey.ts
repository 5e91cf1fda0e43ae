// One move of look-ahead: which guesses make the most groups?
import { groupsNeeded, isPossible, leastCost, type Position } from "./position.ts";
import { Sieve } from "./sieve.ts";
import { Splitter } from "./splitter.ts";
import { MOST_PATTERNS, type Terms } from "./terms.ts";

/** To weigh the terms takes about as long as to mark this many answers. */
const SIEVE_COST = 1500;
/** The sieve gets finer after each batch of guesses, as better ones turn up. */
const BATCH = 256;
/** A graded guess is one integer: its grade, and then these bits for its number. */
const GUESS_BITS = 18;

export class Surveyor {
  readonly sieve: Sieve;
  readonly #terms: Terms;
  /** One for each number of turns, so that a position keeps its columns while its groups are searched. */
  readonly #splitters: Splitter[] = [];
  readonly #candidates: Int32Array;

  constructor(terms: Terms) {
    this.sieve = new Sieve(terms);
    this.#terms = terms;
    this.#candidates = new Int32Array(terms.wordCount);
  }

  splitter({ answers, turns }: Position): Splitter {
    while (this.#splitters.length <= turns) this.#splitters.push(new Splitter(this.#terms));
    return this.#splitters[turns].focus(answers);
  }

  /** Raises a position's floor to the lowest `leastCost` of any guess, or to `ceiling` if that is lower. */
  survey(position: Position, ceiling: number): void {
    const { answers, probes } = position;
    const n = answers.length;
    position.floor = ceiling;
    for (let i = 0; i < n; i++) this.#candidates[i] = answers[i];
    // A possible answer is a guess ahead, and often so good that no probe has to be looked at.
    let groups = this.#sharpen(position, this.#candidates, n, true);
    if (position.floor > 2 * n) groups = this.#sharpen(position, probes, probes.length, false) || groups;
    // The floor is reached if no group has more than two answers, or none gets more than one guess.
    if (groups >= n - 1 || (groups > 0 && position.turns === 2)) {
      position.plan = { guess: position.sharpest, cost: position.floor, replies: undefined };
    }
  }

  /** Those of `guesses` whose `leastCost` is under `ceiling`, as integers that sort the most promising first. */
  grade(position: Position, guesses: Int32Array, ceiling: number, graded: number[]): void {
    const splitter = this.splitter(position);
    for (let i = 0; i < guesses.length; i++) {
      const groups = splitter.countGroups(guesses[i]);
      const possible = isPossible(position, guesses[i]);
      if (leastCost(position, groups, possible) >= ceiling || (groups === 1 && !possible)) continue;
      graded.push(((MOST_PATTERNS + 1 - groups - (possible ? 1 : 0)) << GUESS_BITS) | guesses[i]);
    }
  }

  /** Lowers the floor to the least cost of the first `end` guesses. Gives that guess's groups, or 0 if none lowers it. */
  #sharpen(position: Position, guesses: Int32Array, end: number, possible: boolean): number {
    const n = position.answers.length;
    const { sieve } = this;
    const sifting = end * n > SIEVE_COST || (n > 9 && position.probes.length * n > SIEVE_COST);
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
        position.sharpest = source[i];
        most = groups;
        needed = groups + 1;
      }
    }
    if (most > 0) position.floor = leastCost(position, most, possible);
    return most;
  }
}

/** The guesses that `grade` passed, the most promising first. */
export function inOrder(graded: readonly number[]): number[] {
  const sorted = new Int32Array(graded).sort();
  const guesses = [];
  for (let i = 0; i < sorted.length; i++) guesses.push(sorted[i] & ((1 << GUESS_BITS) - 1));
  return guesses;
}
