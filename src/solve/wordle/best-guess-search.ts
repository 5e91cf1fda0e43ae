// The root of a search. It keeps the best strategies found so far, so that it can be stopped at any moment.
import type { Budget } from "../budget.ts";
import type { BoundedGuess, WorkerPool } from "./jobs.ts";
import { EXACT, includes, LOSS, type Position, type Strategy, winsAll } from "./search/position.ts";
import type { BranchAndBound } from "./search/search.ts";
import type { State } from "./search/state.ts";

/** A search that has a usable result early, and improves it with each wider pass. */
export interface AnytimeSearch {
  /** The number of answers in the largest position that it has to solve. */
  readonly size: number;
  /** The best strategies so far, each with a different first guess, cheapest first. */
  readonly strategies: readonly Strategy[];
  /** How many strategies it should end with. */
  readonly wanted: number;
  /** How much of the current search is done, from 0 to 1. */
  readonly progress: number;
  /** Looks for any strategy that wins every answer, unless it has one. */
  findWin(width: number, budget: Budget): Promise<void>;
  improve(width: number, budget: Budget, pool?: WorkerPool): Promise<void>;
}

interface BestGuessOptions {
  /** How many of the best guesses to find for certain. Default: 1. */
  readonly top?: number;
  /** How many to keep. Those below the top are good guesses, but perhaps not the next best. */
  readonly keep?: number;
  /** The guesses to choose from. Default: all legal guesses. */
  readonly among?: readonly number[];
  /** Guesses to try first. */
  readonly tryFirst?: readonly number[];
  /** A cost that the best `top` guesses are known to be under. */
  readonly ceiling?: number;
}

/** Guesses to try in order, each for one of the first `places`. Progress is measured on a pass's last round. */
interface Round {
  readonly guesses: readonly number[];
  readonly places: number;
  readonly isLast: boolean;
}

/** Threads take a moment to start and to warm up, so they join only a search that has run this many milliseconds. */
const POOL_DELAY_MS = 1500;
/** Jobs are sized to take about this long: shorter ones waste time on messages, and longer ones use a stale ceiling. */
const JOB_MS = 400;

/** Whether an exact search proves the fewest losses here. Elsewhere that takes too long, and it proves only that there are some. */
export function provesFewestLosses({ answers, turns }: State): boolean {
  return turns <= 2 || answers.length <= 20;
}

/** Finds the best guesses in a state. */
export class BestGuessSearch implements AnytimeSearch {
  readonly size: number;
  readonly wanted: number;
  strategies: Strategy[] = [];
  progress = 0;
  readonly #search: BranchAndBound;
  readonly #options: BestGuessOptions;
  readonly #top: number;
  /** For each guess that an exact pass has tried, a cost that it cannot get under. */
  readonly #floors = new Map<number, number>();

  constructor(
    search: BranchAndBound,
    readonly state: State,
    options: BestGuessOptions = {},
  ) {
    this.size = state.answers.length;
    this.#search = search;
    this.#options = options;
    this.#top = options.top ?? 1;
    this.wanted = options.keep ?? this.#top;
  }

  /** Whether no play after the strategy's guess does better or, if it loses, none wins every answer. */
  isProven({ guess, cost }: Strategy): boolean {
    return this.state.turns === 1 || (this.#floors.get(guess) ?? 0) >= Math.min(cost, this.#maxCeiling(EXACT));
  }

  async findWin(width: number, budget: Budget): Promise<void> {
    if (winsAll(this.strategies[0]) || this.#options.among || this.state.turns === 1) return;
    // The first guess decides most, and a wrong one is quickly refuted, so many more are tried there.
    this.#record(
      await budget.run(
        this.#search.winSearch.find(this.#search.cache.position(this.state, EXACT), width, width ** 2 / 4),
      ),
    );
  }

  async improve(width: number, budget: Budget, pool?: WorkerPool): Promise<void> {
    const search = this.#search;
    const { among, tryFirst = [] } = this.#options;
    const position = search.cache.position(this.state, width);
    this.progress = 0;
    if (this.state.turns === 1) {
      const some = [...position.answers.slice(0, this.wanted), ...position.legal.guesses.subarray(0, this.wanted)];
      for (const guess of among ?? some) this.#record(search.lastGuess(position, guess));
      return;
    }
    if (this.wanted === 1 && !among) {
      search.lowerBound.raise(position, this.#ceiling(width, 1));
      if (position.strategy)
        return this.#report(width, { guess: position.strategy.guess, ceiling: Infinity }, position.strategy);
    }
    const count = this.wanted * (width === EXACT ? 1 : width);
    const promising = among
      ? search.shortlist.sort(position, among).slice(0, width === EXACT ? Infinity : count)
      : search.shortlist.promising(position, count);
    // Guesses that are likely to win come first, since they lower the ceiling for those that may not.
    const guessesOf = (strategies: Strategy[]): number[] => strategies.map(({ guess }) => guess);
    const winners = guessesOf(this.strategies.filter(winsAll));
    const tried = new Set([...winners, ...tryFirst, ...guessesOf(this.strategies), ...promising]);
    const isLast = width !== EXACT || among !== undefined;
    await this.#tryAll(position, { guesses: [...tried], places: this.wanted, isLast }, budget, pool);
    if (isLast) return;
    const contenders = await budget.run(
      search.shortlist.contenders(position, this.#ceiling(width, this.#top), this.#top > 1),
    );
    const guesses = contenders?.filter((guess) => !tried.has(guess)) ?? [];
    await this.#tryAll(position, { guesses, places: this.#top, isLast: true }, budget, pool);
  }

  /** What a guess must beat to take one of the first `places`, or to improve on its own strategy. */
  #ceiling(width: number, places: number, guess?: number): number {
    const strategy = this.strategies.find((each) => each.guess === guess) ?? this.strategies.at(places - 1);
    return Math.min(strategy?.cost ?? Infinity, this.#maxCeiling(width));
  }

  #maxCeiling(width: number): number {
    // To count a guess's losses is slow, so a narrow pass does that only while no guess is known to win.
    const countsLosses = width === EXACT ? provesFewestLosses(this.state) : width === 1 || !winsAll(this.strategies[0]);
    return this.#options.ceiling ?? (countsLosses ? Infinity : LOSS);
  }

  /** Tries each guess of the round, on this thread and on the pool's. */
  async #tryAll(position: Position, round: Round, budget: Budget, pool?: WorkerPool): Promise<void> {
    const { guesses: queue, places, isLast } = round;
    let taken = 0;
    const take = (): BoundedGuess => {
      const guess = queue[taken++];
      if (isLast) this.progress = (taken - 1) / queue.length;
      return { guess, ceiling: this.#ceiling(position.width, places, guess) };
    };
    const help = async (pool: WorkerPool): Promise<void> => {
      const { answers, turns, legal, width, probes } = position;
      for (let size = 1; taken < queue.length && !budget.spent; ) {
        const start = budget.elapsed;
        const guesses = Array.from({ length: Math.min(size, queue.length - taken) }, take);
        const found = await pool.run({ answers, turns, legal, width, probes, guesses });
        for (const [at, tried] of guesses.entries()) this.#report(width, tried, found[at]);
        size = Math.ceil(budget.elapsed - start < JOB_MS ? size * 2 : size / 2);
      }
    };
    let helping: Promise<unknown> | undefined;
    while (taken < queue.length && !budget.spent) {
      const tried = take();
      const strategy = await budget.run(this.#search.bestOf(position, [tried.guess], tried.ceiling));
      if (!budget.spent) this.#report(position.width, tried, strategy);
      if (!pool || helping || budget.elapsed < POOL_DELAY_MS) continue;
      helping = Promise.all(Array.from({ length: pool.size }, () => help(pool)));
      // `wait` reports a worker's failure. After that, a rejection only means that the pool was closed.
      helping.catch(() => {});
    }
    if (helping) await budget.wait(helping);
  }

  /** Notes the outcome of a guess that was searched to the end. */
  #report(width: number, { guess, ceiling }: BoundedGuess, strategy: Strategy | undefined): void {
    if (width === EXACT) this.#floors.set(guess, strategy?.cost ?? ceiling);
    this.#record(strategy);
  }

  #record(strategy: Strategy | undefined): void {
    if (!strategy || this.strategies.some(({ guess, cost }) => guess === strategy.guess && cost <= strategy.cost))
      return;
    const isProbe = ({ guess }: Strategy): number => (includes(this.state.answers, guess) ? 0 : 1);
    // Among equals, players prefer a guess that might win at once, and then a word that they know.
    this.strategies = [...this.strategies.filter(({ guess }) => guess !== strategy.guess), strategy]
      .sort((a, b) => a.cost - b.cost || isProbe(a) - isProbe(b) || a.guess - b.guess)
      .slice(0, this.wanted);
  }
}
