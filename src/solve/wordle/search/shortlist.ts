// Which guesses to try in a position, and in what order. Those with the fewest collisions come first.
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { Work } from "../../work.ts";
import type { Cache } from "./cache.ts";
import { dropDominated } from "./dominance.ts";
import { type LowerBound, MARKS_PER_STEP } from "./lower-bound.ts";
import { allAnswersProbe, collisionsAllowed, leastCost, ownWeight, type Position } from "./position.ts";
import type { LetterTerms } from "./terms.ts";

/** Each promising guess is chosen from this many of the most informative. */
const SAMPLE_PER_GUESS = 16;
/** Dropping dominated guesses pays where there are more than this many to rule out. */
const MIN_GUESSES_TO_PRUNE = 500;
/** In hard and strict mode it pays only from this many answers, since few groups keep all the legal guesses. */
const MIN_ANSWERS_TO_PRUNE = 100;
/** More than the number of any guess. */
const GUESS_RANGE = 2 ** 18;

export class Shortlist {
  readonly #terms: LetterTerms;
  readonly #weights: Int32Array;
  readonly #lowerBound: LowerBound;
  readonly #cache: Cache;

  constructor(terms: LetterTerms, weights: Int32Array, lowerBound: LowerBound, cache: Cache) {
    this.#terms = terms;
    this.#weights = weights;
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
    return inOrder(graded).slice(0, count);
  }

  /** All of `guesses`, the most promising first. */
  sort(position: Position, guesses: readonly number[]): number[] {
    const splitter = this.#lowerBound.splitter(position);
    return inOrder(guesses.map((guess) => grade(guess, splitter.collisions(guess))));
  }

  /** The guesses that might cost less than `ceiling`: `every` one of them, or else enough to include a best one. */
  *contenders(position: Position, ceiling: number, every = false): Work<number[]> {
    const { answers, legal } = position;
    const { sieve } = this.#lowerBound;
    const closed = allAnswersProbe(position);
    // A guess that tells more is not always better if it restricts later guesses. Clues do that in hard mode, and so
    // does ruling out an answer that may not be played as a probe.
    const probesSuffice = legal.difficulty === Difficulty.Normal && closed && !every;
    const all = probesSuffice ? position.probes : legal.guesses;
    const allowed = collisionsAllowed(position, ceiling, position.topWeight);
    const graded: number[] = [];
    for (let start = 0, step = Math.ceil(MARKS_PER_STEP / answers.length); start < all.length; start += step) {
      const count = sieve.focus(answers).sift(all, start, Math.min(start + step, all.length), allowed);
      this.#grade(position, sieve.kept.subarray(0, count), ceiling, graded);
      yield;
    }
    if (!closed) this.#grade(position, new Int32Array(answers), ceiling, graded);
    const contenders = inOrder(graded);
    if (contenders.length <= MIN_GUESSES_TO_PRUNE || (!probesSuffice && answers.length < MIN_ANSWERS_TO_PRUNE))
      return contenders;
    const informativeFirst = sieve.focus(answers).mostInformative(position.probes, Infinity);
    position.probes = dropDominated(this.#terms, answers, informativeFirst);
    this.#cache.addBytes(position.probes.byteLength);
    if (!probesSuffice) return contenders;
    const isProbe = new Uint8Array(this.#terms.wordCount);
    for (let i = 0; i < position.probes.length; i++) isProbe[position.probes[i]] = 1;
    return contenders.filter((guess) => isProbe[guess]);
  }

  /** Adds to `graded` the guesses whose `leastCost` is under `ceiling`. */
  #grade(position: Position, guesses: Int32Array, ceiling: number, graded: number[]): void {
    const splitter = this.#lowerBound.splitter(position);
    const allowed = collisionsAllowed(position, ceiling, position.topWeight);
    for (let i = 0; i < guesses.length; i++) {
      const collisions = splitter.collisions(guesses[i], allowed);
      // A guess that leaves one group is of no use, unless it is the only answer.
      if (collisions > allowed && (position.answers.length > 1 || guesses[i] !== position.answers[0])) continue;
      const own = ownWeight(position, guesses[i], this.#weights);
      if (leastCost(position, collisions, own) >= ceiling) continue;
      graded.push(grade(guesses[i], position.topWeight + collisions - own));
    }
  }
}

/** A guess and a whole number from 0 as one number, which sorts fast. */
export function grade(guess: number, points: number): number {
  return points * GUESS_RANGE + guess;
}

/** Graded guesses from the fewest points to the most, each once. */
export function inOrder(graded: readonly number[]): number[] {
  const sorted = new Float64Array(graded).sort();
  const guesses = [];
  for (let i = 0; i < sorted.length; i++)
    if (i === 0 || sorted[i] !== sorted[i - 1]) guesses.push(sorted[i] & (GUESS_RANGE - 1));
  return guesses;
}
