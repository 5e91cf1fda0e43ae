import { groupBy } from "../../base/groups.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { addDays } from "../calendar.ts";
import type { Figures, Streaks, Tally } from "../kind.ts";
import { type FiguresOf, GAME_NAMES, type GameName, kindOf } from "../registry.ts";
import { dailyVariant, parseDailyId } from "./ids.ts";
import { type GameRecord, isFinished, isKnownRecord, isWon, mergeRecords, type StoredRecord } from "./record.ts";

export type Statistics = { readonly [Name in GameName]: FiguresOf<Name> };

/** The statistics of a history on the date `today`, with the streaks of one language. Unfinished games are left out. */
export function computeStatistics(records: Iterable<StoredRecord>, today: string, lang = DEFAULT_LANGUAGE): Statistics {
  const byGame = groupBy(mergeRecords(records).filter(isKnownRecord).filter(isFinished), ({ game }) => game);
  const figures = GAME_NAMES.map((name) => {
    const games = byGame.get(name) ?? [];
    const wins = games.filter(isWon);
    const tally = { played: games.length, won: wins.length };
    return [name, kindOf(name).figures(tally, findStreaks(games, today, dailyVariant(lang)), wins)];
  });
  return Object.fromEntries(figures);
}

export function describeTally({ played, won }: Tally): string {
  return played === 0 ? "No games yet" : `${won} of ${played} won (${Math.floor((100 * won) / played)}%)`;
}

export function hasStreaks(figures: Figures): figures is Figures & Streaks {
  return figures.streak !== undefined;
}

export function describeStreaks({ streak, bestStreak }: Streaks): string {
  return `Daily streak: ${streak} (best ${bestStreak})`;
}

/** The streaks of one variant of the daily, among finished games of one kind. */
function findStreaks(records: readonly GameRecord[], today: string, variant: string): Streaks {
  const wonOn = new Map<string, boolean>();
  for (const record of records) {
    const daily = parseDailyId(record.id);
    if (daily?.variant === variant && !daily.archive) wonOn.set(daily.date, wonOn.get(daily.date) || isWon(record));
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
