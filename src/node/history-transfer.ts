// Moving a history between devices, through an export file.
import { statSync } from "node:fs";
import { writeFile } from "atomically";
import { WordwrightError } from "../base/errors.ts";
import { exportHistory, parseHistory, type ReadRecords } from "../games/history/format.ts";
import { type GameRecord, mergeRecords } from "../games/history/record.ts";
import { decodeText } from "../words/read/decode.ts";
import { explain, readFileBytes } from "./source.ts";

export function readHistoryFile(path: string): ReadRecords {
  return parseHistory(decodeText(readFileBytes(path), { name: path, lenient: true }), path);
}

/** Writes an export, which keeps the games of an earlier one at `path`. Gives the number of games in it. */
export async function writeHistoryFile(path: string, records: readonly GameRecord[]): Promise<number> {
  try {
    const all = mergeRecords([...earlierExport(path), ...records]);
    // Without a timeout of its own, the library retries a refused write for seconds.
    await writeFile(path, exportHistory(all), { timeout: 500 });
    return all.length;
  } catch (cause) {
    const reason = cause instanceof WordwrightError ? `${cause.message} It was left as it is` : explain(cause);
    throw new WordwrightError("unwritable", `Cannot export to ${path}: ${reason}.`, { cause });
  }
}

/** Throws if replacing the file would lose anything. */
function earlierExport(path: string): GameRecord[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not an ordinary file");
  if (!stats?.size) return [];
  if (path.endsWith(".jsonl")) throw new Error("it is a log that games may be writing to");
  const { records, damaged } = readHistoryFile(path);
  if (damaged > 0) throw new WordwrightError("bad-history", `${path} is damaged.`);
  return records;
}
