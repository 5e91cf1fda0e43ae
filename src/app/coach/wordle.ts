// Advice, openers and reviews. A language's built-in words stand in for any list that the caller leaves out.

import { WordwrightError } from "../../base/errors.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import { type Advice, advise } from "../../solve/wordle/advice.ts";
import { type ClueInput, parseClue, quote } from "../../solve/wordle/clues.ts";
import { type Ranking, rank } from "../../solve/wordle/openers.ts";
import { type SearchOptions, SearchRun } from "../../solve/wordle/request.ts";
import { type Review, review } from "../../solve/wordle/review.ts";
import { Solver } from "../../solve/wordle/solver.ts";
import { type ListOptions, loadEveryGuess, openSolver } from "./solver-lists.ts";

export interface SolveOptions extends ListOptions, SearchOptions {
  readonly clues?: readonly ClueInput[];
  /** Fixes the next guess, and optimises the rest. */
  readonly next?: string;
  /** Whether to give the whole strategy. */
  readonly tree?: boolean;
}

export interface OpenersOptions extends ListOptions, SearchOptions {
  /** The openers to rank. Default: all allowed words. */
  readonly words?: readonly string[];
  /** How many to give. Default: all of `words`, or else 10. */
  readonly top?: number;
}

export interface ReviewOptions extends ListOptions, SearchOptions {
  readonly guesses: readonly string[];
  /** Default: the last guess. */
  readonly answer?: string;
}

/** A review has many positions to search. It takes this many times `time`, and stays under twice. */
const REVIEW_BUDGETS = 1.7;

/** The best next guess after some clues. Throws a `no-fit` error, which names the likely slip, if no word fits them. */
export async function adviseWordle(language: Language, clock: Clock, options: SolveOptions): Promise<Advice> {
  const { next, tree } = options;
  const { letters } = language;
  const clues = [options.clues ?? []].flat().map((clue) => parseClue(clue, letters));
  const chosen = next === undefined ? [] : [next];
  return withRun(new SearchRun(options, clock), async (run) => {
    const mentioned = [...clues.map(({ guess }) => guess), ...chosen];
    const solver = await openSolver(language, options, mentioned);
    if (options.allowed) checkAllowed(solver, chosen);
    try {
      return await advise(solver, { clues, next, tree, widen: false }, run);
    } catch (error) {
      if (options.answers || !(error instanceof WordwrightError && error.code === "no-fit")) throw error;
      const allowed = options.allowed ?? (await loadEveryGuess(language, solver.lists.length));
      return advise(
        await openSolver(language, { ...options, allowed }, mentioned),
        { clues, next, tree, widen: true },
        run,
      );
    }
  });
}

/** The best first guesses. */
export async function compareOpeners(language: Language, clock: Clock, options: OpenersOptions): Promise<Ranking> {
  const { words = [], top = words.length || 10 } = options;
  return withRun(new SearchRun(options, clock), async (run) => {
    const solver = await openSolver(language, options, words);
    if (options.allowed) checkAllowed(solver, words);
    return rank(solver, words, top, run);
  });
}

/** What each guess of a game cost against the best move, and how lucky it was. */
export async function reviewGuesses(language: Language, clock: Clock, options: ReviewOptions): Promise<Review> {
  const { guesses, answer = guesses.at(-1) } = options;
  const { letters } = language;
  if (answer === undefined || guesses.length === 0)
    throw new WordwrightError("bad-word", "A review needs at least one guess.");
  if (guesses.some((guess) => guess.includes("=")))
    throw new WordwrightError("bad-word", "A review takes the guesses without their marks, and the answer last.");
  return withRun(new SearchRun(options, clock, REVIEW_BUDGETS), async (run) => {
    if (guesses.length > run.maxGuesses) {
      throw new WordwrightError(
        "bad-option",
        `The game has ${guesses.length} guesses, but the limit is ${run.maxGuesses}.`,
      );
    }
    if (guesses.slice(0, -1).some((guess) => letters.key(guess) === letters.key(answer))) {
      throw new WordwrightError("bad-word", `The game ended with ${quote(answer)}, but more guesses follow it.`);
    }
    const solver = await openSolver(language, options, [...guesses, answer]);
    if (solver.words.answers.includes(solver.words.id(answer))) return review(solver, guesses, answer, run);
    if (options.answers) throw new WordwrightError("bad-word", `${quote(answer)} is not one of the answers.`);
    // One more answer makes the built-in openers' totals wrong, but leaves them the ones to try.
    const books = Object.entries(solver.books).map(([difficulty, book]) => [
      difficulty,
      { ...book, proven: false, openers: book.openers.map((opener) => ({ ...opener, average: null })) },
    ]);
    const lists = { ...solver.lists, answers: [...solver.lists.answers, answer] };
    return review(new Solver(lists, Object.fromEntries(books)), guesses, answer, run);
  });
}

async function withRun<Result>(run: SearchRun, answer: (run: SearchRun) => Promise<Result>): Promise<Result> {
  try {
    return await answer(run);
  } finally {
    await run.close();
  }
}

function checkAllowed({ words }: Solver, guesses: readonly string[]): void {
  const unknown = guesses.find((guess) => words.id(guess) < 0);
  if (unknown !== undefined)
    throw new WordwrightError("bad-word", `${quote(unknown)} is not one of the allowed words.`);
}
