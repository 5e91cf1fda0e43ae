// Moving a history between devices, through an export file.
import { statSync } from "node:fs";
import { writeFile } from "atomically";
import { WordwrightError } from "../base/errors.ts";
import { exportHistory, parseHistory, type ReadRecords } from "../games/history/format.ts";
import { mergeRecords, type StoredRecord } from "../games/history/record.ts";
import { decodeText } from "../words/read/decode.ts";
import { explain, readFileBytes } from "./source.ts";

export function readHistoryFile(path: string): ReadRecords {
  return parseHistory(readText(path), path);
}

/** Writes an export, which keeps all that an earlier one at `path` held. Gives the number of games in it. */
export async function writeHistoryFile(path: string, records: readonly StoredRecord[]): Promise<number> {
  try {
    const earlier = readEarlier(path);
    const { records: kept = [], damaged = 0 } = earlier ? parseHistory(earlier, path) : {};
    if (damaged > 0) throw new WordwrightError("bad-history", `${path} is damaged.`);
    const all = mergeRecords([...kept, ...records]);
    // Without a timeout of its own, the library retries a refused write for seconds.
    await writeFile(path, exportHistory(all, earlier), { timeout: 500 });
    return all.length;
  } catch (cause) {
    const reason = cause instanceof WordwrightError ? `${cause.message} It was left as it is` : explain(cause);
    throw new WordwrightError("unwritable", `Cannot export to ${path}: ${reason}.`, { cause });
  }
}

/** The text at `path`, if there is any. Throws if it is something that must not be replaced. */
function readEarlier(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not an ordinary file");
  if (!stats?.size) return "";
  if (path.endsWith(".jsonl")) throw new Error("it is a log that games may be writing to");
  return readText(path);
}

function readText(path: string): string {
  return decodeText(readFileBytes(path), { name: path, lenient: true });
}
