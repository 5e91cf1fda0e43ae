import { reviewPlayedGame, suggestNextGuess } from "../app/coach/game.ts";
import { adviseHangman, type SolveHangmanOptions } from "../app/coach/hangman.ts";
import * as coach from "../app/coach/wordle.ts";
import type { Wordle } from "../games/wordle/wordle.ts";
import type { HangmanAdvice } from "../solve/hangman/advice.ts";
import type { Advice } from "../solve/wordle/advice.ts";
import type { Ranking } from "../solve/wordle/openers.ts";
import type { SearchOptions } from "../solve/wordle/request.ts";
import type { Review } from "../solve/wordle/review.ts";
import { lexiconData, solverData } from "./data.ts";
import { clock, languageFrom } from "./platform.ts";

/** The best next guess after some clues. Throws a `no-fit` error, which names the likely slip, if no word fits them. */
export async function solveWordle(options: coach.SolveOptions = {}): Promise<Advice> {
  return coach.adviseWordle(languageFrom(solverData, options), clock, options);
}

/** The best first guesses. */
export async function rankOpeners(options: coach.OpenersOptions = {}): Promise<Ranking> {
  return coach.compareOpeners(languageFrom(solverData, options), clock, options);
}

/** What each guess of a game cost against the best move, and how lucky it was. */
export async function reviewGame(options: coach.ReviewOptions): Promise<Review> {
  return coach.reviewGuesses(languageFrom(solverData, options), clock, options);
}

/** A good next guess for a game, as `wordleHint` takes it. */
export async function suggestGuess(game: Wordle): Promise<string> {
  return suggestNextGuess(languageFrom(solverData, game.letters), clock, game);
}

/** `reviewGame` for a game that was played here, under its rules and on its words. */
export async function reviewWordle(game: Wordle, options: SearchOptions = {}): Promise<Review> {
  return reviewPlayedGame(languageFrom(solverData, game.letters), clock, game, options);
}

/** The letter that wins the most words before the lives run out. */
export async function solveHangman(options: SolveHangmanOptions): Promise<HangmanAdvice> {
  return adviseHangman(languageFrom(lexiconData, options), clock, options);
}
