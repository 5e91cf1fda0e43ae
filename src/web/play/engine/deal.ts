// A new game for each way of playing, apart from the daily.

import { WordwrightError } from "../../../base/errors.ts";
import { Deck } from "../../../base/random.ts";
import { Hangman, type SavedHangman } from "../../../games/hangman/hangman.ts";
import { wordsAtLevel } from "../../../games/hangman/levels.ts";
import { hangmanWords, type Vocabulary, wordleLength, wordleVocabulary } from "../../../games/vocabulary.ts";
import { parseChallenge } from "../../../games/wordle/challenge.ts";
import { type SavedWordle, Wordle, type WordleOptions } from "../../../games/wordle/wordle.ts";
import { couldBeEnglish, flagSlurs, loadHangmanWords, newWordle, withEnglishGuesses } from "../../../library/games.ts";
import { loadWordleWords } from "../../../library/words.ts";
import type { ClassroomSet } from "../../../make/class-set.ts";
import { DEFAULT_SCORE, type Entry } from "../../../words/entry.ts";
import { Letters } from "../../../words/letters.ts";
import type { Collection } from "../../lists/source.ts";
import type { Settings } from "../settings.ts";

export type Deal =
  | { readonly mode: "wordle" | "hangman" }
  | { readonly mode: "challenge"; readonly code: string }
  | { readonly mode: "lesson"; readonly set: ClassroomSet; readonly word: string };

export interface Round {
  readonly game: Wordle | Hangman;
  /** The list that the word came from, with its definitions. The built-in words have none. */
  readonly entries: readonly Entry[];
  /** Whose words a review should go by, if there can be one. */
  readonly reviewBy?: "english" | "own";
}

/** The game that `saved` holds, or else a new one. */
export async function deal(
  wanted: Deal,
  settings: Settings,
  collection: Collection,
  saved?: SavedWordle | SavedHangman,
): Promise<Round> {
  const wordle = (options: WordleOptions): Wordle =>
    saved?.game === "wordle" ? Wordle.restore(saved, options) : new Wordle(options);

  if (wanted.mode === "challenge") {
    const { answer, letters } = parseChallenge(wanted.code);
    const { words } = await newWordle({ answer, letters });
    const game = wordle({ answer, letters, words, difficulty: settings.difficulty });
    return { game, entries: [], reviewBy: words && "english" };
  }

  if (wanted.mode === "lesson") {
    const { set, word: answer } = wanted;
    const letters = new Letters(set.lang);
    const entries = set.words.map(({ word, hint }) => ({ word, score: DEFAULT_SCORE, definition: hint }));
    const length = set.game === "wordle" && wordleLength(answer, letters);
    if (!length)
      return { game: saved?.game === "hangman" ? Hangman.restore(saved) : new Hangman({ answer, letters }), entries };
    const words = await withEnglishGuesses(wordleVocabulary(entries, length, letters), letters);
    return { game: wordle({ answer, letters, words, anyGuess: !couldBeEnglish(answer, letters) }), entries };
  }

  const own = Boolean(wanted.mode === "wordle" ? settings.wordleWords : settings.hangmanWords);
  const letters = new Letters(own ? collection.lang : "en");
  const entries = own ? await readOwnWords(collection, letters) : [];
  const source = own ? collection.version : "english";

  if (wanted.mode === "wordle") {
    const { length, difficulty, anyGuess, maxGuesses, wordleAdversary: adversary } = settings;
    const words = own ? await ownVocabulary(entries, length, letters) : await loadWordleWords(length);
    const answer = saved?.answer ?? draw(`wordle ${source} ${length}`, words.answers);
    const rules = { difficulty, anyGuess, adversary, maxGuesses: maxGuesses || Infinity };
    return { game: wordle({ answer, letters, words, ...rules }), entries, reviewBy: own ? "own" : "english" };
  }

  const level = settings.level === "any" ? undefined : settings.level;
  const all = hangmanWords(entries, letters);
  const words = !own ? await loadHangmanWords(level) : level ? wordsAtLevel(all, level, letters) : all;
  if (saved?.game === "hangman") return { game: Hangman.restore(saved, words), entries };
  const answer = draw(`hangman ${source} ${level}`, words);
  const rivals = settings.hangmanAdversary ? words : undefined;
  return { game: new Hangman({ answer, letters, rivals, lives: settings.lives }), entries };
}

async function readOwnWords(collection: Collection, letters: Letters): Promise<Entry[]> {
  const { readCollection } = await import("../../lists/reading.ts");
  return flagSlurs(await readCollection(collection), letters);
}

function ownVocabulary(entries: readonly Entry[], length: number, letters: Letters): Promise<Vocabulary> {
  const own = wordleVocabulary(entries, length, letters);
  if (own.answers.length > 0) return withEnglishGuesses(own, letters);
  throw new WordwrightError("no-words", `Your lists have no word of ${length} letters. Choose another length.`);
}

const decks = new Map<string, Deck<string>>();

/** No word of the pool called `name` comes twice until all have come. */
function draw(name: string, words: readonly string[]): string {
  const deck = decks.get(name) ?? new Deck(words, Math.random);
  decks.set(name, deck);
  const word = deck.draw();
  if (word === undefined) throw new WordwrightError("no-words", "Your lists have no word that this game can use.");
  return word;
}
