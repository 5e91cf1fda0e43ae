import { GameStatus, isGuess } from "../game.ts";
import { type GameName, isGameName, type SavedOf } from "../registry.ts";

export const HISTORY_VERSION = 1;

/** A game in the history. Records with one `id` are states of one game, of which only one counts. */
export type GameRecord = SavedOf<GameName> & {
  readonly version: typeof HISTORY_VERSION;
  readonly id: string;
  /** When its last move was made, in UTC, as `Date.toISOString` writes it. */
  readonly at: string;
  /** What its hints said. */
  readonly hints?: readonly string[];
  /** From its first review: skill and luck from 0 to 99, and the guesses that each turn cost. */
  readonly review?: { readonly skill: number; readonly luck: number; readonly costs: readonly number[] };
  /** The turns, from 0, that have since been played well in a drill. */
  readonly drilled?: readonly number[];
};

/** A record in a later format, or of a game that this version does not have. It is passed on unchanged. */
export interface NewerRecord {
  readonly version: number;
  readonly id: string;
  readonly [field: string]: unknown;
}

export type StoredRecord = GameRecord | NewerRecord;

/** Where records are kept: files on a computer, a database in a browser. */
export interface HistoryStore {
  /** The record that counts for an `id`. */
  find(id: string): Promise<GameRecord | undefined>;
  /** Keeps each record, unless one that `supersedes` it is there already. */
  add(records: readonly GameRecord[]): Promise<void>;
  /** Runs `work` while no other tab or process runs any under that name. Only a store that processes share needs it. */
  exclusive?<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
}

/** `id` must be unique to this game, such as a random UUID. */
export function makeRecord(game: { toJSON(): SavedOf<GameName> }, id: string, now: Date): GameRecord {
  return { version: HISTORY_VERSION, id, at: now.toISOString(), ...game.toJSON() };
}

export function isKnownRecord(record: StoredRecord): record is GameRecord {
  return record.version === HISTORY_VERSION && isGameName(record.game);
}

export function isFinished({ status }: GameRecord): boolean {
  return status !== GameStatus.Playing;
}

/** Whether a game belongs in the statistics: it is over, and had a guess. */
export function isCounted(record: GameRecord): boolean {
  return isFinished(record) && record.moves.some(isGuess);
}

export function isWon({ status }: GameRecord): boolean {
  return status === GameStatus.Won;
}

/**
 * Whether `record` counts in place of `other`, a state of the same game. A win stands over any other finish, and a
 * finish over a game in progress. The order is total, so every device comes to the same result.
 */
export function supersedes(record: GameRecord, other: GameRecord | undefined): boolean {
  if (!other) return true;
  if (isWon(record) !== isWon(other)) return isWon(record);
  if (isFinished(record) !== isFinished(other)) return isFinished(record);
  if (isCounted(record) !== isCounted(other)) return isCounted(record);
  if (!isFinished(record) && record.moves.length !== other.moves.length)
    return record.moves.length > other.moves.length;
  if (record.at !== other.at) return record.at < other.at;
  const [own, others] = [record, other].map(({ status, moves }) => `${status} ${moves}`);
  // Reviews and drills add to a record, and an older version drops the fields that it does not know.
  return own === others ? JSON.stringify(record).length > JSON.stringify(other).length : own > others;
}

/** One record for each game, in no order. Newer records cannot be compared, so all that differ are kept. */
export function distinctRecords<Stored extends StoredRecord>(records: Iterable<Stored>): Stored[] {
  return [...indexRecords(records).values()];
}

/** One record for each game, the oldest first. */
export function mergeRecords<Stored extends StoredRecord>(records: Iterable<Stored>): Stored[] {
  const order = ({ at, id }: StoredRecord, other: StoredRecord): number =>
    (at === other.at ? id < other.id : String(at) < String(other.at)) ? -1 : 1;
  return distinctRecords(records).sort(order);
}

/** Those of `incoming` that would change a history of `known` records. */
export function newRecords(known: Iterable<StoredRecord>, incoming: Iterable<StoredRecord>): StoredRecord[] {
  const index = indexRecords(known);
  return mergeRecords(incoming).filter((record) => replaces(record, index.get(keyOf(record))));
}

function indexRecords<Stored extends StoredRecord>(records: Iterable<Stored>): Map<string, Stored> {
  const index = new Map<string, Stored>();
  for (const record of records) {
    const key = keyOf(record);
    if (replaces(record, index.get(key))) index.set(key, record);
  }
  return index;
}

function keyOf(record: StoredRecord): string {
  return isKnownRecord(record) ? record.id : JSON.stringify(Object.entries(record).sort());
}

function replaces(record: StoredRecord, other: StoredRecord | undefined): boolean {
  return !other || (isKnownRecord(record) && isKnownRecord(other) && supersedes(record, other));
}
