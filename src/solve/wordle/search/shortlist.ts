// Which guesses to try in a position, and in what order. Those that make the most groups come first.
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { Work } from "../../work.ts";
import type { Cache } from "./cache.ts";
import { dropDominated } from "./dominance.ts";
import { type LowerBound, MARKS_PER_STEP } from "./lower-bound.ts";
import { groupsNeeded, isPossible, leastCost, type Position } from "./position.ts";
import { type LetterTerms, MAX_PATTERNS } from "./terms.ts";

/** Each promising guess is chosen from this many of the most informative. */
const SAMPLE_PER_GUESS = 16;
/** Dropping dominated guesses pays where there are more than this many to rule out. */
const MIN_GUESSES_TO_PRUNE = 500;
/** In hard and strict mode it pays only from this many answers, since few groups keep all the legal guesses. */
const MIN_ANSWERS_TO_PRUNE = 100;
/** A graded guess is one integer, which sorts fast: its grade, and then this many bits for its number. */
const GUESS_BITS = 18;

export class Shortlist {
  readonly #terms: LetterTerms;
  readonly #lowerBound: LowerBound;
  readonly #cache: Cache;

  constructor(terms: LetterTerms, lowerBound: LowerBound, cache: Cache) {
    this.#terms = terms;
    this.#lowerBound = lowerBound;
    this.#cache = cache;
  }

  /** A few good guesses, chosen without look-ahead from the answers and from `probes`. */
  promising(position: Position, count: number, probes = position.probes): number[] {
    const sieve = this.#lowerBound.sieve.focus(position.answers);
    const graded: number[] = [];
    for (const guesses of [new Int32Array(position.answers), probes]) {
      this.#grade(position, sieve.mostInformative(guesses, count * SAMPLE_PER_GUESS), Infinity, graded);
    }
    return [...new Set(inOrder(graded))].slice(0, count);
  }

  /** The guesses that might cost less than `ceiling`: `every` one of them, or else enough to include a best one. */
  *contenders(position: Position, ceiling: number, every = false): Work<number[]> {
    const { answers, legal } = position;
    const { sieve } = this.#lowerBound;
    // Where clues restrict later guesses, a guess that tells more is not always better.
    const probesSuffice = legal.difficulty === Difficulty.Normal && !every;
    const all = probesSuffice ? position.probes : legal.guesses;
    const needed = groupsNeeded(position, ceiling, true);
    const graded: number[] = [];
    for (let start = 0, step = Math.ceil(MARKS_PER_STEP / answers.length); start < all.length; start += step) {
      const count = sieve.focus(answers).sift(all, start, Math.min(start + step, all.length), needed);
      this.#grade(position, sieve.kept.subarray(0, count), ceiling, graded);
      yield;
    }
    const contenders = inOrder(graded);
    if (contenders.length <= MIN_GUESSES_TO_PRUNE || (!probesSuffice && answers.length < MIN_ANSWERS_TO_PRUNE))
      return contenders;
    position.probes = dropDominated(
      this.#terms,
      answers,
      sieve.focus(answers).mostInformative(position.probes, Infinity),
    );
    this.#cache.addBytes(position.probes.byteLength);
    if (!probesSuffice) return contenders;
    const isProbe = new Uint8Array(this.#terms.wordCount);
    for (let i = 0; i < position.probes.length; i++) isProbe[position.probes[i]] = 1;
    return contenders.filter((guess) => isProbe[guess]);
  }

  /** Adds to `graded` the guesses whose `leastCost` is under `ceiling`. */
  #grade(position: Position, guesses: Int32Array, ceiling: number, graded: number[]): void {
    const splitter = this.#lowerBound.splitter(position);
    for (let i = 0; i < guesses.length; i++) {
      const groups = splitter.countGroups(guesses[i]);
      const possible = isPossible(position, guesses[i]);
      if (leastCost(position, groups, possible) >= ceiling || (groups === 1 && !possible)) continue;
      graded.push(((MAX_PATTERNS + 1 - groups - (possible ? 1 : 0)) << GUESS_BITS) | guesses[i]);
    }
  }
}

function inOrder(graded: readonly number[]): number[] {
  const sorted = new Int32Array(graded).sort();
  const guesses = [];
  for (let i = 0; i < sorted.length; i++) guesses.push(sorted[i] & ((1 << GUESS_BITS) - 1));
  return guesses;
}
