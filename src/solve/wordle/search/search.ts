// Branch and bound over sets of answers. Nearly all the work of a proof is showing that a guess is no better than the
// best so far, so each guess meets ever dearer tests until one rules it out:
//
//   1. it makes too few groups, or another guess tells all that it does (shortlist.ts);
//   2. its groups are much like some that are known to split badly (witnesses.ts);
//   3. no second guess splits its groups well enough (survey.ts);
//   4. its groups, solved in turn, cost too much.
//
// docs/solver-design.md explains each.
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { Work } from "../../work.ts";
import { bytesFor, Cache } from "./cache.ts";
import {
  clashCost,
  EXACT,
  isPossible,
  LOSS,
  leastCost,
  NO_GUESS,
  type Plan,
  type Position,
  perfectCost,
} from "./position.ts";
import { Shortlist } from "./shortlist.ts";
import { STINT, Surveyor } from "./lower-bound.ts";
import type { Terms } from "./terms.ts";
import { Witnesses } from "./subset-bounds.ts";

/** A survey shows up to this many clashes more than are needed, so that its group testifies against more guesses. */
const MARGIN = 10;
/** On a huge list, surveys past this many marks are left until there is a chance to stop between them. */
const MOST_WORK = 4 * STINT;

export class Search {
  readonly surveyor: Surveyor;
  readonly shortlist: Shortlist;

  constructor(
    readonly terms: Terms,
    readonly cache = new Cache(terms),
  ) {
    this.surveyor = new Surveyor(terms);
    this.shortlist = new Shortlist(terms, this.surveyor, cache);
  }

  /** The best plan, if it costs less than `ceiling`. */
  *solve(position: Position, ceiling: number): Work<Plan | undefined> {
    this.surveyor.survey(position, ceiling);
    if (position.floor >= ceiling) return undefined;
    if (position.plan) return position.plan;
    const { sharpest, width } = position;
    const exact = width === EXACT;
    // A good guess comes first, to lower the ceiling for all the others.
    const first = exact && sharpest !== NO_GUESS ? [sharpest] : this.shortlist.promising(position, exact ? 1 : width);
    let best = yield* this.bestOf(position, first, ceiling);
    if (exact && best?.cost !== position.floor) {
      const rivals = yield* this.shortlist.rivals(position, best?.cost ?? ceiling);
      best = (yield* this.bestOf(position, rivals, best?.cost ?? ceiling)) ?? best;
    }
    position.floor = best?.cost ?? ceiling;
    position.plan = best;
    position.witnesses = undefined;
    return best;
  }

  /** The best plan that starts with one of `guesses`, if it costs less than `limit`. Needs two turns or more. */
  *bestOf(position: Position, guesses: readonly number[], limit: number): Work<Plan | undefined> {
    let best: Plan | undefined;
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

  /** A floor for the cost of `guess`, raised until it reaches `ceiling`. Collects the `groups` of three or more. */
  #bound(position: Position, guess: number, ceiling: number, groups: Position[]): number {
    const { witnesses } = position;
    const splitter = this.surveyor.splitter(position);
    const perClash = clashCost(position.turns - 1);
    let floor = leastCost(position, splitter.countGroups(guess), isPossible(position, guess));
    if (witnesses && floor < ceiling) {
      floor += perClash * witnesses.testify(guess, splitter.mark(guess), Math.ceil((ceiling - floor) / perClash));
    }
    if (floor >= ceiling) return floor;
    // Large groups hide the most cost, so they are the likeliest to rule the guess out.
    const patterns = splitter.patterns(guess, 3);
    for (let i = 0, work = 0; i < patterns.length && floor < ceiling; i++) {
      const group = this.cache.after(position, guess, splitter.group(patterns[i]));
      const share =
        perfectCost(group.answers.length, group.turns) + perClash * (witnesses?.clashesIn(patterns[i]) ?? 0);
      const enough = ceiling - floor + share;
      group.floor = Math.max(group.floor, share);
      if (group.floor < enough && work < MOST_WORK && this.surveyor.survey(group, enough + MARGIN * perClash)) {
        work += group.answers.length * group.probes.length;
        this.#enlist(position, splitter.rows(patterns[i]), group);
      }
      floor += group.floor - share;
      groups.push(group);
    }
    return floor;
  }

  /** Makes a witness of a group that has just been surveyed. */
  #enlist(position: Position, rows: readonly number[], group: Position): void {
    const clashes = Math.ceil((group.floor - 2 * group.answers.length) / clashCost(group.turns));
    // In strict mode hardly any two guesses leave the same menu, so a witness would not pay.
    if (clashes <= 0 || position.width !== EXACT || group.menu.difficulty === Difficulty.Strict) return;
    position.witnesses ??= new Witnesses(this.terms, this.cache.menus, position);
    position.witnesses.add(rows, group.menu, clashes);
    this.cache.spend(bytesFor(group.answers.length));
  }

  /** Solves the groups that `#bound` collected, for as long as their costs stay under `ceiling`. */
  *#complete(guess: number, groups: Position[], floor: number, ceiling: number): Work<Plan | undefined> {
    // Small groups are quick, and leave a low ceiling for the large. But a loss is likeliest in a large group.
    if (ceiling - floor < LOSS / 2) groups.reverse();
    // An overlapping request may raise a floor while this one is paused.
    const floors = groups.map((group) => group.floor);
    const replies = new Map<number, Plan>();
    let cost = floor;
    for (let i = 0; i < groups.length; i++) {
      yield;
      cost -= floors[i];
      const plan = yield* this.solve(groups[i], ceiling - cost);
      if (!plan) return undefined;
      cost += plan.cost;
      replies.set(groups[i].answers[0], plan);
    }
    return { guess, cost, replies };
  }
}
