// Single games on the built-in words. They save nothing: sessions.ts has the games that do.
import { WordSource } from "../app/word-source.ts";
import { checkOptions, checkValue, oneOf } from "../base/options.ts";
import { drawWithoutRepeats, type Random } from "../base/random.ts";
import type { Game, SavedGame } from "../games/game.ts";
import type { Hangman } from "../games/hangman/hangman.ts";
import { type HangmanDealOptions, hangman } from "../games/hangman/kind.ts";
import { GAME_NAMES, type GameName, type GameOf, kindOf } from "../games/registry.ts";
import { checkSaved } from "../games/saved.ts";
import { type Vocabulary, VocabularyOption } from "../games/vocabulary.ts";
import { type WordleDealOptions, wordle } from "../games/wordle/kind.ts";
import type { Wordle } from "../games/wordle/wordle.ts";
import { LANGUAGE_OPTIONS } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { RandomOption } from "./checks.ts";
import { gameData, hangmanData, wordleData } from "./data.ts";
import { languageFrom } from "./platform.ts";

interface NewGameOptions extends LanguageOptions {
  readonly random?: Random;
}

export interface NewWordleOptions extends WordleDealOptions, NewGameOptions {
  /** Words to play in place of the built-in ones, as from `wordleVocabulary`. */
  readonly words?: Vocabulary;
}

export interface NewHangmanOptions extends HangmanDealOptions, NewGameOptions {}

const NEW_GAME_OPTIONS = { ...LANGUAGE_OPTIONS, random: RandomOption };

/** A game of Wordle on a random built-in word. Given an answer that no built-in words go with, it accepts any letters. */
export async function newWordle(options: NewWordleOptions = {}): Promise<Wordle> {
  checkOptions("newWordle", options, { ...wordle.optionSchemas, ...NEW_GAME_OPTIONS, words: VocabularyOption });
  const { words, random = Math.random } = options;
  const source = new WordSource(languageFrom(wordleData, options));
  const { letters, secrets } = source;
  const given = words && {
    letters,
    secrets,
    hasWords: true,
    vocabulary: async () => words,
    vocabularyFor: async () => words,
  };
  return wordle.deal(given ?? source, options, drawWithoutRepeats(random));
}

/** A game of Hangman on a random built-in word. */
export async function newHangman(options: NewHangmanOptions = {}): Promise<Hangman> {
  checkOptions("newHangman", options, { ...hangman.optionSchemas, ...NEW_GAME_OPTIONS });
  const source = new WordSource(languageFrom(hangmanData, options));
  return hangman.deal(source, options, drawWithoutRepeats(options.random ?? Math.random));
}

/** Any game that `toJSON` saved, with the built-in words that go with it. */
export async function restoreGame<Name extends GameName>(
  saved: SavedGame & { readonly game: Name },
): Promise<GameOf<Name>> {
  const kind = kindOf(checkValue('The "game" of a saved game', saved?.game, oneOf(GAME_NAMES)));
  checkSaved(kind.title, kind.savedFields, saved);
  const game: Game = await kind.restore(saved, new WordSource(languageFrom(gameData, saved)), {});
  return game as GameOf<Name>;
}
