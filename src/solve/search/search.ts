// Branch and bound over sets of answers. Nearly all the work of a proof is showing that a guess is no better than the
// best so far, so each guess meets ever dearer bounds until one rules it out:
//
//   1. its terms carry too little information (the sieve);
//   2. it makes too few groups (`leastCost`);
//   3. its groups are much like some that are known to split badly (the witnesses);
//   4. no second guess splits its groups well enough (`survey`);
//   5. its groups, solved in turn, cost too much (`solve`).
import { Difficulty } from "../../games/difficulty.ts";
import type { Work } from "../work.ts";
import { dropDominated } from "./dominance.ts";
import { ListMap } from "./list-map.ts";
import { Menus } from "./menus.ts";
import {
  delay,
  EXACT,
  groupsNeeded,
  isPossible,
  LOSS,
  leastCost,
  MOST_TURNS,
  NO_GUESS,
  type Plan,
  type Position,
  perfectCost,
  type State,
} from "./position.ts";
import { inOrder, Surveyor } from "./survey.ts";
import type { Terms } from "./terms.ts";
import { Witnesses } from "./witnesses.ts";

/** A promising guess is chosen from this many of the heaviest. */
const CHOICE = 16;
/** Dropping dominated guesses pays where there are more than this many to rule out. */
const CROWD = 500;
/** A survey shows this much more than is needed, if it can, so that its group is a witness against more guesses. */
const MARGIN = 10;
/** The most marks to work out between two yields: some hundredths of a second. */
const STINT = 2 ** 25;

export class Search {
  readonly menus: Menus;
  readonly #surveyor: Surveyor;
  readonly #positions = new ListMap<Position>();
  #bytes = 0;

  constructor(
    readonly terms: Terms,
    readonly mostBytes = 120e6,
  ) {
    this.menus = new Menus(terms);
    this.#surveyor = new Surveyor(terms);
  }

  position({ answers, turns, menu }: State, width: number, probes = menu.guesses): Position {
    const tag = (menu.id * 64 + width) * (MOST_TURNS + 1) + turns;
    const known = this.#positions.get(answers, tag);
    if (known) return known;
    this.#spend(300 + 12 * answers.length);
    const floor = perfectCost(answers.length, turns);
    const plan =
      answers.length <= 2 || turns === 1 ? { guess: answers[0], cost: floor, replies: undefined } : undefined;
    return this.#positions.add(answers, tag, {
      answers,
      turns,
      menu,
      width,
      probes,
      floor,
      sharpest: NO_GUESS,
      plan,
      witnesses: undefined,
    });
  }

  /** The best plan, if it costs less than `ceiling`. */
  *solve(position: Position, ceiling: number): Work<Plan | undefined> {
    this.survey(position, ceiling);
    if (position.floor >= ceiling) return undefined;
    if (position.plan) return position.plan;
    const { sharpest, width } = position;
    // A good guess comes first, to lower the ceiling for all the others.
    const first =
      width === EXACT && sharpest !== NO_GUESS ? [sharpest] : this.promising(position, width === EXACT ? 1 : width);
    let best = yield* this.bestOf(position, first, ceiling);
    if (width === EXACT && best?.cost !== position.floor) {
      const rivals = yield* this.rivals(position, best?.cost ?? ceiling);
      best = (yield* this.bestOf(position, rivals, best?.cost ?? ceiling)) ?? best;
    }
    position.floor = best?.cost ?? ceiling;
    position.plan = best;
    position.witnesses = undefined;
    return best;
  }

  /** The best plan that starts with one of `guesses`, if it costs less than `limit`. Takes two turns. */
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

  /** A floor for the cost of `guess`, from surveys of its `groups` of three or more. Stops once it reaches `ceiling`. */
  #bound(position: Position, guess: number, ceiling: number, groups: Position[]): number {
    const turns = position.turns - 1;
    const splitter = this.#surveyor.splitter(position);
    let floor = leastCost(position, splitter.countGroups(guess), isPossible(position, guess));
    if (floor >= ceiling) return floor;
    const { witnesses } = position;
    const clashCost = delay(turns);
    if (witnesses)
      floor += clashCost * witnesses.testify(guess, splitter.mark(guess), Math.ceil((ceiling - floor) / clashCost));
    if (floor >= ceiling) return floor;
    // Large groups hide the most cost, so they are the likeliest to rule the guess out.
    const patterns = splitter.patterns(guess, 3);
    for (let i = 0; i < patterns.length && floor < ceiling; i++) {
      const group = this.#child(position, guess, splitter.group(guess, patterns[i]));
      const counted = perfectCost(group.answers.length, turns) + clashCost * (witnesses?.clashesIn(patterns[i]) ?? 0);
      group.floor = Math.max(group.floor, counted);
      const needed = ceiling - floor + counted;
      if (group.floor < needed && this.survey(group, needed + MARGIN))
        this.#enlist(position, guess, patterns[i], group);
      floor += group.floor - counted;
      groups.push(group);
    }
    return floor;
  }

  #child({ turns, menu, width, probes }: Position, guess: number, answers: readonly number[]): Position {
    const narrowed = this.menus.after(menu, guess, answers[0]);
    return this.position({ answers, turns: turns - 1, menu: narrowed }, width, narrowed === menu ? probes : undefined);
  }

  /** Makes a witness of a group that has just been surveyed. */
  #enlist(position: Position, guess: number, pattern: number, { answers, turns, menu, floor }: Position): void {
    const clashes = Math.ceil((floor - 2 * answers.length) / delay(turns));
    // A survey of a narrowed menu says nothing about the guesses that other clues would leave.
    if (clashes <= 0 || menu !== position.menu || position.width !== EXACT) return;
    position.witnesses ??= new Witnesses(this.terms, position.answers);
    position.witnesses.add(this.#surveyor.splitter(position).mark(guess), pattern, clashes);
    this.#spend(100 + 12 * answers.length);
  }

  /** Solves the groups that `#bound` surveyed, for as long as their costs stay under `ceiling`. */
  *#complete(guess: number, groups: Position[], floor: number, ceiling: number): Work<Plan | undefined> {
    // Small groups are quick, and leave a low ceiling for the large. But a loss is likeliest in a large group.
    if (ceiling - floor < LOSS / 2) groups.reverse();
    const floors = groups.map((group) => group.floor);
    const replies = new Map<number, Plan>();
    let cost = floor;
    for (let i = 0; i < groups.length; i++) {
      cost -= floors[i];
      const plan = yield* this.solve(groups[i], ceiling - cost);
      if (!plan) return undefined;
      cost += plan.cost;
      replies.set(groups[i].answers[0], plan);
    }
    return { guess, cost, replies };
  }

  /** Looks one move ahead and gives true, unless that is not needed or would take too long. */
  survey(position: Position, ceiling: number): boolean {
    const { answers, probes, width } = position;
    if (position.plan || position.sharpest !== NO_GUESS || position.floor >= ceiling) return false;
    if (answers.length > (width === EXACT ? STINT / probes.length : 20)) return false;
    this.#surveyor.survey(position, ceiling);
    return true;
  }

  /** A few good guesses, found at a glance. */
  promising(position: Position, count: number, among = position.probes): number[] {
    const sieve = this.#surveyor.sieve.focus(position.answers);
    const heaviest = [new Int32Array(position.answers), among].map((each) => sieve.heaviest(each, count * CHOICE));
    const graded: number[] = [];
    for (const guesses of heaviest) this.#surveyor.grade(position, guesses, Infinity, graded);
    return [...new Set(inOrder(graded))].slice(0, count);
  }

  /** The guesses that might cost less than `ceiling`: `every` one of them, or else enough to include a best one. */
  *rivals(position: Position, ceiling: number, every = false): Work<number[]> {
    const { answers, menu } = position;
    const { sieve } = this.#surveyor;
    // Where clues restrict later guesses, a guess that tells more is not always better.
    const dominate = menu.difficulty === Difficulty.Normal && !every;
    const all = dominate ? position.probes : menu.guesses;
    const graded: number[] = [];
    for (let start = 0, step = Math.ceil(STINT / answers.length); start < all.length; start += step) {
      const needed = groupsNeeded(position, ceiling, true);
      const count = sieve.focus(answers).sift(all, start, Math.min(start + step, all.length), needed);
      this.#surveyor.grade(position, sieve.kept.subarray(0, count), ceiling, graded);
      yield;
    }
    if (graded.length <= CROWD || (!dominate && answers.length < 100)) return inOrder(graded);
    position.probes = dropDominated(this.terms, answers, sieve.focus(answers).heaviest(position.probes, Infinity));
    this.#spend(position.probes.byteLength);
    const kept = new Uint8Array(this.terms.wordCount).fill(dominate ? 0 : 1);
    for (let i = 0; i < position.probes.length; i++) kept[position.probes[i]] = 1;
    return inOrder(graded).filter((guess) => kept[guess]);
  }

  /** Keeps memory bounded. Forgetting costs only time, since a search holds on to the positions that it is in. */
  #spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes + this.menus.bytes < this.mostBytes) return;
    this.#positions.clear();
    this.menus.forget();
    this.#bytes = 0;
  }
}
