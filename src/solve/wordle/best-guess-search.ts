// The root of a search. It keeps the best strategies found so far, so that it can be stopped at any moment.
import type { Budget } from "../budget.ts";
import type { BoundedGuess, WorkerPool } from "./jobs.ts";
import { EXACT, isPossible, LOSS, lastGuess, type Position, type Strategy } from "./search/position.ts";
import type { BranchAndBound } from "./search/search.ts";
import type { State } from "./search/state.ts";

/** A search that has a usable result early, and improves it with each wider pass. */
export interface AnytimeSearch {
  readonly state: State;
  /** The number of answers in the largest position that it has to solve. */
  readonly size: number;
  /** The best strategies so far, each with a different first guess, cheapest first. */
  readonly strategies: readonly Strategy[];
  /** How many strategies it should end with. */
  readonly wanted: number;
  /** How much of the current search is done, from 0 to 1. */
  readonly progress: number;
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
}

/** Threads take a moment to start and to warm up, so they join only a search that has run this many milliseconds. */
const POOL_DELAY_MS = 1500;
/** Jobs are sized to take about this long: shorter ones waste time on messages, and longer ones use a stale ceiling. */
const JOB_MS = 400;

/** Finds the best guesses in a state. */
export class BestGuessSearch implements AnytimeSearch {
  readonly size: number;
  readonly wanted: number;
  strategies: Strategy[] = [];
  progress = 0;
  readonly #search: BranchAndBound;
  readonly #rules: BestGuessOptions;
  readonly #top: number;

  constructor(
    search: BranchAndBound,
    readonly state: State,
    rules: BestGuessOptions = {},
  ) {
    this.size = state.answers.length;
    this.#search = search;
    this.#rules = rules;
    this.#top = rules.top ?? 1;
    this.wanted = rules.keep ?? this.#top;
  }

  async improve(width: number, budget: Budget, pool?: WorkerPool): Promise<void> {
    const search = this.#search;
    const { among, tryFirst = [] } = this.#rules;
    const position = search.cache.position(this.state, width);
    if (this.state.turns === 1) {
      const some = [...position.answers.slice(0, this.wanted), ...position.legal.guesses.subarray(0, this.wanted)];
      for (const guess of among ?? some) this.#record(lastGuess(position, guess));
      return;
    }
    if (this.wanted === 1 && !among) {
      search.lowerBound.raise(position, this.#ceiling(width, 1));
      if (position.strategy) return this.#record(position.strategy);
    }
    const promising = among ?? search.shortlist.promising(position, this.wanted * (width === EXACT ? 1 : width));
    const tried = new Set([...this.strategies.map(({ guess }) => guess), ...tryFirst, ...promising]);
    await this.#tryAll(position, [...tried], this.wanted, budget, pool);
    if (width !== EXACT || among) return;
    const contenders = await budget.run(
      search.shortlist.contenders(position, this.#ceiling(width, this.#top), this.#top > 1),
    );
    await this.#tryAll(position, contenders?.filter((guess) => !tried.has(guess)) ?? [], this.#top, budget, pool);
  }

  /** What a guess must beat to take one of the first `places`, or to improve on its own strategy. */
  #ceiling(width: number, places: number, guess?: number): number {
    const strategy = this.strategies.find((each) => each.guess === guess) ?? this.strategies.at(places - 1);
    // A proof is only about winning every answer. To prove the fewest losses would take far longer.
    return Math.min(strategy?.cost ?? Infinity, width === EXACT ? LOSS : Infinity);
  }

  /** Tries each guess of the queue, on this thread and on the pool's. */
  async #tryAll(position: Position, queue: number[], places: number, budget: Budget, pool?: WorkerPool): Promise<void> {
    let taken = 0;
    const take = (): BoundedGuess => {
      const guess = queue[taken++];
      this.progress = taken / queue.length;
      return { guess, ceiling: this.#ceiling(position.width, places, guess) };
    };
    const help = async (pool: WorkerPool): Promise<void> => {
      const { answers, turns, legal, width, probes } = position;
      for (let size = 1; taken < queue.length && !budget.spent; ) {
        const start = budget.elapsed;
        const guesses = Array.from({ length: Math.min(size, queue.length - taken) }, take);
        for (const strategy of await pool.run({ answers, turns, legal, width, probes, guesses }))
          this.#record(strategy);
        size = Math.ceil(budget.elapsed - start < JOB_MS ? size * 2 : size / 2);
      }
    };
    let helping: Promise<unknown> | undefined;
    while (taken < queue.length && !budget.spent) {
      const { guess, ceiling } = take();
      this.#record(await budget.run(this.#search.bestOf(position, [guess], ceiling)));
      if (!pool || helping || budget.elapsed < POOL_DELAY_MS) continue;
      helping = Promise.all(Array.from({ length: pool.size }, () => help(pool)));
      // `wait` reports a worker's failure. After that, a rejection only means that the pool was closed.
      helping.catch(() => {});
    }
    if (helping) await budget.wait(helping);
  }

  #record(strategy: Strategy | undefined): void {
    if (!strategy || this.strategies.some(({ guess, cost }) => guess === strategy.guess && cost <= strategy.cost))
      return;
    const isProbe = ({ guess }: Strategy): number => (isPossible(this.state, guess) ? 0 : 1);
    // Among equals, players prefer a guess that might win at once, and then a word that they know.
    this.strategies = [...this.strategies.filter(({ guess }) => guess !== strategy.guess), strategy]
      .sort((a, b) => a.cost - b.cost || isProbe(a) - isProbe(b) || a.guess - b.guess)
      .slice(0, this.wanted);
  }
}
