import { GameStatus } from "../game.ts";
import type { SavedHangman } from "../hangman/hangman.ts";
import type { SavedWordle } from "../wordle/wordle.ts";

export const HISTORY_VERSION = 1;

/** A game in the history. Records with one `id` are states of one game, of which only one counts. */
export type GameRecord = (SavedWordle | SavedHangman) & {
  readonly version: typeof HISTORY_VERSION;
  readonly id: string;
  /** When its last move was made, in UTC, as `Date.toISOString` writes it. */
  readonly at: string;
};

/** One day's puzzle. Played from the archive it is another game, which leaves the streak alone. */
export interface Daily {
  readonly date: string;
  readonly length: number;
  readonly archive: boolean;
}

/** Where records are kept: files on a computer, a database in a browser. */
export interface HistoryStore {
  /** The record that counts for an `id`. */
  find(id: string): Promise<GameRecord | undefined>;
  /** Keeps each record, unless one that `supersedes` it is there already. */
  add(records: readonly GameRecord[]): Promise<void>;
}

/** `id` must be unique to this game, such as a random UUID. */
export function makeRecord(game: { toJSON(): SavedWordle | SavedHangman }, id: string, now: Date): GameRecord {
  return { version: HISTORY_VERSION, id, at: now.toISOString(), ...game.toJSON() };
}

/** A daily has the same id on every device, which is what makes it count once. */
export function makeDailyId({ date, length, archive }: Daily): string {
  return `${archive ? "archive" : "daily"}-${length}-${date}`;
}

export function parseDailyId(id: string): Daily | undefined {
  const match = /^(daily|archive)-([4-7])-(\d{4}-\d\d-\d\d)$/.exec(id);
  return match ? { date: match[3], length: Number(match[2]), archive: match[1] === "archive" } : undefined;
}

export function isFinished({ status }: GameRecord): boolean {
  return status !== GameStatus.Playing;
}

/**
 * Whether `record` counts in place of `other`, a state of the same game. The first finish stands, and until there is
 * one, the state with the most moves. The order is total, so every device comes to the same result.
 */
export function supersedes(record: GameRecord, other: GameRecord | undefined): boolean {
  if (!other) return true;
  if (isFinished(record) !== isFinished(other)) return isFinished(record);
  if (!isFinished(record) && record.moves.length !== other.moves.length)
    return record.moves.length > other.moves.length;
  if (record.at !== other.at) return record.at < other.at;
  return `${record.status} ${record.moves}` > `${other.status} ${other.moves}`;
}

/** One record for each game, the oldest first. */
export function mergeRecords(records: Iterable<GameRecord>): GameRecord[] {
  const byId = new Map<string, GameRecord>();
  for (const record of records) if (supersedes(record, byId.get(record.id))) byId.set(record.id, record);
  return [...byId.values()].sort((a, b) => (a.at < b.at || (a.at === b.at && a.id < b.id) ? -1 : 1));
}

/** Those of `incoming` that a history of `known` records lacks. */
export function newRecords(known: Iterable<GameRecord>, incoming: Iterable<GameRecord>): GameRecord[] {
  const byId = new Map(mergeRecords(known).map((record) => [record.id, record]));
  return mergeRecords(incoming).filter((record) => supersedes(record, byId.get(record.id)));
}
