import { checkOptions, checkValue, text } from "../base/options.ts";
import { WordleBoards } from "../games/boards/boards.ts";
import { share } from "../games/boards/sentences.ts";
import { Hangman } from "../games/hangman/hangman.ts";
import { hangman } from "../games/hangman/kind.ts";
import { PaletteOption, type ShareOptions } from "../games/share.ts";
import * as challenge from "../games/wordle/challenge.ts";
import { wordle } from "../games/wordle/kind.ts";
import { Wordle } from "../games/wordle/wordle.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { checkGame } from "./checks.ts";

/** A game's result, with no letter of any guess. */
export function shareWordle(game: Wordle, options: ShareOptions = {}): string {
  checkOptions("shareWordle", options, { date: text, palette: PaletteOption });
  return wordle.share(checkGame("shareWordle", game, Wordle, "a Wordle"), options);
}

/** A game's result, with the guess that solved each board. */
export function shareBoards(game: WordleBoards, options: ShareOptions = {}): string {
  checkOptions("shareBoards", options, { date: text, palette: PaletteOption });
  return share(checkGame("shareBoards", game, WordleBoards, "a game of several boards"), options);
}

/** A game's result: a balloon for each life that was left. */
export function shareHangman(game: Hangman): string {
  return hangman.share(checkGame("shareHangman", game, Hangman, "a Hangman"), {});
}

/** How a finished game ended, with its word. */
export function describeWordleEnd(game: Wordle): string {
  return wordle.describeEnd(checkGame("describeWordleEnd", game, Wordle, "a Wordle"));
}

/** A code that lets a friend play `word` without seeing it. */
export function makeChallenge(word: string, options: LanguageOptions = {}): string {
  return challenge.makeChallenge(checkValue("The word", word, text), checkLetters("makeChallenge", options));
}
