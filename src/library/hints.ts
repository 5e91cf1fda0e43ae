import { clueFor, meaningOf } from "../app/clues.ts";
import { callback, checkValue, text } from "../base/options.ts";
import { Game, type MoveResult } from "../games/game.ts";
import { Hangman } from "../games/hangman/hangman.ts";
import { hangman } from "../games/hangman/kind.ts";
import * as hints from "../games/wordle/hints.ts";
import { Wordle } from "../games/wordle/wordle.ts";
import { checkGame } from "./checks.ts";
import { languageOf } from "./platform.ts";

/** Gives the next hint and counts it. Pass `suggestGuess` to have the solver choose the guess of the last step. */
export async function wordleHint(game: Wordle, suggest?: hints.Suggest): ReturnType<typeof hints.wordleHint> {
  checkGame("wordleHint", game, Wordle, "a Wordle");
  return hints.wordleHint(game, suggest === undefined ? undefined : checkValue("The suggester", suggest, callback()));
}

/** Gives the next hint: first a clue, from `definition` or else from the dictionary, and then a letter for a life. */
export async function hangmanHint(game: Hangman, definition = ""): Promise<MoveResult> {
  const language = languageOf(checkGame("hangmanHint", game, Hangman, "a Hangman").letters);
  checkValue("The definition", definition, text);
  return hangman.hint(game, { clue: ({ answer }) => clueFor(language, answer, definition) });
}

/** The meaning of a game's answer, to show when it is over: `definition` if the list has one, or the dictionary's. */
export async function explainAnswer(game: Game, definition = ""): Promise<string | undefined> {
  const { letters, answer } = checkGame("explainAnswer", game, Game, "a Wordle or a Hangman");
  return meaningOf(languageOf(letters), answer, checkValue("The definition", definition, text));
}
