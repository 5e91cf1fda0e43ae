// Rates guesses without looking ahead: by the chance of a hit, and by how finely they split each board.
import { Splitter } from "../wordle/search/splitter.ts";
import { MAX_PATTERNS } from "../wordle/search/terms.ts";
import type { Work } from "../work.ts";
import { type BoardWords, type Candidates, hitChance, type Position, weightOf } from "./position.ts";

// One board with n equal candidates has about 0.55 (1 - 1/n) + 0.19 log2 n misses to come.
const MISSES_BY_SHARE = 0.55;
const MISSES_BY_BIT = 0.19;

/** How many of all the guesses get a full rating. */
const RATED = 120;
const MAX_SHARES = 1e7;

const groupWeights = new Float64Array(MAX_PATTERNS);
const patternsSeen = new Uint16Array(MAX_PATTERNS);

export class Shortlist {
  readonly #words: BoardWords;
  readonly #splitter: Splitter;
  /** The same candidates of one board come up beside many of another. */
  readonly #shares = new Map<string, Float64Array>();
  readonly #sums: Float64Array;

  constructor(words: BoardWords) {
    this.#words = words;
    this.#sums = new Float64Array(words.allowed.length);
    this.#splitter = new Splitter(words.terms, words.weights);
  }

  /** The `count` guesses with the fewest estimated misses, best first. */
  *best(position: Position, count: number): Work<number[]> {
    const { allowed } = this.#words;
    for (const candidates of position) {
      this.unresolvedShares(candidates);
      yield;
    }
    const unresolved = this.#sumShares(position);
    const cutoff = unresolved.toSorted()[Math.min(RATED, allowed.length) - 1];
    const splitters = allowed.filter((_, at) => unresolved[at] <= cutoff).subarray(0, 2 * RATED);
    const rated: { guess: number; misses: number }[] = [];
    for (const guess of new Set([...likeliestHits(position, this.#words.weights, RATED), ...splitters])) {
      rated.push({ guess, misses: this.estimateMisses(position, guess) });
      yield;
    }
    return rated
      .sort((a, b) => a.misses - b.misses)
      .slice(0, count)
      .map(({ guess }) => guess);
  }

  /** The guess that leaves least unresolved, summed over the boards. */
  bestSplitter(position: Position): number {
    const unresolved = this.#sumShares(position);
    let best = 0;
    for (let at = 1; at < unresolved.length; at++) if (unresolved[at] < unresolved[best]) best = at;
    return this.#words.allowed[best];
  }

  /** For each allowed guess, the chance that after it the board's likeliest word is still not its answer. */
  unresolvedShares(candidates: Candidates): Float64Array {
    const key = candidates.join();
    const known = this.#shares.get(key);
    if (known) return known;
    const { allowed, weights } = this.#words;
    const total = weightOf(candidates, weights);
    const splitter = this.#splitter.focus(candidates);
    const shares = new Float64Array(allowed.length);
    for (let at = 0; at < allowed.length; at++) shares[at] = splitter.collisions(allowed[at]) / total;
    if (this.#shares.size * allowed.length > MAX_SHARES) this.#shares.clear();
    this.#shares.set(key, shares);
    return shares;
  }

  hasShares(candidates: Candidates): boolean {
    return this.#shares.has(candidates.join());
  }

  /** The misses to expect from `guess` on, apart from an amount that is the same for all guesses. */
  estimateMisses(position: Position, guess: number): number {
    let saved = 0;
    for (const candidates of position) saved += this.#missesSaved(candidates, guess);
    // The more boards there are, the more of each is given away by the answers of the others.
    return -hitChance(position, guess, this.#words.weights) - saved / Math.sqrt(position.length);
  }

  /** The next call overwrites the result. */
  #sumShares(position: Position): Float64Array {
    const sums = this.#sums.fill(0);
    for (const candidates of position) {
      const shares = this.unresolvedShares(candidates);
      for (let at = 0; at < sums.length; at++) sums[at] += shares[at];
    }
    return sums;
  }

  #missesSaved(candidates: Candidates, guess: number): number {
    const { terms, weights } = this.#words;
    let [groups, total, heaviest, spread] = [0, 0, 0, 0];
    for (const word of candidates) {
      const pattern = terms.pattern(guess, word);
      if (groupWeights[pattern] === 0) {
        patternsSeen[groups++] = pattern;
        heaviest += weights[word];
      }
      groupWeights[pattern] += weights[word];
      total += weights[word];
    }
    for (let group = 0; group < groups; group++) {
      const weight = groupWeights[patternsSeen[group]];
      if (weight > 1) spread += weight * Math.log2(weight);
      groupWeights[patternsSeen[group]] = 0;
    }
    return (MISSES_BY_SHARE * heaviest - MISSES_BY_BIT * spread) / total;
  }
}

/** Up to `count` candidates, from the boards that are easiest to hit. */
export function likeliestHits(position: Position, weights: Int32Array, count: number): number[] {
  const share = (candidates: Candidates): number => weights[candidates[0]] / weightOf(candidates, weights);
  const words: number[] = [];
  for (const candidates of position.toSorted((a, b) => share(b) - share(a)))
    for (let at = 0; at < candidates.length && words.length < count; at++) words.push(candidates[at]);
  return words;
}
