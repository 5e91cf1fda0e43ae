// Past games, their reviews and the drill, in a worker.
import { Drill, type DrillPosition } from "../../../app/record/drill.ts";
import { comparableGames, describeTrend, finishedGames, type PastGame, toPastGame } from "../../../app/record/games.ts";
import { fitsBuiltInWords, keepReview, recordElsewhere, reviewRecord } from "../../../app/record/reviews.ts";
import type { GameRecord } from "../../../games/history/record.ts";
import type { Difficulty } from "../../../games/wordle/difficulty.ts";
import type { WordleOptions } from "../../../games/wordle/wordle.ts";
import { createContext } from "../../../library/context.ts";
import type { Review } from "../../../solve/wordle/review.ts";
import { Letters } from "../../../words/letters.ts";
import { history, readAll } from "./storage.ts";

/** The most games that are sent to the page, and the most in its chart. */
const MAX_LISTED = 1000;
const MAX_CHARTED = 40;

const context = createContext(history);

export interface ListedGame extends PastGame {
  /** The rules to review it under, if it can be reviewed. */
  readonly rules?: { readonly difficulty: Difficulty; readonly maxGuesses: number; readonly adversary: boolean };
}

export interface PastGames {
  /** The latest first. */
  readonly listed: readonly ListedGame[];
  readonly total: number;
  /** The oldest first. */
  readonly charted: readonly ListedGame[];
  readonly trend?: string;
}

export async function readPastGames(): Promise<PastGames> {
  const records = finishedGames(await readAll());
  const games = records.slice(-MAX_LISTED).map(toListedGame);
  const charted = comparableGames(games).slice(-MAX_CHARTED);
  return { listed: games.toReversed(), total: records.length, charted, trend: describeTrend(games) };
}

function toListedGame(record: GameRecord): ListedGame {
  const game = toPastGame(record);
  if (record.game !== "wordle" || !fitsBuiltInWords(context.language, record)) return game;
  const { difficulty, maxGuesses, adversary } = record;
  return { ...game, rules: { difficulty, maxGuesses: maxGuesses ?? Infinity, adversary } };
}

export async function reviewPastGame(id: string): Promise<void> {
  const record = await history.find(id);
  if (record?.game === "wordle" && !record.review) await reviewRecord(context, record);
}

/** Keeps a review from the coach with the game of `id`, if it is of that game's guesses and answer. */
export async function keepReviewOf(id: string, review: Review): Promise<void> {
  const record = await history.find(id);
  if (!record || review.unlisted) return;
  const letters = new Letters(record.lang);
  const played = [...toPastGame(record).guesses, record.answer];
  const reviewed = [...review.turns.map(({ guess }) => guess), review.answer];
  if (letters.key(played.join("")) === letters.key(reviewed.join(""))) await keepReview(history, record, review);
}

/** Adds a reviewed game that was played elsewhere. */
export async function saveReviewed(review: Review, rules: WordleOptions, now: Date): Promise<void> {
  const record = recordElsewhere(
    review.turns.map(({ guess }) => guess),
    { ...rules, answer: review.answer },
    now,
  );
  await keepReview(history, (await history.find(record.id)) ?? record, review);
}

export async function openDrill(): Promise<{
  readonly hasGames: boolean;
  readonly unreviewed: number;
  readonly positions: DrillPosition[];
}> {
  const drill = new Drill(context, await readAll());
  await drill.reviewLatest();
  return { hasGames: drill.hasGames, unreviewed: drill.unreviewed.length, positions: drill.positions };
}

export async function playDrill(key: string, text: string): ReturnType<Drill["play"]> {
  return new Drill(context, await readAll()).play(key, text);
}
