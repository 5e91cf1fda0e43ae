import type { Budget } from "../budget.ts";
import { Contest, type Question } from "./best-guess-search.ts";
import type { Crew } from "./jobs.ts";
import { EXACT, LOSS, lastGuess, type Plan, type State } from "./search/position.ts";
import type { Search } from "./search/search.ts";

const isSafe = ({ plans: [best] }: Contest): boolean => best !== undefined && best.cost < LOSS;

/** How should the game go on after this guess? Each of its groups is a contest of its own. */
export class Sequel implements Question {
  readonly size: number;
  readonly wanted = 1;
  readonly #guess: number;
  readonly #groups: Contest[];
  /** The answers in the groups that the current search has finished, and the group that it is in. */
  #done = 0;
  #current: Contest | undefined;

  constructor(
    search: Search,
    readonly state: State,
    guess: number,
  ) {
    const groups = state.turns > 1 ? search.terms.split(state.answers, guess).filter(([first]) => first !== guess) : [];
    this.size = Math.max(0, ...groups.map((group) => group.length));
    this.#guess = guess;
    this.#groups = groups.map((answers) => {
      const menu = search.cache.menus.after(state.menu, guess, answers[0]);
      return new Contest(search, { answers, turns: state.turns - 1, menu });
    });
  }

  get plans(): Plan[] {
    if (this.state.turns === 1) return [lastGuess(this.state, this.#guess)];
    if (this.#groups.some(({ plans }) => plans.length === 0)) return [];
    const replies = new Map(this.#groups.map(({ state, plans }) => [state.answers[0], plans[0]]));
    const cost = this.#groups.reduce((sum, { plans }) => sum + plans[0].cost, this.state.answers.length);
    return [{ guess: this.#guess, cost, replies }];
  }

  get progress(): number {
    return (this.#done + (this.#current ? this.#current.progress * this.#current.size : 0)) / this.state.answers.length;
  }

  async improve(width: number, budget: Budget, crew?: Crew): Promise<void> {
    this.#done = 0;
    // One group that cannot be won settles a proof, so the doubtful ones come first. Small ones are quickest.
    for (const group of this.#groups.toSorted((a, b) => Number(isSafe(a)) - Number(isSafe(b)) || a.size - b.size)) {
      this.#current = group;
      await group.improve(width, budget, crew);
      if (budget.spent || (width === EXACT && !isSafe(group))) return;
      this.#done += group.size;
    }
  }
}
