import { WordwrightError } from "../../base/errors.ts";
import { type OptionSchemas, oneOf } from "../../base/options.ts";
import type { Draw } from "../../base/random.ts";
import { scheduledWord } from "../calendar.ts";
import { isGuess, type SavedGame } from "../game.ts";
import type { GameKind, GameWords, Streaks, Tally } from "../kind.ts";
import { checkWordleAnswer, WORDLE_LENGTHS, wordleLength } from "../vocabulary.ts";
import type { Difficulty } from "./difficulty.ts";
import { wordleHint } from "./hints.ts";
import { describeKnowledge, describeModes, describeWordleEnd, shareWordle } from "./sentences.ts";
import {
  SAVED_WORDLE_FIELDS,
  type SavedWordle,
  type Turn,
  WORDLE_RULE_OPTIONS,
  Wordle,
  type WordleRules,
} from "./wordle.ts";

export interface WordleDealOptions extends WordleRules {
  /** 5 unless given. An answer has its own. */
  readonly length?: number;
}

export interface WordleBoard {
  readonly length: number;
  readonly maxGuesses: number;
  readonly difficulty: Difficulty;
  readonly adversary: boolean;
  readonly turns: readonly Turn[];
}

export interface WordleFigures extends Tally, Streaks {
  /** The games won in one guess, in two, and so on, to six at least. */
  readonly distribution: readonly number[];
}

const optionSchemas: OptionSchemas<WordleDealOptions> = { ...WORDLE_RULE_OPTIONS, length: oneOf(WORDLE_LENGTHS) };

export const wordle: GameKind<Wordle, WordleDealOptions, WordleBoard, WordleFigures> = {
  title: "Wordle",
  optionSchemas,
  savedFields: SAVED_WORDLE_FIELDS,
  hintsExpire: true,
  hintOffers: [{ name: "next", label: "Hint" }],
  canPlay: (word, letters) => wordleLength(word, letters) !== undefined,
  hasReviews: true,
  deal,
  dailyAnswer: scheduledWord,

  async restore(saved, source, { anyGuess }) {
    const wordle = saved as SavedWordle;
    const words = wordle.practice ? undefined : await source.vocabularyFor(wordle.answer);
    return Wordle.restore(wordle, { words, anyGuess: anyGuess || undefined });
  },

  async hint(game, { clue, clueFirst, suggest }) {
    const message = clueFirst && game.hintsUsed === 0 && (await clue(game));
    if (!message) return wordleHint(game, suggest);
    const noted = game.noteHint();
    return noted.ok ? { ok: true, message } : noted;
  },

  board: ({ length, maxGuesses, difficulty, adversary, turns }) => ({
    length,
    maxGuesses,
    difficulty,
    adversary,
    turns,
  }),
  describeModes,
  describeKnowledge,
  describeEnd: describeWordleEnd,
  share: shareWordle,
  figures: (tally, streaks, wins) => ({ ...tally, ...streaks, distribution: countByGuesses(wins) }),
};

async function deal(source: GameWords, options: WordleDealOptions, draw: Draw): Promise<Wordle> {
  const { length, difficulty, maxGuesses, adversary, anyGuess, practice } = options;
  const rules = { difficulty, maxGuesses, adversary, anyGuess, practice, letters: source.letters };
  const answer = options.answer?.trim();
  if (answer === undefined) {
    const words = await source.vocabulary(length);
    return new Wordle({ ...rules, words, answer: draw(words.answers) });
  }
  const tiles = checkWordleAnswer(answer, source.letters);
  if (tiles !== (length ?? tiles)) {
    throw new WordwrightError("bad-option", `The word has ${tiles} letters, but the length is ${length}.`);
  }
  const words = practice ? undefined : await source.vocabularyFor(answer);
  // A word that was typed without its accents is revealed with them.
  const spelled = words?.guesses.includes(answer)
    ? answer
    : words?.answers.find((word) => source.letters.key(word) === answer);
  return new Wordle({ ...rules, words, answer: spelled ?? answer });
}

function countByGuesses(wins: readonly SavedGame[]): number[] {
  const distribution = [0, 0, 0, 0, 0, 0];
  for (const { moves } of wins) {
    const guesses = moves.filter(isGuess).length;
    while (distribution.length < guesses) distribution.push(0);
    distribution[guesses - 1]++;
  }
  return distribution;
}
