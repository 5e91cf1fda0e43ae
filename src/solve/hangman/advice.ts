import { GameStatus } from "../../games/game.ts";
import type { Entry } from "../../words/entry.ts";
import type { Letters } from "../../words/letters.ts";
import type { Budget } from "../budget.ts";
import { finish } from "../work.ts";
import type { Board } from "./board.ts";
import { HangmanSearch } from "./search.ts";

export interface LetterRating {
  readonly letter: string;
  /** How many of the remaining words are won by guessing it and playing on well. */
  readonly wins: number;
  /** How many of them have it. */
  readonly hits: number;
}

export interface HangmanAdvice {
  /** `won` once no blank is left, and `lost` with no life left. The letter is then the best for one more life. */
  readonly status: GameStatus;
  readonly remaining: number;
  /** `null` where no word fits, or no blank is left. */
  readonly letter: string | null;
  readonly wins: number;
  readonly winChance: number;
  /** Whether the search showed that no letter wins more. */
  readonly proven: boolean;
  /** Other good letters, best first. */
  readonly alternatives: readonly LetterRating[];
  /** The remaining words, commonest first. */
  readonly candidates: readonly string[];
}

/** The commonest letters are rated in full, as alternatives. The others only have to be ruled out. */
const RATED_IN_FULL = 5;
const WIDTHS = [1, 2, 3, 5, Infinity];

/** The best letter, by ever wider searches until one is exact or the budget is spent. */
export async function adviseLetter(
  board: Board,
  entries: readonly Entry[],
  livesLeft: number,
  letters: Letters,
  budget: Budget,
  onProgress?: (best: LetterRating, exact: boolean, done: number) => void,
): Promise<HangmanAdvice> {
  const lives = Math.max(1, livesLeft);
  const unfinished = livesLeft > 0 ? GameStatus.Playing : GameStatus.Lost;
  // Entries that fill the squares alike, as `Polish` and `polish` do, are one word to a player.
  const distinct = new Map<string, string>();
  for (const { word } of entries) if (!distinct.has(letters.key(word))) distinct.set(letters.key(word), word);
  const candidates = [...distinct.values()];
  const hidden = candidates.map((word) => letters.of(word).filter((_, at) => board.squares[at] === undefined));
  const numbers = new Map([...new Set(hidden.flat())].map((letter, number) => [letter, number]));
  const alphabet = [...numbers.keys()];
  const search = new HangmanSearch(hidden.map((word) => word.map((letter) => numbers.get(letter) ?? 0)));

  const words = [...candidates.keys()];
  const choices = search.choices(words);
  const ratings = new Map<number, LetterRating>();
  const ranked = (): LetterRating[] => [...ratings.values()].sort((a, b) => b.wins - a.wins || b.hits - a.hits);
  for (const width of WIDTHS) {
    search.widen(width);
    for (const [at, { letter, hits }] of choices.entries()) {
      if (at >= RATED_IN_FULL && at >= 2 * width) break;
      const ceiling = words.length - (at < RATED_IN_FULL ? (ratings.get(letter)?.wins ?? -1) : ranked()[0].wins);
      if (ceiling === 0) continue;
      const work = search.lostAfter(words, lives, letter, ceiling);
      if (ratings.size > 0) budget.onPause = () => onProgress?.(ranked()[0], width === Infinity, at / choices.length);
      // The first rating ignores the budget, so that there is always some advice.
      const lost = ratings.size === 0 ? finish(work) : await budget.run(work);
      if (lost !== undefined && lost < ceiling)
        ratings.set(letter, { letter: alphabet[letter], wins: words.length - lost, hits });
    }
  }
  const [best, ...alternatives] = ranked();
  const wins = best?.wins ?? words.length;
  return {
    status: board.squares.includes(undefined) ? unfinished : GameStatus.Won,
    remaining: words.length,
    letter: best?.letter ?? null,
    wins,
    winChance: words.length > 0 ? wins / words.length : 0,
    proven: !budget.spent || wins === words.length,
    alternatives,
    candidates,
  };
}
