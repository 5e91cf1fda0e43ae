// The top of a search: it keeps the best plans found so far, so that it can stop at any moment.
import type { Budget } from "./budget.ts";
import type { Crew } from "./crew.ts";
import { EXACT, LOSS, type Plan, type Position, type State } from "./search/position.ts";
import type { Search } from "./search/search.ts";

/** A question whose answer gets better with each wider search. */
export interface Question {
  readonly state: State;
  /** The best plans so far, each with another first guess, cheapest first. */
  readonly plans: readonly Plan[];
  /** How much of the current search is done, from 0 to 1. */
  readonly progress: number;
  improve(width: number, budget: Budget, crew?: Crew): Promise<void>;
}

interface Rules {
  /** How many of the best guesses to find for certain. */
  readonly top?: number;
  /** How many to keep. Those below the top are good guesses, but perhaps not the next best. */
  readonly keep?: number;
  /** The guesses to choose from. Default: the whole menu. */
  readonly entrants?: readonly number[];
  /** Guesses to try first. */
  readonly favourites?: readonly number[];
}

/** Threads take a moment to start and to warm up, so they join only a search that has run this many milliseconds. */
const CREW_DELAY = 1500;
/** A job of this many milliseconds is worth its message, and still gets a fresh ceiling. */
const JOB_TIME = 200;

/** Which guesses are best? */
export class Contest implements Question {
  plans: Plan[] = [];
  progress = 0;
  readonly #search: Search;
  readonly #rules: Rules;
  readonly #top: number;
  readonly #keep: number;

  constructor(
    search: Search,
    readonly state: State,
    rules: Rules = {},
  ) {
    this.#search = search;
    this.#rules = rules;
    this.#top = rules.top ?? 1;
    this.#keep = rules.keep ?? this.#top;
  }

  async improve(width: number, budget: Budget, crew?: Crew): Promise<void> {
    const search = this.#search;
    const { entrants, favourites = [] } = this.#rules;
    const position = search.position(this.state, width);
    const places = width === EXACT ? this.#top : this.#keep;
    // A proof is only about winning every answer. To prove the fewest losses would take far longer.
    const limit = width === EXACT ? LOSS : Infinity;
    const ceiling = (): number => Math.min(limit, this.plans[places - 1]?.cost ?? limit);
    this.progress = 0;
    if (this.#keep === 1 && !entrants) {
      search.survey(position, ceiling());
      if (position.plan) return this.#record(position.plan);
      if (position.floor >= ceiling()) return;
    }
    const leaders = new Set([...this.plans.map(({ guess }) => guess), ...favourites]);
    for (const guess of leaders) {
      const own = this.plans.find((plan) => plan.guess === guess)?.cost ?? limit;
      this.#record(await budget.run(search.attempt(position, guess, Math.min(own, limit))));
    }
    const rivals = entrants ?? (await budget.run(search.shortlist(position, ceiling(), places))) ?? [];
    const queue = rivals.filter((guess) => !leaders.has(guess));
    await this.#tryAll(position, queue, ceiling, budget, width === EXACT ? crew : undefined);
  }

  async #tryAll(
    position: Position,
    queue: number[],
    ceiling: () => number,
    budget: Budget,
    crew?: Crew,
  ): Promise<void> {
    let taken = 0;
    const take = (count: number): number[] => {
      const guesses = queue.slice(taken, taken + count);
      taken += guesses.length;
      this.progress = taken / queue.length;
      return guesses;
    };
    const help = async (crew: Crew): Promise<void> => {
      const { answers, turns, menu, probes } = position;
      const job = { answers, turns, difficulty: menu.difficulty, menu: menu.guesses, probes };
      for (let size = 1; taken < queue.length && !budget.spent; ) {
        const start = budget.elapsed;
        for (const plan of await crew.run({ ...job, guesses: take(size), ceiling: ceiling() })) this.#record(plan);
        size = Math.ceil(budget.elapsed - start < JOB_TIME ? size * 2 : size / 2);
      }
    };
    let helping: Promise<unknown> | undefined;
    while (taken < queue.length && !budget.spent) {
      this.#record(await budget.run(this.#search.attempt(position, take(1)[0], ceiling())));
      if (!crew || helping || budget.elapsed < CREW_DELAY) continue;
      helping = Promise.all(Array.from({ length: crew.size }, () => help(crew)));
      // A failure is reported below, unless it only says that the crew was closed after the time ran out.
      helping.catch(() => {});
    }
    if (helping) await budget.wait(helping);
  }

  #record(plan: Plan | undefined): void {
    if (!plan || this.plans.some(({ guess, cost }) => guess === plan.guess && cost <= plan.cost)) return;
    const unlikely = ({ guess }: Plan): number => (this.state.answers.includes(guess) ? 0 : 1);
    // Among equals, players prefer a guess that might win at once, and then a word that they know.
    this.plans = [...this.plans.filter(({ guess }) => guess !== plan.guess), plan]
      .sort((a, b) => a.cost - b.cost || unlikely(a) - unlikely(b) || a.guess - b.guess)
      .slice(0, this.#keep);
  }
}

/** How should the game go on after this guess? Each of its groups is a contest of its own. */
export class Sequel implements Question {
  readonly #guess: number;
  readonly #groups: Contest[];
  #done = 0;
  #current: Contest | undefined;

  /** Takes two turns. */
  constructor(
    search: Search,
    readonly state: State,
    guess: number,
  ) {
    this.#guess = guess;
    this.#groups = search
      .splitter(state)
      .split(guess)
      .filter(([first]) => first !== guess)
      .map((answers) => {
        const menu = search.menus.after(state.menu, guess, answers[0]);
        return new Contest(search, { answers, turns: state.turns - 1, menu });
      });
  }

  get plans(): Plan[] {
    if (this.#groups.some(({ plans }) => plans.length === 0)) return [];
    const replies = new Map(this.#groups.map(({ state, plans }) => [state.answers[0], plans[0]]));
    const cost = this.#groups.reduce((sum, { plans }) => sum + plans[0].cost, this.state.answers.length);
    return [{ guess: this.#guess, cost, replies }];
  }

  get progress(): number {
    const part = this.#current ? this.#current.progress * this.#current.state.answers.length : 0;
    return (this.#done + part) / this.state.answers.length;
  }

  async improve(width: number, budget: Budget, crew?: Crew): Promise<void> {
    const losses = ({ plans }: Contest): number => Math.floor((plans[0]?.cost ?? 0) / LOSS);
    // One group that cannot be won settles a proof, so the doubtful ones come first. Small ones gain most for their time.
    const order = this.#groups.toSorted(
      (a, b) => losses(b) - losses(a) || a.state.answers.length - b.state.answers.length,
    );
    this.#done = 0;
    for (const group of order) {
      this.#current = group;
      await group.improve(width, budget, crew);
      if (budget.spent || (width === EXACT && losses(group) > 0)) return;
      this.#done += group.state.answers.length;
    }
  }
}
