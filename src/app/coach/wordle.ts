// Advice, openers and reviews. A language's built-in words stand in for any list that the caller leaves out.

import { WordwrightError } from "../../base/errors.ts";
import { isSpelledWithLetters } from "../../games/vocabulary.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import { type Advice, advise } from "../../solve/wordle/advice.ts";
import { type ClueInput, parseClue, quote } from "../../solve/wordle/clues.ts";
import { rank } from "../../solve/wordle/openers.ts";
import type { Ranking } from "../../solve/wordle/rating.ts";
import { type SearchOptions, type SearchRun, withRun } from "../../solve/wordle/request.ts";
import { type Review, review } from "../../solve/wordle/review.ts";
import type { Solver } from "../../solve/wordle/solver.ts";
import { type ListOptions, openSolver } from "./solver-lists.ts";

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
  /** Whether the game chose its word as it went, so that nothing in it was chance. */
  readonly adversary?: boolean;
}

/** A review has many positions to search, and needs a strategy for each. It usually stays under twice `time`. */
const REVIEW_ALLOWANCE = { budgets: 1.7, graceMs: Infinity };

/** The best next guess after some clues. Throws a `no-fit` error, which names the likely slip, if no word fits them. */
export async function adviseWordle(language: Language, clock: Clock, options: SolveOptions): Promise<Advice> {
  const { next, tree } = options;
  const clues = [options.clues ?? []].flat().map((clue) => parseClue(clue, language.letters));
  const chosen = next === undefined ? [] : [next];
  return withRun(options, clock, async (run) => {
    const solver = await openSolver(language, options, [...clues.map(({ guess }) => guess), ...chosen]);
    checkChosen(solver, chosen, options);
    return advise(solver, { clues, next, tree }, run);
  });
}

/** The best first guesses. */
export async function compareOpeners(language: Language, clock: Clock, options: OpenersOptions): Promise<Ranking> {
  const { words = [], top = words.length || 10 } = options;
  return withRun(options, clock, async (run) => {
    const solver = await openSolver(language, options, words);
    checkChosen(solver, words, options);
    return rank(solver, words, top, run);
  });
}

/** What each guess of a game cost against the best move, and how lucky it was. */
export async function reviewGuesses(language: Language, clock: Clock, options: ReviewOptions): Promise<Review> {
  const { guesses, answer = guesses.at(-1), adversary = false } = options;
  const { letters } = language;
  if (answer === undefined || guesses.length === 0) {
    throw new WordwrightError("bad-word", "A review needs at least one guess.");
  }
  if (guesses.some((guess) => guess.includes("="))) {
    throw new WordwrightError("bad-word", "A review takes the guesses without their marks, and the answer last.");
  }
  if (guesses.slice(0, -1).some((guess) => letters.key(guess) === letters.key(answer))) {
    throw new WordwrightError("bad-word", `${quote(answer)} won the game, but more guesses follow it.`);
  }
  if (options.exclude?.some((word) => letters.key(word) === letters.key(answer))) {
    throw new WordwrightError("bad-word", `${quote(answer)} is the answer, but it is one of the excluded words.`);
  }
  const reviewWithin = async (run: SearchRun): Promise<Review> => {
    if (guesses.length > run.maxGuesses) {
      throw new WordwrightError(
        "bad-option",
        `The game has ${guesses.length} guesses, but the limit is ${run.maxGuesses}.`,
      );
    }
    const solver = await openSolver(language, options, [...guesses, answer]);
    checkSpelling(solver, [...guesses, answer]);
    if (!solver.lists.open && !solver.words.answers.includes(solver.words.id(answer))) {
      throw new WordwrightError("bad-word", `${quote(answer)} is not one of the answers.`);
    }
    return review(solver, { guesses, answer, adversary }, run);
  };
  return withRun(options, clock, reviewWithin, REVIEW_ALLOWANCE);
}

/** Throws unless the guesses that the user asks about can be played. */
export function checkChosen(solver: Solver, guesses: readonly string[], { allowed }: ListOptions): void {
  checkSpelling(solver, guesses);
  const unknown = allowed && guesses.find((guess) => solver.words.id(guess) < 0);
  if (unknown !== undefined)
    throw new WordwrightError("bad-word", `${quote(unknown)} is not one of the allowed words.`);
}

/** An unlisted word is accepted, since another game may have it, but only if it is made of letters. */
function checkSpelling({ words }: Solver, guesses: readonly string[]): void {
  const illegal = guesses.find((guess) => words.id(guess) < 0 && !isSpelledWithLetters(guess));
  if (illegal !== undefined) {
    throw new WordwrightError("bad-word", `${quote(illegal)} is an illegal guess: it is not made of letters.`);
  }
}
