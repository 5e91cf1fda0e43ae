// What advice, openers and reviews have in common: their options, and the search that widens until the time is up.
import { Difficulty } from "../games/difficulty.ts";
import { WordwrightError } from "../words/errors.ts";
import { Budget, type Clock, type Limits } from "./budget.ts";
import type { Question } from "./contest.ts";
import type { Crew, Threads } from "./crew.ts";
import { EXACT, LOSS, MOST_TURNS } from "./search/position.ts";
import type { Solver } from "./solver.ts";

export interface Progress {
  /** Whether the search is the exact one, which is the last and by far the longest. */
  readonly proving: boolean;
  /** How much of that search is done, from 0 to 1. */
  readonly done: number;
  /** The best guess so far, and its total if it wins every answer. */
  readonly guess: string | null;
  readonly total: number | null;
}

export interface SearchOptions extends Limits {
  readonly difficulty?: Difficulty;
  /** For the whole game. Default: 6. */
  readonly maxGuesses?: number;
  /** Called some twenty times a second while a search runs. */
  readonly onProgress?: (progress: Progress) => void;
  /** Further threads for a long search: in Node, `workerThreads()`. */
  readonly threads?: Threads;
}

/** The searches before the exact one: how many guesses each tries in a position, and for how many answers it pays. */
const NARROW_SEARCHES = [
  { width: 3, answers: 500 },
  { width: 10, answers: 500 },
];

/** One call's settings and resources. */
export class Request {
  readonly difficulty: Difficulty;
  readonly maxGuesses: number;
  readonly prove: boolean;
  readonly budget: Budget;
  readonly #options: SearchOptions;
  #crew: Crew | undefined;

  /** The time starts now. `budgets` is how many times `options.time` the call may take. */
  constructor(options: SearchOptions, clock: Clock, budgets = 1) {
    const { difficulty = Difficulty.Normal, maxGuesses = 6, prove, time = prove ? Infinity : 1, signal } = options;
    if (!Object.values(Difficulty).includes(difficulty))
      throw badOption("difficulty is normal, hard or strict", difficulty);
    if (!(maxGuesses >= 1 && Math.floor(maxGuesses) === maxGuesses))
      throw badOption("guess limit is a whole number from 1", maxGuesses);
    if (!(time >= 0)) throw badOption("time is a number of seconds", time);
    this.difficulty = difficulty;
    this.maxGuesses = Math.min(maxGuesses, MOST_TURNS);
    this.prove = Boolean(prove);
    this.budget = new Budget(clock, 1000 * time * budgets, signal);
    this.#options = options;
  }

  /** Improves the answer to `question` until it is proven, which gives true, or the budget is spent. */
  async settle(solver: Solver, question: Question, budget = this.budget, patience = 1000): Promise<boolean> {
    const { onProgress, threads } = this.#options;
    const search = async (width: number, within: Budget): Promise<void> => {
      within.onPause = () => {
        if (!onProgress) return;
        const [best] = question.plans;
        const guess = best ? solver.words.word(best.guess) : null;
        onProgress({
          proving: width === EXACT,
          done: question.progress,
          guess,
          total: best?.cost < LOSS ? best.cost : null,
        });
      };
      await question.improve(width, within, this.#crew);
    };
    if (budget.milliseconds > 3000) this.#crew ??= threads?.(solver.words.spelling);
    await search(1, budget.atLeast(patience));
    for (const { width, answers } of NARROW_SEARCHES) {
      if (question.state.answers.length >= answers) await search(width, budget);
    }
    await search(EXACT, budget);
    return !budget.spent && question.plans.length > 0;
  }

  async close(): Promise<void> {
    await this.#crew?.close();
  }
}

function badOption(rule: string, value: unknown): WordwrightError {
  return new WordwrightError("bad-option", `The ${rule}, not ${value}.`);
}
