import { addDays } from "../calendar.ts";
import { GameStatus, isGuess } from "../game.ts";
import { type GameRecord, isFinished, mergeRecords, parseDailyId } from "./record.ts";

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Streaks {
  /** The days in a row, up to today or yesterday, on which a daily word of any length was won. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Statistics {
  /** `distribution` holds the games won in one guess, in two, and so on, to six at least. */
  readonly wordle: Tally & Streaks & { readonly distribution: readonly number[] };
  readonly hangman: Tally;
}

/** The statistics of a history on the date `today`. Unfinished games are left out. */
export function computeStatistics(records: Iterable<GameRecord>, today: string): Statistics {
  const finished = mergeRecords(records).filter(isFinished);
  const wordle = finished.filter(({ game }) => game === "wordle");
  const distribution = [0, 0, 0, 0, 0, 0];
  for (const { moves } of wordle.filter(isWon)) {
    const guesses = moves.filter(isGuess).length;
    while (distribution.length < guesses) distribution.push(0);
    distribution[guesses - 1]++;
  }
  return {
    wordle: { ...tally(wordle), ...streaks(wordle, today), distribution },
    hangman: tally(finished.filter(({ game }) => game === "hangman")),
  };
}

export function describeTally({ played, won }: Tally): string {
  return played === 0 ? "No games yet" : `${won} of ${played} won (${Math.floor((100 * won) / played)}%)`;
}

export function describeStreaks({ streak, bestStreak }: Streaks): string {
  return `Daily streak: ${streak} (best ${bestStreak})`;
}

function isWon({ status }: GameRecord): boolean {
  return status === GameStatus.Won;
}

function tally(records: readonly GameRecord[]): Tally {
  return { played: records.length, won: records.filter(isWon).length };
}

function streaks(records: readonly GameRecord[], today: string): Streaks {
  const wonOn = new Map<string, boolean>();
  for (const record of records) {
    const daily = parseDailyId(record.id);
    if (daily && !daily.archive) wonOn.set(daily.date, wonOn.get(daily.date) || isWon(record));
  }
  const runTo = new Map<string, number>();
  let bestStreak = 0;
  for (const date of [...wonOn.keys()].sort()) {
    const run = wonOn.get(date) ? (runTo.get(addDays(date, -1)) ?? 0) + 1 : 0;
    runTo.set(date, run);
    bestStreak = Math.max(bestStreak, run);
  }
  // A player who flew west may already have played tomorrow's word.
  const runs = [1, 0, -1].map((days) => runTo.get(addDays(today, days)));
  return { streak: runs.find((run) => run !== undefined) ?? 0, bestStreak };
}
