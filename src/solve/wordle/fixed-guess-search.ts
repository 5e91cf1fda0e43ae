import type { Budget } from "../budget.ts";
import { type AnytimeSearch, BestGuessSearch, provesFewestLosses } from "./best-guess-search.ts";
import type { WorkerPool } from "./jobs.ts";
import { EXACT, type Position, type Strategy, winsAll } from "./search/position.ts";
import type { BranchAndBound } from "./search/search.ts";
import type { State } from "./search/state.ts";

const isSafe = ({ strategies: [best] }: BestGuessSearch): boolean => winsAll(best);

/** Finds the best play after a given guess, by searching each group of answers that the guess leaves. */
export class FixedGuessSearch implements AnytimeSearch {
  readonly size: number;
  readonly wanted = 1;
  readonly #search: BranchAndBound;
  readonly #position: Position;
  readonly #guess: number;
  readonly #groups: BestGuessSearch[];
  /** The answers in the groups that the current search has finished, and the group that it is in. */
  #done = 0;
  #current: BestGuessSearch | undefined;

  constructor(search: BranchAndBound, state: State, guess: number) {
    const groups = state.turns > 1 ? search.terms.split(state.answers, guess).filter(([first]) => first !== guess) : [];
    this.size = Math.max(0, ...groups.map((group) => group.length));
    this.#search = search;
    this.#position = search.cache.position(state, EXACT);
    this.#guess = guess;
    this.#groups = groups.map((answers) => {
      const legal = search.cache.legalGuesses.after(state.legal, guess, answers[0]);
      return new BestGuessSearch(search, { answers, turns: state.turns - 1, legal });
    });
  }

  get strategies(): Strategy[] {
    if (this.#position.turns === 1) return [this.#search.lastGuess(this.#position, this.#guess)];
    if (this.#groups.some(({ strategies }) => strategies.length === 0)) return [];
    const replies = new Map(this.#groups.map(({ state, strategies }) => [state.answers[0], strategies[0]]));
    const cost = this.#groups.reduce((sum, { strategies }) => sum + strategies[0].cost, this.#position.weight);
    return [{ guess: this.#guess, cost, replies }];
  }

  get progress(): number {
    return (
      (this.#done + (this.#current ? this.#current.progress * this.#current.size : 0)) / this.#position.answers.length
    );
  }

  async findWin(width: number, budget: Budget): Promise<void> {
    // Small groups are quick, and one that is not won makes the others' wins useless.
    for (const group of this.#groups.toSorted((a, b) => a.size - b.size)) {
      await group.findWin(width, budget);
      if (!isSafe(group)) return;
    }
  }

  async improve(width: number, budget: Budget, pool?: WorkerPool): Promise<void> {
    this.#done = 0;
    // One group that cannot be won ends the search, so groups with no known win come first, and then the small ones.
    for (const group of this.#groups.toSorted((a, b) => Number(isSafe(a)) - Number(isSafe(b)) || a.size - b.size)) {
      this.#current = group;
      await group.improve(width, budget, pool);
      if (budget.spent || (width === EXACT && !isSafe(group) && !provesFewestLosses(this.#position))) return;
      this.#done += group.size;
    }
  }
}
