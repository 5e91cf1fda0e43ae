// Branch and bound over sets of answers. Nearly all the work of a proof is showing that a guess is no better than the
// best so far, so each guess meets ever costlier tests until one rules it out:
//
//   1. it has too many collisions, or another guess tells all that it does (shortlist.ts);
//   2. its groups overlap sets that are known to split badly (subset-bounds.ts);
//   3. no second guess splits its groups well enough (lower-bound.ts);
//   4. its groups, solved in turn, cost too much.
//
// docs/solver-design.md explains each.
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { Work } from "../../work.ts";
import { bytesFor, Cache } from "./cache.ts";
import { LowerBound, MARKS_PER_STEP } from "./lower-bound.ts";
import {
  allAnswersProbe,
  collisionCost,
  EXACT,
  LOSS,
  leastCost,
  NO_GUESS,
  ownWeight,
  type Position,
  perfectCost,
  type Strategy,
} from "./position.ts";
import { Shortlist } from "./shortlist.ts";
import { SubsetBounds } from "./subset-bounds.ts";
import { LetterTerms, type Spelling } from "./terms.ts";
import { WinSearch } from "./win-search.ts";

/** A group's bound is raised by up to this many colliding answers more than needed, so that it rules out other guesses too. */
const MARGIN = 10;
/** On a huge list, `#bound` stops after this many marks, and leaves the other groups to steps that can be interrupted. */
const MAX_WORK = 4 * MARKS_PER_STEP;

/** All that a search knows of the words. */
export interface EncodedWords extends Spelling {
  /** Each word's weight as an answer, from 1. The heaviest words come first. */
  readonly weights: Int32Array;
}

export class BranchAndBound {
  readonly terms: LetterTerms;
  readonly weights: Int32Array;
  readonly cache: Cache;
  readonly lowerBound: LowerBound;
  readonly shortlist: Shortlist;
  readonly winSearch: WinSearch;

  constructor(words: EncodedWords, cacheBytes?: number) {
    const { weights } = words;
    this.terms = new LetterTerms(words);
    this.weights = weights;
    this.cache = new Cache(this.terms, weights, cacheBytes);
    this.lowerBound = new LowerBound(this.terms, weights);
    this.shortlist = new Shortlist(this.terms, weights, this.lowerBound, this.cache);
    this.winSearch = new WinSearch(weights, this.cache, this.lowerBound, this.shortlist);
  }

  /** The best strategy, if it costs less than `ceiling`. */
  *solve(position: Position, ceiling: number): Work<Strategy | undefined> {
    this.lowerBound.raise(position, ceiling);
    if (position.floor >= ceiling) return undefined;
    if (position.strategy) return position.strategy;
    const { bestSplitter, width } = position;
    const exact = width === EXACT;
    // A good guess comes first, to lower the ceiling for all the others.
    const first =
      exact && bestSplitter !== NO_GUESS ? [bestSplitter] : this.shortlist.promising(position, exact ? 1 : width);
    let best = yield* this.bestOf(position, first, ceiling);
    if (exact && best?.cost !== position.floor) {
      const contenders = yield* this.shortlist.contenders(position, best?.cost ?? ceiling);
      best = (yield* this.bestOf(position, contenders, best?.cost ?? ceiling)) ?? best;
    }
    // If nothing is under a ceiling that any win would be under, then nothing wins.
    position.floor = best?.cost ?? (ceiling > LOSS / 2 ? Math.max(ceiling, LOSS) : ceiling);
    position.strategy = best;
    position.subsetBounds = undefined;
    return best;
  }

  /** The best strategy that starts with one of `guesses`, if it costs less than `limit`. Needs two turns or more. */
  *bestOf(position: Position, guesses: readonly number[], limit: number): Work<Strategy | undefined> {
    let best: Strategy | undefined;
    let ceiling = limit;
    for (let i = 0; i < guesses.length && ceiling > position.floor; i++) {
      yield;
      const groups: Position[] = [];
      const floor = this.#bound(position, guesses[i], ceiling, groups);
      if (floor >= ceiling) continue;
      best = (yield* this.#complete(guesses[i], groups, floor, ceiling)) ?? best;
      ceiling = best?.cost ?? ceiling;
    }
    return best;
  }

  /** The strategy of playing `guess` on the last turn. */
  lastGuess(position: Position, guess: number): Strategy {
    const lost = position.weight - ownWeight(position, guess, this.weights);
    return { guess, cost: position.weight + lost * LOSS, replies: undefined };
  }

  /** A floor for the cost of `guess`, raised until it reaches `ceiling`. Collects the `groups` of three or more. */
  #bound(position: Position, guess: number, ceiling: number, groups: Position[]): number {
    const { subsetBounds } = position;
    const splitter = this.lowerBound.splitter(position);
    const perCollision = collisionCost(position.turns - 1);
    let floor = leastCost(position, splitter.collisions(guess), ownWeight(position, guess, this.weights));
    if (subsetBounds && floor < ceiling) {
      floor +=
        perCollision *
        subsetBounds.countCollisions(guess, splitter.mark(guess), Math.ceil((ceiling - floor) / perCollision));
    }
    if (floor >= ceiling) return floor;
    // The bounds of large groups rise most, so they are the likeliest to rule the guess out.
    const patterns = splitter.patterns(guess, 3);
    for (let i = 0, work = 0; i < patterns.length && floor < ceiling; i++) {
      const group = this.cache.after(position, guess, splitter.group(patterns[i]));
      const share =
        perfectCost(group.weight, group.topWeight, group.turns) +
        perCollision * (subsetBounds?.collisionsIn(patterns[i]) ?? 0);
      const enough = ceiling - floor + share;
      group.floor = Math.max(group.floor, share);
      if (
        group.floor < enough &&
        work < MAX_WORK &&
        this.lowerBound.raise(group, enough + MARGIN * group.topWeight * perCollision)
      ) {
        work += group.answers.length * group.probes.length;
        this.#recordBound(position, splitter.rows(patterns[i]), group);
      }
      floor += group.floor - share;
      groups.push(group);
    }
    return floor;
  }

  /** Keeps a group's new bound, to use against other guesses. */
  #recordBound(position: Position, rows: readonly number[], group: Position): void {
    const collisions = Math.ceil((group.floor - 2 * group.weight) / collisionCost(group.turns));
    // In strict mode hardly any two guesses leave the same legal guesses, so the bound would not be used again.
    if (collisions <= 0 || position.width !== EXACT || group.legal.difficulty === Difficulty.Strict) return;
    // A bound covers only the legal guesses and the group's own answers, not other groups' answers.
    if (!position.subsetBounds && !allAnswersProbe(position)) return;
    position.subsetBounds ??= new SubsetBounds(this.terms, this.weights, this.cache.legalGuesses, position);
    position.subsetBounds.add(rows, group.legal, collisions);
    this.cache.addBytes(bytesFor(group.answers.length));
  }

  /** Solves the groups that `#bound` collected, for as long as their costs stay under `ceiling`. */
  *#complete(guess: number, groups: Position[], floor: number, ceiling: number): Work<Strategy | undefined> {
    // Small groups are quick, and leave a low ceiling for the large. But a loss is likeliest in a large group.
    if (ceiling - floor < LOSS / 2) groups.reverse();
    // A concurrent search may raise a floor while this one is paused.
    const floors = groups.map((group) => group.floor);
    const replies = new Map<number, Strategy>();
    let cost = floor;
    for (let i = 0; i < groups.length; i++) {
      yield;
      cost -= floors[i];
      const strategy = yield* this.solve(groups[i], ceiling - cost);
      if (!strategy) return undefined;
      cost += strategy.cost;
      replies.set(groups[i].answers[0], strategy);
    }
    return { guess, cost, replies };
  }
}
