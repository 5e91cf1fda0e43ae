// The solver's help with a game that is played here. Import this only when it is wanted: it brings the whole solver.
import { WordwrightError } from "../../base/errors.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import type { SearchOptions } from "../../solve/wordle/request.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { listsForHint } from "./solver-lists.ts";
import { adviseWordle, reviewGuesses } from "./wordle.ts";

/** A hint should come at once, and need not be proven. */
const HINT_SECONDS = 0.3;

/** A good next guess: the solver's advice on the words that the game's other hints and its review count. */
export async function suggestNextGuess(language: Language, clock: Clock, game: Wordle): Promise<string> {
  const { turns: clues, difficulty, maxGuesses } = game;
  const lists = listsForHint([game]);
  return (await adviseWordle(language, clock, { ...lists, clues, difficulty, maxGuesses, time: HINT_SECONDS })).guess;
}

/** Reviews a game under its own rules and on its own words. */
export async function reviewPlayedGame(
  language: Language,
  clock: Clock,
  game: Wordle,
  options: SearchOptions = {},
): Promise<Review> {
  const { words, guesses, answer, adversary, difficulty, maxGuesses } = game;
  if (!words) throw new WordwrightError("no-words", "A review needs a word list, and this game has none.");
  // Only the built-in words have weights.
  const answers = words.weights ? undefined : game.possibleAnswers;
  return reviewGuesses(language, clock, { ...options, guesses, answer, adversary, difficulty, maxGuesses, answers });
}
