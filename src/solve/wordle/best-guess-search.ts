// The top of a search. It keeps the best plans found so far, so that it can stop at any moment.
import type { Budget } from "../budget.ts";
import type { Crew, Trial } from "./jobs.ts";
import { EXACT, isPossible, LOSS, lastGuess, type Plan, type Position, type State } from "./search/position.ts";
import type { Search } from "./search/search.ts";

/** A question whose answer gets better with each wider search. */
export interface Question {
  readonly state: State;
  /** The most answers that it has to choose a guess for. */
  readonly size: number;
  /** The best plans so far, each with another first guess, cheapest first. */
  readonly plans: readonly Plan[];
  /** How many plans it asks for. */
  readonly wanted: number;
  /** How much of the current search is done, from 0 to 1. */
  readonly progress: number;
  improve(width: number, budget: Budget, crew?: Crew): Promise<void>;
}

interface Rules {
  /** How many of the best guesses to find for certain. Default: 1. */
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
/** A job that is back in this many milliseconds is worth its messages, and still gets a fresh ceiling. */
const JOB_TIME = 400;

/** Which guesses are best? */
export class Contest implements Question {
  readonly size: number;
  readonly wanted: number;
  plans: Plan[] = [];
  progress = 0;
  readonly #search: Search;
  readonly #rules: Rules;
  readonly #top: number;

  constructor(
    search: Search,
    readonly state: State,
    rules: Rules = {},
  ) {
    this.size = state.answers.length;
    this.#search = search;
    this.#rules = rules;
    this.#top = rules.top ?? 1;
    this.wanted = rules.keep ?? this.#top;
  }

  async improve(width: number, budget: Budget, crew?: Crew): Promise<void> {
    const search = this.#search;
    const { entrants, favourites = [] } = this.#rules;
    const position = search.cache.position(this.state, width);
    if (this.state.turns === 1) {
      const some = [...position.answers.slice(0, this.wanted), ...position.menu.guesses.subarray(0, this.wanted)];
      for (const guess of entrants ?? some) this.#record(lastGuess(position, guess));
      return;
    }
    if (this.wanted === 1 && !entrants) {
      search.surveyor.survey(position, this.#ceiling(width, 1));
      if (position.plan) return this.#record(position.plan);
    }
    const promising = entrants ?? search.shortlist.promising(position, this.wanted * (width === EXACT ? 1 : width));
    const leaders = new Set([...this.plans.map(({ guess }) => guess), ...favourites, ...promising]);
    await this.#tryAll(position, [...leaders], this.wanted, budget, crew);
    if (width !== EXACT || entrants) return;
    const rivals = await budget.run(search.shortlist.rivals(position, this.#ceiling(width, this.#top), this.#top > 1));
    await this.#tryAll(position, rivals?.filter((guess) => !leaders.has(guess)) ?? [], this.#top, budget, crew);
  }

  /** What a guess must beat to take one of the first `places`, or to improve on its own plan. */
  #ceiling(width: number, places: number, guess?: number): number {
    const plan = this.plans.find((each) => each.guess === guess) ?? this.plans.at(places - 1);
    // A proof is only about winning every answer. To prove the fewest losses would take far longer.
    return Math.min(plan?.cost ?? Infinity, width === EXACT ? LOSS : Infinity);
  }

  /** This thread and the crew's take guesses from one queue. */
  async #tryAll(position: Position, queue: number[], places: number, budget: Budget, crew?: Crew): Promise<void> {
    let taken = 0;
    const take = (): Trial => {
      const guess = queue[taken++];
      this.progress = taken / queue.length;
      return { guess, ceiling: this.#ceiling(position.width, places, guess) };
    };
    const help = async (crew: Crew): Promise<void> => {
      const { answers, turns, menu, width, probes } = position;
      for (let size = 1; taken < queue.length && !budget.spent; ) {
        const start = budget.elapsed;
        const trials = Array.from({ length: Math.min(size, queue.length - taken) }, take);
        for (const plan of await crew.run({ answers, turns, menu, width, probes, trials })) this.#record(plan);
        size = Math.ceil(budget.elapsed - start < JOB_TIME ? size * 2 : size / 2);
      }
    };
    let helping: Promise<unknown> | undefined;
    while (taken < queue.length && !budget.spent) {
      const { guess, ceiling } = take();
      this.#record(await budget.run(this.#search.bestOf(position, [guess], ceiling)));
      if (!crew || helping || budget.elapsed < CREW_DELAY) continue;
      helping = Promise.all(Array.from({ length: crew.size }, () => help(crew)));
      // `wait` reports a failure. One that comes later only says that the crew was closed.
      helping.catch(() => {});
    }
    if (helping) await budget.wait(helping);
  }

  #record(plan: Plan | undefined): void {
    if (!plan || this.plans.some(({ guess, cost }) => guess === plan.guess && cost <= plan.cost)) return;
    const isProbe = ({ guess }: Plan): number => (isPossible(this.state, guess) ? 0 : 1);
    // Among equals, players prefer a guess that might win at once, and then a word that they know.
    this.plans = [...this.plans.filter(({ guess }) => guess !== plan.guess), plan]
      .sort((a, b) => a.cost - b.cost || isProbe(a) - isProbe(b) || a.guess - b.guess)
      .slice(0, this.wanted);
  }
}
