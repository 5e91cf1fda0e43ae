// The history on disk, as logs that are only ever appended to. The system puts each write whole at the file's end, so
// processes need no lock, and one that is killed can spoil only its own line. See docs/history-format.md.
import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { WordwrightError } from "../base/errors.ts";
import { groupBy } from "../base/groups.ts";
import { describeUnread, makeLog, parseLog, startsAsLog } from "../games/history/format.ts";
import { type GameRecord, type HistoryStore, mergeRecords, parseDailyId } from "../games/history/record.ts";
import { homeFolder } from "./home.ts";
import { explain } from "./source.ts";

const EXTENSION = ".jsonl";

export interface StoredGames {
  /** One for each game, the oldest first. */
  readonly records: GameRecord[];
  /** A sentence for each file that could not be read in full. */
  readonly problems: string[];
}

/** The games played on this computer. */
export class FileHistory implements HistoryStore {
  constructor(readonly folder = join(homeFolder(), "history")) {}

  async find(id: string): Promise<GameRecord | undefined> {
    return this.#read(logOf(id)).records.find((record) => record.id === id);
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    try {
      mkdirSync(this.folder, { recursive: true });
      for (const [log, own] of groupBy(records, ({ id }) => logOf(id))) {
        appendFileSync(this.#fileFor(log), makeLog(own), { flush: true });
      }
    } catch (cause) {
      throw new WordwrightError("unwritable", `Cannot save to ${this.folder}: ${explain(cause)}.`, { cause });
    }
  }

  async readAll(): Promise<StoredGames> {
    return this.#read("");
  }

  /** Only the daily puzzles, which are all that a streak needs, and few however long the history. */
  async readDailies(): Promise<StoredGames> {
    return this.#read("daily");
  }

  #read(prefix: string): StoredGames {
    const problems: string[] = [];
    const attempt = <Item>(path: string, read: () => Item[]): Item[] => {
      try {
        return read();
      } catch (error) {
        if (!isMissing(error)) problems.push(`Cannot read ${path}: ${explain(error)}.`);
        return [];
      }
    };
    const names = attempt(this.folder, () => readdirSync(this.folder));
    const paths = names
      .filter((name) => name.startsWith(prefix) && name.endsWith(EXTENSION))
      .map((name) => join(this.folder, name));
    const records = paths.flatMap((path) =>
      attempt(path, () => {
        const read = parseLog(readFileSync(path, "utf8"));
        problems.push(...describeUnread(read, path));
        return read.records;
      }),
    );
    return { records: mergeRecords(records), problems };
  }

  /** The log's file, or a numbered one beside it where that holds something that this version did not write. */
  #fileFor(log: string): string {
    for (let number = 1; ; number++) {
      const path = join(this.folder, `${log}${number > 1 ? `.${number}` : ""}${EXTENSION}`);
      if (startsAsLog(readStart(path))) return path;
    }
  }
}

/** Dailies have a log for each month, so that resuming one never reads the whole history. */
function logOf(id: string): string {
  const daily = parseDailyId(id);
  return daily ? `daily-${daily.date.slice(0, 7)}` : "games";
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
