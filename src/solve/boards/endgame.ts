// The exact search: every guess against every outcome on all the boards, with lower bounds to skip most of them.
import type { Work } from "../work.ts";
import {
  type BoardWords,
  type Candidates,
  countCombinations,
  countTwins,
  findSureWord,
  hitChance,
  type Position,
  type RatedGuess,
  totalWeight,
} from "./position.ts";
import type { Shortlist } from "./shortlist.ts";

/** The guesses that a lost game is charged, so that the chance of winning comes before speed. */
const LOSS_COST = 1e5;
const EPSILON = 1e-9;
/** In the time of one outcome, about this many guesses can split a board, or have their split looked up. */
const WORDS_SPLIT = 60;
const WORDS_RECALLED = 600;
const MAX_REMEMBERED = 1e6;

interface Outcome {
  readonly position: Position;
  readonly chance: number;
}

const costOf = ({ expected, risk }: RatedGuess): number => expected + LOSS_COST * risk;

export class Endgame {
  readonly #known = new Map<string, RatedGuess>();
  #effortLeft: number;

  /** The search gives up after `effort` outcomes. */
  constructor(
    readonly words: BoardWords,
    readonly shortlist: Shortlist,
    effort: number,
  ) {
    this.#effortLeft = effort;
  }

  /** The best guess: the likeliest to win in time, and then the quickest. `undefined` if the search gave up. */
  *solve(position: Position, guessesLeft: number): Work<RatedGuess | undefined> {
    // Each guess rules out a candidate, so more guesses than candidates are as good as no limit.
    const words = position.reduce((sum, candidates) => sum + candidates.length, 0);
    const left = guessesLeft < position.length ? 0 : Math.min(guessesLeft, words);
    if (words === position.length) return { guess: position[0]?.[0], expected: words, risk: left < words ? 1 : 0 };
    const key = `${left} ${position.toSorted((a, b) => a[0] - b[0]).join(" ")}`;
    const best = this.#known.get(key) ?? (yield* this.#search(position, left));
    if (this.#known.size === MAX_REMEMBERED) this.#known.clear();
    if (best) this.#known.set(key, best);
    return best;
  }

  /** The best play after `guess`, unless it costs `ceiling` or more, or the search gave up. */
  *rate(position: Position, guess: number, left: number, ceiling = Infinity): Work<RatedGuess | undefined> {
    const outcomes = this.#outcomes(position, guess);
    if (!outcomes) return undefined;
    const bounds = outcomes.map((outcome) => this.#lowerBound(outcome.position, left - 1));
    let bound = outcomes.reduce((sum, { chance }, at) => sum + chance * bounds[at], 1);
    let [expected, risk] = [1, 0];
    yield;
    for (let at = 0; at < outcomes.length && bound < ceiling - EPSILON; at++) {
      const { position: next, chance } = outcomes[at];
      const rated = next.length > 0 ? yield* this.solve(next, left - 1) : { guess, expected: 0, risk: +(left < 1) };
      if (!rated) return undefined;
      bound += chance * (costOf(rated) - bounds[at]);
      expected += chance * rated.expected;
      risk += chance * rated.risk;
    }
    return bound < ceiling - EPSILON ? { guess, expected, risk } : undefined;
  }

  *#search(position: Position, left: number): Work<RatedGuess | undefined> {
    const sure = findSureWord(position);
    if (sure !== undefined) return yield* this.rate(position, sure, left);
    const hits = new Map(position.flat().map((word) => [word, this.shortlist.estimateMisses(position, word)]));
    let best: RatedGuess | undefined;
    for (const [guess] of [...hits].sort((a, b) => a[1] - b[1])) {
      best = (yield* this.rate(position, guess, left, best && costOf(best))) ?? best;
      if (!best || this.#effortLeft < 0) return undefined;
    }
    // A probe is a miss for certain.
    const floor = position.length + 1 + (left <= position.length ? LOSS_COST : 0);
    if (!best || costOf(best) <= floor + EPSILON) return best;
    const { allowed, terms } = this.words;
    const bounds = this.#missesAfterProbes(position);
    const tried = new Set<string>();
    // The best probes come first. They lower the ceiling, so that few of the others need sorting.
    for (const most of [lowest(bounds) + EPSILON, Infinity]) {
      const places: number[] = placesBelow(bounds, Math.min(most, costOf(best) - floor - EPSILON));
      for (const at of places) {
        if (floor + bounds[at] >= costOf(best) - EPSILON) break;
        const guess = allowed[at];
        const groups = position.map((candidates) => terms.split(candidates, guess));
        const key = groups.map((own) => own.join(" ")).join(" ");
        this.#effortLeft -= position.length;
        if (hits.has(guess) || tried.has(key) || groups.every((own) => own.length === 1)) continue;
        tried.add(key);
        best = (yield* this.rate(position, guess, left, costOf(best))) ?? best;
        if (this.#effortLeft < 0) return undefined;
      }
    }
    return best;
  }

  /**
   * For each allowed guess, a lower bound on the misses that follow it: the next guess misses at least as often as the
   * likeliest words of all the boards are wrong together. That does not hold for twins, whose answers differ.
   */
  #missesAfterProbes(position: Position): Float64Array {
    const { length } = this.words.allowed;
    const bounds = new Float64Array(length);
    if (position.some((candidates) => countTwins(position, candidates) > 1)) return bounds;
    bounds.fill(1);
    for (const candidates of position) {
      this.#effortLeft -= length / (this.shortlist.hasShares(candidates) ? WORDS_RECALLED : WORDS_SPLIT);
      multiply(bounds, this.shortlist.unresolvedShares(candidates));
    }
    return bounds;
  }

  /** The positions that `guess` can lead to, unless they are more than the effort allows. */
  #outcomes(position: Position, guess: number): Outcome[] | undefined {
    const { terms, weights } = this.words;
    const groups = position.map((candidates) => terms.split(candidates, guess));
    this.#effortLeft -= countCombinations(groups);
    if (this.#effortLeft < 0) return undefined;
    const combinations = groups.reduce<Candidates[][]>(
      (earlier, own) => earlier.flatMap((boards) => own.map((group) => [...boards, group])),
      [[]],
    );
    const total = totalWeight(position, weights);
    return combinations
      .map((boards) => ({
        position: boards.filter((group) => group[0] !== guess),
        chance: totalWeight(boards, weights) / total,
      }))
      .filter(({ chance }) => chance > 0);
  }

  /** A guess for each board, and the chance that the next guess misses. */
  #lowerBound(position: Position, left: number): number {
    let miss = position.length > 0 ? 1 : 0;
    for (const [heaviest] of position) miss = Math.min(miss, 1 - hitChance(position, heaviest, this.words.weights));
    return position.length + miss + LOSS_COST * (left < position.length ? 1 : left === position.length ? miss : 0);
  }
}

function multiply(values: Float64Array, factors: Float64Array): void {
  for (let at = 0; at < values.length; at++) values[at] *= factors[at];
}

function lowest(values: Float64Array): number {
  let least = Infinity;
  for (let at = 0; at < values.length; at++) if (values[at] < least) least = values[at];
  return least;
}

/** The places of the values under `limit`, lowest value first. */
function placesBelow(values: Float64Array, limit: number): number[] {
  const places: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] < limit) places.push(at);
  return places.sort((a, b) => values[a] - values[b]);
}
