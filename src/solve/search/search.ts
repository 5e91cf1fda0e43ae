// Branch and bound over sets of answers. Nearly all the work of a proof is showing that a guess is no better than the
// best so far, so each guess meets ever dearer bounds until one rules it out:
//
//   1. its terms carry too little information (the sieve);
//   2. it makes too few groups (`leastCost`);
//   3. no second guess splits its groups well enough (`survey`);
//   4. its groups, solved in turn, cost too much (`solve`).
import { Difficulty } from "../../games/difficulty.ts";
import { dropDominated } from "./dominance.ts";
import { ListMap } from "./list-map.ts";
import { Menus } from "./menus.ts";
import {
  EXACT,
  groupsNeeded,
  LOSS,
  leastCost,
  MOST_TURNS,
  type Plan,
  type Position,
  perfectCost,
  type State,
} from "./position.ts";
import { Sieve } from "./sieve.ts";
import { Splitter } from "./splitter.ts";
import type { Terms } from "./terms.ts";

/** A computation that yields now and then, so that its caller can look at a clock, or stop. */
export type Work<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const MOST_BYTES = 120e6;
/** A narrow search picks each guess that it tries from this many of the heaviest. */
const CHOICE = 16;
/** Dropping dominated guesses pays once this many get through the sieve. */
const CROWD = 1000;

export class Search {
  readonly menus: Menus;
  readonly #sieve: Sieve;
  /** One for each number of turns, so that a position keeps its columns while its groups are searched. */
  readonly #splitters: Splitter[] = [];
  readonly #positions = new ListMap<Position>();
  #bytes = 0;

  constructor(readonly terms: Terms) {
    this.menus = new Menus(terms);
    this.#sieve = new Sieve(terms);
  }

  position({ answers, turns, menu }: State, width: number, probes = menu.guesses): Position {
    const tag = (menu.id * 64 + width) * (MOST_TURNS + 1) + turns;
    const known = this.#positions.get(answers, tag);
    if (known) return known;
    this.#spend(300 + 12 * answers.length);
    const floor = perfectCost(answers.length, turns);
    const plan = answers.length <= 2 || turns === 1 ? { guess: answers[0], cost: floor } : undefined;
    return this.#positions.add(answers, tag, { answers, turns, menu, width, probes, floor, sharpest: undefined, plan });
  }

  splitter({ answers, turns }: Pick<State, "answers" | "turns">): Splitter {
    this.#splitters[turns] ??= new Splitter(this.terms);
    return this.#splitters[turns].focus(answers);
  }

  /** The best plan, if it costs less than `ceiling`. */
  *solve(position: Position, ceiling: number): Work<Plan | undefined> {
    this.survey(position, ceiling);
    if (position.floor >= ceiling) return undefined;
    if (position.plan) return position.plan;
    const { sharpest, width } = position;
    let best = width === EXACT && sharpest !== undefined ? yield* this.attempt(position, sharpest, ceiling) : undefined;
    if (best?.cost !== position.floor) {
      for (const guess of yield* this.shortlist(position, best?.cost ?? ceiling)) {
        best = (yield* this.attempt(position, guess, best?.cost ?? ceiling)) ?? best;
        if (best?.cost === position.floor) break;
      }
    }
    position.floor = best?.cost ?? ceiling;
    position.plan = best;
    return best;
  }

  /** The best plan that starts with `guess`, if it costs less than `ceiling`. */
  *attempt(position: Position, guess: number, ceiling: number): Work<Plan | undefined> {
    yield;
    const { turns, width } = position;
    const possible = position.answers.includes(guess);
    if (turns === 1) {
      const cost = perfectCost(position.answers.length, turns) + (possible ? 0 : LOSS);
      return cost < ceiling ? { guess, cost } : undefined;
    }
    let cost = leastCost(position, this.splitter(position).countGroups(guess), possible);
    if (cost >= ceiling) return undefined;
    const groups: Position[] = [];
    // Large groups hide the most cost, so they are the likeliest to end the attempt.
    for (const pattern of this.splitter(position).patterns(guess, 3)) {
      const answers = this.splitter(position).group(guess, pattern);
      const menu = this.menus.after(position.menu, guess, answers[0]);
      const probes = menu === position.menu ? position.probes : menu.guesses;
      const group = this.position({ answers, turns: turns - 1, menu }, width, probes);
      cost -= perfectCost(answers.length, turns - 1);
      this.survey(group, ceiling - cost);
      cost += group.floor;
      if (cost >= ceiling) return undefined;
      groups.push(group);
      if (answers.length > 200) yield;
    }
    const replies = new Map<number, Plan>();
    const floors = groups.map((group) => group.floor);
    for (let k = 0; k < groups.length; k++) {
      const i = ceiling - cost > LOSS / 2 ? k : groups.length - 1 - k;
      cost -= floors[i];
      const plan = yield* this.solve(groups[i], ceiling - cost);
      if (!plan) return undefined;
      cost += plan.cost;
      replies.set(groups[i].answers[0], plan);
    }
    return { guess, cost, replies };
  }

  /** Guesses that might cost less than `ceiling`, the most promising first: enough of them to find the best `count`. */
  *shortlist(position: Position, ceiling: number, count = 1): Work<number[]> {
    const { answers, menu, width } = position;
    if (position.turns === 1) return answers.slice(0, count);
    const needed = groupsNeeded(position, ceiling);
    // Where clues restrict later guesses, to tell more is not always better. Nor is a dominated guess always last.
    const dominate = menu.difficulty === Difficulty.Normal && count === 1;
    let guesses = this.#sift(position, dominate ? position.probes : menu.guesses, needed, count);
    if (guesses.length > CROWD && width === EXACT) {
      position.probes = dropDominated(this.terms, answers, this.#sieve.heaviest(position.probes, Infinity));
      this.#spend(position.probes.byteLength);
      if (dominate) guesses = this.#sift(position, position.probes, needed, count);
    }
    const possible = new Set(answers);
    const all = [
      ...this.#sift(position, Int32Array.from(answers), needed - 1, count),
      ...guesses.filter((guess) => !possible.has(guess)),
    ];
    const byCost = new Map<number, number[]>();
    for (let i = 0; i < all.length; i += 256) {
      this.#grade(position, all.slice(i, i + 256), possible, ceiling, byCost);
      yield;
    }
    const ranked = [...byCost].sort((a, b) => a[0] - b[0]).flatMap(([, each]) => each);
    return width === EXACT ? ranked : ranked.slice(0, width * count);
  }

  #grade(
    position: Position,
    guesses: number[],
    possible: Set<number>,
    ceiling: number,
    byCost: Map<number, number[]>,
  ): void {
    const splitter = this.splitter(position);
    for (const guess of guesses) {
      const groups = splitter.countGroups(guess);
      const cost = leastCost(position, groups, possible.has(guess));
      if (cost < ceiling && (groups > 1 || possible.has(guess)))
        byCost.get(cost)?.push(guess) ?? byCost.set(cost, [guess]);
    }
  }

  /** Raises a position's floor to the lowest `leastCost` of any guess, or to `ceiling` if that is lower. */
  survey(position: Position, ceiling: number): void {
    if (position.plan || position.sharpest !== undefined || position.floor >= ceiling) return;
    const { answers, probes } = position;
    const n = answers.length;
    if (n > (position.width === EXACT ? 2 ** 26 / probes.length : 20)) return;
    let floor = ceiling;
    let sharpest: number | undefined;
    let most = 0;
    const sieve = this.#sieve;
    const big = n > 12;
    if (big) sieve.focus(answers);
    for (let i = 0; i < n && floor >= 2 * n; i++) {
      if (big && sieve.weigh(answers[i]) < sieve.weightFor(groupsNeeded(position, floor) - 1)) continue;
      const groups = this.splitter(position).countGroups(answers[i]);
      const cost = leastCost(position, groups, true);
      if (cost >= floor) continue;
      floor = cost;
      sharpest = answers[i];
      most = groups;
    }
    for (let from = 0; from < probes.length && floor > 2 * n; from += 256) {
      const least = sieve.focus(answers).weightFor(groupsNeeded(position, floor));
      const kept = sieve.sift(probes, least, from, Math.min(from + 256, probes.length));
      for (let i = 0; i < kept && floor > 2 * n; i++) {
        const groups = this.splitter(position).countGroups(sieve.kept[i]);
        const cost = leastCost(position, groups, false);
        if (cost >= floor || groups === 1) continue;
        floor = cost;
        sharpest = sieve.kept[i];
        most = groups;
      }
    }
    position.floor = floor;
    position.sharpest = sharpest;
    // The bound is met if no group has more than two answers, or none gets more than one guess.
    if (sharpest !== undefined && (most >= n - 1 || position.turns === 2))
      position.plan = { guess: sharpest, cost: floor };
  }

  #sift({ answers, width }: Position, all: Int32Array, groups: number, count: number): Int32Array {
    const sieve = this.#sieve.focus(answers);
    const kept = sieve.kept.slice(0, sieve.sift(all, sieve.weightFor(groups)));
    return sieve.heaviest(kept, width === EXACT ? Infinity : width * count * CHOICE);
  }

  /** Keeps memory bounded. Forgetting costs only time, since a search holds on to the positions that it is in. */
  #spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes + this.menus.bytes < MOST_BYTES) return;
    this.#positions.clear();
    this.menus.forget();
    this.#bytes = 0;
  }
}
