// The other solvers and the games are imported only when called for, since they would slow the Wordle solver's start.
import type { SolveBoardsOptions } from "../app/coach/boards.ts";
import type { SolveHangmanOptions } from "../app/coach/hangman.ts";
import * as coach from "../app/coach/wordle.ts";
import { checkOptions } from "../base/options.ts";
import type { Wordle } from "../games/wordle/wordle.ts";
import type { BoardsAdvice } from "../solve/boards/advice.ts";
import { countBoards } from "../solve/boards/clues.ts";
import type { HangmanAdvice } from "../solve/hangman/advice.ts";
import type { Advice } from "../solve/wordle/advice.ts";
import type { Ranking } from "../solve/wordle/rating.ts";
import type { SearchOptions } from "../solve/wordle/request.ts";
import type { Review } from "../solve/wordle/review.ts";
import { lexiconData, solverData } from "./data.ts";
import { clock, languageFrom } from "./platform.ts";
import { HANGMAN_OPTIONS, OPENERS_OPTIONS, REVIEW_OPTIONS, SEARCH_OPTIONS, SOLVE_OPTIONS } from "./solve-options.ts";

async function loadGameCoach(call: string, game: Wordle): Promise<typeof import("../app/coach/game.ts")> {
  const [{ Wordle }, { checkGame }] = await Promise.all([import("../games/wordle/wordle.ts"), import("./checks.ts")]);
  checkGame(call, game, Wordle, "a Wordle");
  return import("../app/coach/game.ts");
}

/**
 * The best next guess after some clues, on one board or on several. Throws a `no-fit` error, which names the likely
 * slip, if no word fits them.
 */
export function solveWordle(options: SolveBoardsOptions & { readonly boards: number }): Promise<BoardsAdvice>;
export function solveWordle(options?: coach.SolveOptions): Promise<Advice>;
export async function solveWordle(options: SolveBoardsOptions = {}): Promise<Advice | BoardsAdvice> {
  checkOptions("solveWordle", options, SOLVE_OPTIONS);
  const isSingle = !options.boards && countBoards([options.clues ?? []].flat()) === 1;
  const advise = isSingle ? coach.adviseWordle : (await import("../app/coach/boards.ts")).adviseBoards;
  return advise(languageFrom(solverData, options), clock, options);
}

/** The best first guesses. */
export async function rankOpeners(options: coach.OpenersOptions = {}): Promise<Ranking> {
  checkOptions("rankOpeners", options, OPENERS_OPTIONS);
  return coach.compareOpeners(languageFrom(solverData, options), clock, options);
}

/** What each guess of a game cost against the best move, and how lucky it was. */
export async function reviewGame(options: coach.ReviewOptions): Promise<Review> {
  checkOptions("reviewGame", options, REVIEW_OPTIONS, ["guesses"]);
  return coach.reviewGuesses(languageFrom(solverData, options), clock, options);
}

/** A good next guess for a game, as `wordleHint` takes it. */
export async function suggestGuess(game: Wordle): Promise<string> {
  const { suggestNextGuess } = await loadGameCoach("suggestGuess", game);
  return suggestNextGuess(languageFrom(solverData, game.letters), clock, game);
}

/** `reviewGame` for a game that was played here, under its rules and on its words. */
export async function reviewWordle(game: Wordle, options: SearchOptions = {}): Promise<Review> {
  const { reviewPlayedGame } = await loadGameCoach("reviewWordle", game);
  checkOptions("reviewWordle", options, SEARCH_OPTIONS);
  return reviewPlayedGame(languageFrom(solverData, game.letters), clock, game, options);
}

/** The letter that wins the most words before the lives run out. */
export async function solveHangman(options: SolveHangmanOptions): Promise<HangmanAdvice> {
  checkOptions("solveHangman", options, HANGMAN_OPTIONS, ["pattern"]);
  const { adviseHangman } = await import("../app/coach/hangman.ts");
  return adviseHangman(languageFrom(lexiconData, options), clock, options);
}
