// What advice, openers and reviews have in common: their options, and the search that widens until the time is up.

import { Difficulty } from "../../games/wordle/difficulty.ts";
import { Budget, type Clock, type Limits, type Progress } from "../budget.ts";
import type { AnytimeSearch } from "./best-guess-search.ts";
import type { Threads, WorkerPool } from "./jobs.ts";
import { EXACT, LOSS, MAX_TURNS } from "./search/position.ts";
import type { Solver } from "./solver.ts";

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
/** From this many answers, the exact search takes seconds. */
const LARGE = 500;

/** A shorter budget is not worth starting threads for. */
const MIN_THREADED_MS = 3000;

/** One call's settings and resources. */
export class SearchRun {
  readonly difficulty: Difficulty;
  readonly maxGuesses: number;
  readonly prove: boolean;
  readonly budget: Budget;
  readonly #options: SearchOptions;
  #pool: WorkerPool | undefined;

  /** The time starts now. `budgets` is how many times `options.time` the call may take. */
  constructor(options: SearchOptions, clock: Clock, budgets = 1) {
    const { difficulty = Difficulty.Normal, maxGuesses = 6, prove } = options;
    this.difficulty = difficulty;
    this.maxGuesses = Math.min(maxGuesses, MAX_TURNS);
    this.prove = Boolean(prove);
    this.budget = Budget.from(clock, options, budgets);
    this.#options = options;
  }

  /**
   * Runs ever wider passes until the result is proven or the budget is spent, and returns whether it is proven. To
   * find a first strategy it may take `graceMs`, whatever the budget.
   */
  async refine(solver: Solver, anytime: AnytimeSearch, budget = this.budget, graceMs = 1000): Promise<boolean> {
    if (budget.milliseconds > MIN_THREADED_MS) this.#pool ??= this.#options.threads?.(solver.words.spelling);
    const search = (width: number, within = budget): Promise<void> => {
      within.onPause = () => this.#report(solver, anytime, width);
      return anytime.improve(width, within, this.#pool);
    };
    const draft = (): Promise<void> => {
      const lenient = budget.share(1);
      lenient.overtime = () => anytime.strategies.length === 0 && lenient.elapsed < graceMs;
      return search(1, lenient);
    };
    const timed = budget.milliseconds < Infinity;
    const large = anytime.size >= LARGE;
    // Without a deadline, a greedy pass is useful only to lower the ceiling of a large search, or to find hard mode's traps.
    if (timed || large || this.difficulty !== Difficulty.Normal) await draft();
    for (const width of WIDTHS) if (large || (timed && anytime.strategies[0]?.cost >= LOSS)) await search(width);
    await search(EXACT);
    const proven = !budget.spent;
    // The exact pass gives no strategy for a guess that loses an answer, or that it had not reached when it was stopped.
    if (!timed && anytime.strategies.length < anytime.wanted) await draft();
    return proven && anytime.strategies.length > 0;
  }

  #report({ words }: Solver, { strategies: [best], progress }: AnytimeSearch, width: number): void {
    const guess = best ? words.word(best.guess) : null;
    const total = best && best.cost < LOSS ? best.cost : null;
    this.#options.onProgress?.({ proving: width === EXACT, done: progress, guess, total });
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }
}
