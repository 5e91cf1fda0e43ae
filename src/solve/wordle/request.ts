// What advice, openers and reviews have in common: their options, and the search that widens until the time is up.

import { Difficulty } from "../../games/wordle/difficulty.ts";
import { Budget, type Clock, type Limits, type Progress } from "../budget.ts";
import type { AnytimeSearch } from "./best-guess-search.ts";
import type { Threads, WorkerPool } from "./jobs.ts";
import { EXACT, MAX_TURNS, winsAll } from "./search/position.ts";
import type { GameState, Solver } from "./solver.ts";

export interface SearchOptions extends Limits {
  readonly difficulty?: Difficulty;
  /** For the whole game. Default: 6. */
  readonly maxGuesses?: number;
  /** Called ten times a second while a search runs. */
  readonly onProgress?: (progress: Progress) => void;
  /** Further threads for a long search: in Node, `workerThreads()`. */
  readonly threads?: Threads;
}

/** How many guesses the searches between the first and the exact one try in each position. */
const WIDTHS = [3, 10];
/** The same for the searches for any win. */
const WIN_WIDTHS = [4, 8, 16, 32, 64];
const FIRST_TURN_MS = 50;
/** Unless the caller set a time, the search for a sure win may go on this long. A slow device needs it. */
const MAX_WIN_MS = 4000;
/** From this many answers those searches pay: as a fallback if there is a deadline, and otherwise by a lower ceiling. */
const LARGE = { timed: 500, untimed: 1500 };

/** A shorter budget is not worth starting threads for. */
const MIN_THREADED_MS = 3000;

interface Allowance {
  /** How many times `options.time` the call may take. */
  readonly budgets?: number;
  /** How far it may overrun that, to find a first strategy. */
  readonly graceMs?: number;
}

/** Gives `task` a run, and ends the run's threads afterwards. */
export async function withRun<Result>(
  options: SearchOptions,
  clock: Clock,
  task: (run: SearchRun) => Promise<Result>,
  allowance: Allowance = {},
): Promise<Result> {
  const run = new SearchRun(options, clock, allowance);
  try {
    return await task(run);
  } finally {
    await run.close();
  }
}

/** One call's settings and resources. */
export class SearchRun {
  readonly difficulty: Difficulty;
  readonly maxGuesses: number;
  readonly prove: boolean;
  readonly budget: Budget;
  readonly #graceMs: number;
  readonly #options: SearchOptions;
  #pool: WorkerPool | undefined;

  /** The time starts now. */
  constructor(options: SearchOptions, clock: Clock, { budgets = 1, graceMs = 1000 }: Allowance) {
    const { difficulty = Difficulty.Normal, maxGuesses = 6, prove } = options;
    this.difficulty = difficulty;
    this.maxGuesses = Math.min(maxGuesses, MAX_TURNS);
    this.prove = Boolean(prove);
    this.budget = Budget.from(clock, options, budgets);
    this.#options = options;
    this.#graceMs = graceMs;
  }

  /** Runs ever wider passes until the result is proven or the budget is spent, and returns whether it is proven. */
  async refine(solver: Solver, state: GameState, search: AnytimeSearch, budget = this.budget): Promise<boolean> {
    if (budget.milliseconds > MIN_THREADED_MS) this.#pool ??= this.#options.threads?.(solver.words.encoded);
    let done = 0;
    const reporting = (within: Budget, proving: boolean): Budget => {
      within.onPause = () => {
        if (proving) done = search.progress;
        this.#options.onProgress?.({ proving, done, ...describeBest(solver, state, search) });
      };
      return within;
    };
    // Only the last exact pass reports a proof. The short ones before it start again and again.
    const improve = (width: number, within = budget): Promise<void> =>
      search.improve(width, reporting(within, width === EXACT && within === budget), this.#pool);
    const prove = (within: Budget): Promise<boolean> => improve(EXACT, within).then(() => !within.spent);
    const draft = (): Promise<void> => {
      const lenient = budget.share(1);
      lenient.overtime = () =>
        search.strategies.length === 0 && this.budget.elapsed < this.#graceMs + (timed ? this.budget.milliseconds : 0);
      return improve(1, lenient);
    };
    const isRisky = (): boolean => search.strategies.length > 0 && !winsAll(search.strategies[0]);
    const timed = budget.milliseconds < Infinity;
    const large = search.size >= (timed ? LARGE.timed : LARGE.untimed);
    // Without a deadline, a greedy pass is useful only to lower the ceiling of a large search, or to find hard mode's traps.
    if (timed || large || this.difficulty !== Difficulty.Normal) await draft();
    // A win comes before any improvement. The search for one takes turns with the exact one, which can prove that
    // there is none, and some time is kept back for the best try.
    const mayOverrun = budget === this.budget && this.#options.time === undefined;
    const safety = budget.share(0.8).atLeast(mayOverrun ? MAX_WIN_MS - budget.elapsed : 0);
    let proven = false;
    for (
      let level = 0, ms = FIRST_TURN_MS;
      isRisky() && !proven && level < WIN_WIDTHS.length && !safety.isOver;
      ms *= 2
    ) {
      const turn = reporting(safety.share(1, ms), false);
      while (isRisky() && level < WIN_WIDTHS.length && !turn.spent) {
        await search.findWin(WIN_WIDTHS[level], turn);
        if (!turn.spent) level++;
      }
      if (isRisky()) proven = await prove(safety.share(1, ms / 4));
    }
    if (!proven) {
      if (large && !isRisky()) for (const width of WIDTHS) await improve(width);
      else if (timed && isRisky()) await improve(WIDTHS[0], budget.share(0.7));
      proven = await prove(budget);
    }
    // The exact pass gives no strategy for a guess that loses an answer, or that it had not reached when it was stopped.
    if (!timed && search.strategies.length < search.wanted) await draft();
    if (timed && isRisky()) for (const width of WIDTHS) await improve(width, budget.share(0.5));
    return proven && search.strategies.length > 0;
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }
}

function describeBest(solver: Solver, state: GameState, search: AnytimeSearch): Omit<Progress, "proving" | "done"> {
  const [best] = search.strategies;
  const { guess = null, total = null, expected } = best ? solver.rate(state, best, false) : {};
  return { guess, total, expected: total === null ? null : expected };
}
