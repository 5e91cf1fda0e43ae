import { groupBy } from "../../base/groups.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { addDays } from "../calendar.ts";
import type { Figures, Streaks, Tally } from "../kind.ts";
import { type FiguresOf, GAME_NAMES, type GameName, kindOf, type SizedGameName } from "../registry.ts";
import { describeLanguage } from "../share.ts";
import { dailyOf, dailyVariant } from "./ids.ts";
import { distinctRecords, type GameRecord, isCounted, isKnownRecord, isWon, type StoredRecord } from "./record.ts";

/** A game that comes in sizes has figures for each size that has been played, and is left out until one has. */
export type Statistics = { readonly [Name in Exclude<GameName, SizedGameName>]: FiguresOf<Name> } & {
  readonly [Name in SizedGameName]?: Readonly<Record<number, FiguresOf<Name>>>;
};

/** One game's part of the statistics, or that of one of its sizes. */
export interface StatisticsSection {
  readonly game: GameName;
  readonly title: string;
  /** The fewest guesses that can win. */
  readonly size: number;
  readonly figures: Figures;
}

/** The statistics of a history on the date `today`, with the streaks of one language. Unfinished games are left out. */
export function computeStatistics(records: Iterable<StoredRecord>, today: string, lang = DEFAULT_LANGUAGE): Statistics {
  const byGame = groupBy(distinctRecords(records).filter(isKnownRecord).filter(isCounted), ({ game }) => game);
  const entries = GAME_NAMES.flatMap((name) => {
    const { figures, sizes } = kindOf(name);
    const figuresOf = (games: readonly GameRecord[], size?: number): Figures => {
      const wins = games.filter(isWon);
      const streaks = findStreaks(games, today, dailyVariant(lang, size));
      return figures({ played: games.length, won: wins.length }, streaks, wins);
    };
    const games = byGame.get(name) ?? [];
    if (!sizes) return [[name, figuresOf(games)]];
    const bySize = Array.from(groupBy(games, sizes.ofSaved), ([size, own]) => [size, figuresOf(own, size)]);
    return bySize.length > 0 ? [[name, Object.fromEntries(bySize)]] : [];
  });
  return Object.fromEntries(entries);
}

export function listSections(statistics: Statistics): StatisticsSection[] {
  return GAME_NAMES.flatMap((game) => {
    const { title, sizes } = kindOf(game);
    if (!sizes) return { game, title, size: 1, figures: statistics[game] as Figures };
    return Object.entries<Figures>((statistics[game] ?? {}) as Record<number, Figures>).map(([size, figures]) => ({
      game,
      title: sizes.describe(Number(size)),
      size: Number(size),
      figures,
    }));
  });
}

/** The streaks of one game's daily. */
export function streaksOf(statistics: Statistics, game: GameName, size = 1): Streaks {
  const section = listSections(statistics).find((each) => each.game === game && each.size === size);
  return { streak: 0, bestStreak: 0, ...section?.figures };
}

export function describeTally({ played, won }: Tally): string {
  return played === 0 ? "No games yet" : `${won} of ${played} won (${Math.floor((100 * won) / played)}%)`;
}

export function hasStreaks(figures: Figures): figures is Figures & Streaks {
  return figures.streak !== undefined;
}

/** Each language has its own streaks, while the other figures count the games of all. */
export function describeStreaks({ streak, bestStreak }: Streaks, lang: string): string {
  return [`Daily streak: ${streak} (best ${bestStreak})`, ...describeLanguage({ lang })].join(" in ");
}

/** The streaks of one variant of the daily, among finished games of one kind. */
function findStreaks(records: readonly GameRecord[], today: string, variant: string): Streaks {
  const wonOn = new Map<string, boolean>();
  for (const record of records) {
    const daily = dailyOf(record);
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
