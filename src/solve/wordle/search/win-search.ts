// Finds any strategy that wins every answer, which is far quicker than finding the best one. In hard mode most guesses
// lead into a trap such as _A_ER, and the few that do not are seldom the most informative. So this search learns which
// answers it keeps losing, and prefers guesses that tell those apart.
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { Work } from "../../work.ts";
import type { Cache } from "./cache.ts";
import { type LowerBound, MARKS_PER_STEP } from "./lower-bound.ts";
import {
  includes,
  LOSS,
  leastCost,
  ownWeight,
  type Position,
  perfectCost,
  type Strategy,
  winsAll,
} from "./position.ts";
import { grade, inOrder, type Shortlist } from "./shortlist.ts";
import { MAX_PATTERNS } from "./terms.ts";

/** In the order of guesses, the answer that was lost most often counts this many times as much as one never lost. */
const TRAP_WEIGHT = 50;
/** In hard mode, how much harder an absent, a misplaced and an exact letter make a group, by limiting its guesses. */
const RESTRICTION = [1, 2, 3];

const groupWeights = new Float64Array(MAX_PATTERNS);

export class WinSearch {
  readonly #weights: Int32Array;
  readonly #cache: Cache;
  readonly #lowerBound: LowerBound;
  readonly #shortlist: Shortlist;
  /** For each position, a strategy that wins, or the greatest width that found none. */
  readonly #results = new WeakMap<Position, Strategy | number>();
  /** For each answer, how many of the positions that held it were not won. */
  readonly #failures: Int32Array;
  /** An answer of the last small group that was lost. The group that holds it is the likeliest to be lost again. */
  #trapped = 0;
  #restrictions: Float64Array | undefined;

  constructor(weights: Int32Array, cache: Cache, lowerBound: LowerBound, shortlist: Shortlist) {
    this.#weights = weights;
    this.#cache = cache;
    this.#lowerBound = lowerBound;
    this.#shortlist = shortlist;
    this.#failures = new Int32Array(weights.length);
  }

  /** Looks for a winning strategy. It tries `tries` guesses here, and `width` in each position below. */
  *find(position: Position, width: number, tries = width): Work<Strategy | undefined> {
    if (position.turns === 2) this.#lowerBound.raise(position, LOSS);
    if (winsAll(position.strategy)) return position.strategy;
    const known = this.#results.get(position) ?? 0;
    if (typeof known !== "number") return known;
    if (position.floor >= LOSS || known >= tries) {
      this.#trapped = position.answers[0];
      return undefined;
    }
    // The usual guess mostly wins, so the others are put in order only if it does not.
    let strategy = yield* this.#after(position, this.#shortlist.promising(position, 1)[0], width);
    const others = strategy ? [] : yield* this.#safestFirst(position);
    for (let i = 0; i < others.length && i < tries && !strategy; i++)
      strategy = yield* this.#after(position, others[i], width);
    if (!strategy) for (const answer of position.answers) this.#failures[answer]++;
    this.#results.set(position, strategy ?? width);
    return strategy;
  }

  *#after(position: Position, guess: number, width: number): Work<Strategy | undefined> {
    yield;
    const splitter = this.#lowerBound.splitter(position);
    let cost = leastCost(position, splitter.collisions(guess), ownWeight(position, guess, this.#weights));
    const groups = splitter.patterns(guess, 3).map((pattern) => splitter.group(pattern));
    if (groups[0]?.length === position.answers.length) return undefined;
    const suspect = groups.findIndex((group) => group.length >= position.turns && includes(group, this.#trapped));
    if (suspect > 0) groups.unshift(...groups.splice(suspect, 1));
    const replies = new Map<number, Strategy>();
    for (const answers of groups) {
      const group = this.#cache.after(position, guess, answers);
      const reply = yield* this.find(group, width);
      if (!reply) return undefined;
      cost += reply.cost - perfectCost(group.weight, group.topWeight, group.turns);
      replies.set(answers[0], reply);
    }
    return { guess, cost, replies };
  }

  /** The legal guesses, by the pairs of answers that they leave together. Pairs that are hard to win count for more. */
  *#safestFirst(position: Position): Work<number[]> {
    const { answers, legal } = position;
    const most = answers.reduce((max, answer) => Math.max(max, this.#failures[answer]), 1);
    const weights = Float64Array.from(answers, (answer) => 1 + (TRAP_WEIGHT * this.#failures[answer]) / most);
    this.#restrictions ??= tabulateRestrictions();
    const restrictions = legal.difficulty === Difficulty.Normal ? undefined : this.#restrictions;
    const graded: number[] = [];
    for (
      let start = 0, step = Math.ceil(MARKS_PER_STEP / 4 / answers.length);
      start < legal.guesses.length;
      start += step
    ) {
      const splitter = this.#lowerBound.splitter(position);
      for (const guess of legal.guesses.subarray(start, start + step)) {
        graded.push(grade(guess, Math.round(pairsLeft(splitter.mark(guess), weights, restrictions) / answers.length)));
      }
      yield;
    }
    return inOrder(graded);
  }
}

function pairsLeft(patterns: ArrayLike<number>, weights: Float64Array, restrictions?: Float64Array): number {
  let pairs = 0;
  for (let row = 0; row < weights.length; row++) {
    const pattern = patterns[row];
    pairs += groupWeights[pattern] * weights[row] * (restrictions ? restrictions[pattern] : 1);
    groupWeights[pattern] += weights[row];
  }
  for (let row = 0; row < weights.length; row++) groupWeights[patterns[row]] = 0;
  return pairs;
}

/** For each pattern, the product of its marks' `RESTRICTION`. */
function tabulateRestrictions(): Float64Array {
  const table = new Float64Array(MAX_PATTERNS).fill(1);
  for (let pattern = 1; pattern < MAX_PATTERNS; pattern++)
    table[pattern] = table[Math.floor(pattern / 3)] * RESTRICTION[pattern % 3];
  return table;
}
