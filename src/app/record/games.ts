// The list of past games, and how play has changed over them.
import { localDate } from "../../games/calendar.ts";
import { GameStatus, isGuess } from "../../games/game.ts";
import { dailyOf, isElsewhereId } from "../../games/history/ids.ts";
import {
  type GameRecord,
  isCounted,
  isKnownRecord,
  mergeRecords,
  type StoredRecord,
} from "../../games/history/record.ts";
import { type GameName, kindOf } from "../../games/registry.ts";
import { describeLanguage } from "../../games/share.ts";

export type WordleRecord = GameRecord & { readonly game: "wordle" };

export interface PastGame {
  readonly id: string;
  readonly at: string;
  /** The day of its last move, on the player's calendar. */
  readonly date: string;
  readonly game: GameName;
  /** As in `Wordle, daily` or `4 boards, Spanish`. */
  readonly title: string;
  readonly lang: string;
  readonly answer: string;
  readonly status: GameStatus;
  readonly guesses: readonly string[];
  /** From 0 to 99, or `null` if it has not been reviewed. Against an adversary there is no luck. */
  readonly skill: number | null;
  readonly luck: number | null;
}

/** The trend compares this many games with as many before them. */
const TREND_GAMES = 10;

/** The finished games that had a guess, the oldest first. */
export function finishedGames(records: Iterable<StoredRecord>): GameRecord[] {
  return mergeRecords(records).filter(isKnownRecord).filter(isCounted);
}

export function finishedWordles(records: Iterable<StoredRecord>): WordleRecord[] {
  return finishedGames(records).filter((record): record is WordleRecord => record.game === "wordle");
}

export function toPastGame(record: GameRecord): PastGame {
  const { id, at, game, lang, answer, status, moves, review } = record;
  const daily = dailyOf(record);
  const origin = daily ? [daily.archive ? "archive" : "daily"] : isElsewhereId(id) ? ["elsewhere"] : [];
  const { sizes, title: name } = kindOf(game);
  const hasAdversary = "adversary" in record && record.adversary;
  const kind = sizes ? sizes.describe(sizes.ofSaved(record)) : name;
  const title = [kind, ...describeLanguage(record), ...origin, ...(hasAdversary ? ["adversary"] : [])].join(", ");
  const scores = { skill: review?.skill ?? null, luck: review && !hasAdversary ? review.luck : null };
  return {
    id,
    at,
    date: localDate(new Date(at)),
    game,
    title,
    lang,
    answer,
    status,
    guesses: moves.filter(isGuess),
    ...scores,
  };
}

export function describeOutcome({ status, guesses }: PastGame): string {
  return status === GameStatus.Won ? `won in ${guesses.length}` : status === GameStatus.Lost ? "lost" : "given up";
}

/** The guesses that a game of Wordle counts for. As in a review, a lost one counts as one more than it had. */
export function countGuesses({ status, guesses }: PastGame): number {
  return guesses.length + (status === GameStatus.Lost ? 1 : 0);
}

/** The games of Wordle that were played to their end, which are those that can be compared. */
export function comparableGames<Game extends PastGame>(games: readonly Game[]): Game[] {
  return games.filter(({ game, status }) => game === "wordle" && status !== GameStatus.GivenUp);
}

/** The latest games of Wordle beside those before them, once there are enough. `games` has the oldest first. */
export function describeTrend(games: readonly PastGame[]): string | undefined {
  const all = comparableGames(games);
  const count = Math.min(TREND_GAMES, all.length >> 1);
  if (count < 3) return undefined;
  const describe = (some: readonly PastGame[]): string => {
    const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
    const scores = (["skill", "luck"] as const).flatMap((name) => {
      const known = some.flatMap((game) => game[name] ?? []);
      return known.length > 0 ? `${name} ${Math.round(mean(known))}` : [];
    });
    return [`${mean(some.map(countGuesses)).toFixed(1)} guesses`, ...scores].join(", ");
  };
  const [before, latest] = [all.slice(-2 * count, -count), all.slice(-count)].map(describe);
  return `Your last ${count} games of Wordle averaged ${latest}. The ${count} before: ${before}.`;
}
