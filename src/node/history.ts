// The history on disk, as logs that are only ever appended to. The system puts each write whole at the file's end, so
// processes need no lock to add to one, and one that is killed can spoil only its own line. See docs/history-format.md.
import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { WordwrightError } from "../base/errors.ts";
import { groupBy } from "../base/groups.ts";
import { checkValue, text } from "../base/options.ts";
import { checkSound, describeUnread, makeLog, parseLog, startsAsLog } from "../games/history/format.ts";
import { isChallengeId, parseDailyId } from "../games/history/ids.ts";
import {
  type GameRecord,
  type HistoryStore,
  isFinished,
  isKnownRecord,
  mergeRecords,
  type StoredRecord,
} from "../games/history/record.ts";
import { homeFolder } from "./home.ts";
import { withLock } from "./lock.ts";
import { explain } from "./source.ts";

const EXTENSION = ".jsonl";

export interface StoredGames {
  /** One for each game, the oldest first. */
  readonly records: StoredRecord[];
  /** A sentence for each file that could not be read in full. */
  readonly problems: string[];
  /** Whether every file could be read, damaged lines apart. */
  readonly complete: boolean;
}

/** The games played on this computer. */
export class FileHistory implements HistoryStore {
  constructor(readonly folder = join(homeFolder(), "history")) {
    checkValue("The folder", folder, text);
  }

  async find(id: string): Promise<GameRecord | undefined> {
    const shared = sharedLogOf(checkValue("The id", id, text));
    const { records } = this.#read(shared ? [shared] : ["games", "moves"]);
    return records.filter(isKnownRecord).find((record) => record.id === id);
  }

  async add(records: readonly StoredRecord[]): Promise<void> {
    const logs = groupBy(checkSound(records), logOf);
    try {
      mkdirSync(this.folder, { recursive: true });
      for (const [log, own] of logs) appendFileSync(this.#fileFor(log), makeLog(own), { flush: true });
    } catch (cause) {
      throw new WordwrightError("unwritable", `Cannot save to ${this.folder}: ${explain(cause)}.`, { cause });
    }
  }

  exclusive<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    return withLock(join(this.folder, `${encodeURIComponent(name)}.lock`), work);
  }

  async readAll(): Promise<StoredGames> {
    return this.#read([""]);
  }

  /** Only the daily puzzles, which are all that a streak needs, and few however long the history. */
  async readDailies(): Promise<StoredGames> {
    return this.#read(["daily"]);
  }

  #read(prefixes: readonly string[]): StoredGames {
    const problems: string[] = [];
    let complete = true;
    const attempt = <Item>(path: string, read: () => Item[]): Item[] => {
      try {
        return read();
      } catch (error) {
        if (isMissing(error)) return [];
        problems.push(`Cannot read ${path}: ${explain(error)}.`);
        complete = false;
        return [];
      }
    };
    const paths = attempt(this.folder, () => readdirSync(this.folder))
      .filter((name) => name.endsWith(EXTENSION) && prefixes.some((prefix) => name.startsWith(prefix)))
      .map((name) => join(this.folder, name));
    const records = paths.flatMap((path) =>
      attempt(path, () => {
        const log = readFileSync(path).toString();
        const read = parseLog(log);
        if (read.records.length === 0 && !startsAsLog(log)) throw new Error("it is damaged");
        problems.push(...describeUnread(read, path));
        return read.records;
      }),
    );
    return { records: mergeRecords(records), problems, complete };
  }

  /** The log's file, or a numbered one beside it where that holds something that this version did not write. */
  #fileFor(log: string): string {
    for (let number = 1; ; number++) {
      const path = join(this.folder, `${log}${number > 1 ? `.${number}` : ""}${EXTENSION}`);
      if (startsAsLog(readStart(path))) return path;
    }
  }
}

/** Games that can be resumed have small logs of their own, so that opening one never reads the whole history. */
function sharedLogOf(id: string): string | undefined {
  const daily = parseDailyId(id);
  return daily ? `daily-${daily.date.slice(0, 7)}` : isChallengeId(id) ? "challenges" : undefined;
}

function logOf(record: StoredRecord): string {
  if (!isKnownRecord(record)) return "newer";
  return sharedLogOf(record.id) ?? (isFinished(record) ? "games" : "moves");
}

function readStart(path: string): string {
  const file = openSync(path, "a+");
  try {
    const start = Buffer.alloc(64);
    return start.toString("utf8", 0, readSync(file, start, { position: 0 }));
  } finally {
    closeSync(file);
  }
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}
