// Single games on the built-in words. They save nothing: sessions.ts has the games that do.
import { WordSource } from "../app/word-source.ts";
import { checkOptions, checkValue, oneOf, rule } from "../base/options.ts";
import { drawWithoutRepeats, type Random } from "../base/random.ts";
import type { WordleBoards } from "../games/boards/boards.ts";
import { type BoardsDealOptions, boards } from "../games/boards/kind.ts";
import type { Game, SavedGame } from "../games/game.ts";
import type { Hangman } from "../games/hangman/hangman.ts";
import { type HangmanDealOptions, hangman } from "../games/hangman/kind.ts";
import type { GameWords } from "../games/kind.ts";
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

export interface NewBoardsOptions extends BoardsDealOptions, NewGameOptions, Pick<NewWordleOptions, "words"> {}

export interface NewHangmanOptions extends HangmanDealOptions, NewGameOptions {}

const NEW_GAME_OPTIONS = { ...LANGUAGE_OPTIONS, random: RandomOption };
const SavedOption = rule(
  "the object that toJSON gave (for its text, use JSON.parse)",
  (saved) => typeof saved === "object" && saved !== null,
);

/** A game of Wordle on a random built-in word. Given an answer that no built-in words go with, it accepts any letters. */
export async function newWordle(options: NewWordleOptions = {}): Promise<Wordle> {
  checkOptions("newWordle", options, { ...wordle.optionSchemas, ...NEW_GAME_OPTIONS, words: VocabularyOption });
  return wordle.deal(wordleWordsFor(options), options, drawWithoutRepeats(options.random ?? Math.random));
}

/** A game of two, four or eight boards, on random built-in words or on those of `answer`. */
export async function newBoards(options: NewBoardsOptions = {}): Promise<WordleBoards> {
  checkOptions("newBoards", options, { ...boards.optionSchemas, ...NEW_GAME_OPTIONS, words: VocabularyOption });
  return boards.deal(wordleWordsFor(options), options, drawWithoutRepeats(options.random ?? Math.random));
}

function wordleWordsFor(options: NewWordleOptions): GameWords {
  const { words } = options;
  const source = new WordSource(languageFrom(wordleData, options));
  if (!words) return source;
  const { letters, secrets } = source;
  return { letters, secrets, hasWords: true, vocabulary: async () => words, vocabularyFor: async () => words };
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
  checkValue("A saved game", saved, SavedOption);
  const kind = kindOf(checkValue('The "game" of a saved game', saved.game, oneOf(GAME_NAMES)));
  checkSaved(kind.title, kind.savedFields, saved);
  const game: Game = await kind.restore(saved, new WordSource(languageFrom(gameData, saved)), {});
  return game as GameOf<Name>;
}
