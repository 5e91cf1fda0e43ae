// The solver's help with a game in hand. Load this only when it is wanted: it brings the whole solver.

import { WordwrightError } from "../../base/errors.ts";
import { isEnglish } from "../../english/games.ts";
import { loadBlockList, loadWordleWords } from "../../english/wordle-words.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import type { SearchOptions } from "../../solve/wordle/request.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { reviewGame, solveWordle } from "./wordle.ts";

/** A hint should come at once, and need not be proven. */
const HINT_SECONDS = 0.3;

/** A good next guess, for `wordleHint`. It is one of the game's possible answers, and so a word that the player knows. */
export async function suggestGuess(game: Wordle): Promise<string> {
  const { candidates, possibleAnswers, turns, letters, length, difficulty, maxGuesses } = game;
  if (candidates.length === 1) return candidates[0];
  const clues = turns.map(({ word, marks }) => ({ guess: word, marks }));
  const lists = { answers: candidates, allowed: possibleAnswers, letters, length };
  return (await solveWordle({ ...lists, clues, difficulty, maxGuesses, time: HINT_SECONDS })).guess;
}

/** `reviewGame` for a game that was played here, under its rules and on its words. */
export async function reviewWordle(game: Wordle, options: SearchOptions = {}): Promise<Review> {
  const { words, guesses, answer, letters, length, difficulty, maxGuesses } = game;
  if (!words) throw new WordwrightError("no-words", "A review needs a word list, and this game has none.");
  const played = { ...options, guesses, answer, letters, difficulty, maxGuesses };
  if (words.answers === (await loadWordleWords(length)).answers) return reviewGame(played);
  const blocked = isEnglish(letters) ? await loadBlockList() : undefined;
  const allowed = words.guesses.filter((word) => !blocked?.has(word));
  return reviewGame({ ...played, answers: game.possibleAnswers, allowed: [...allowed, answer] });
}
