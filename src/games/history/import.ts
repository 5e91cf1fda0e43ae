import { counted } from "../../base/phrases.ts";
import { describeUnread, type ReadRecords } from "./format.ts";
import { isKnownRecord, mergeRecords, newRecords, type StoredRecord } from "./record.ts";

export interface Import {
  /** The records to add to the history. */
  readonly changes: StoredRecord[];
  /** What the import does, in sentences. */
  readonly report: string[];
}

/** What importing the file `name` does to a history of `known` records. */
export function planImport(known: readonly StoredRecord[], read: ReadRecords, name: string): Import {
  const changes = newRecords(known, read.records);
  const ids = new Set(known.map(({ id }) => id));
  const updated = changes.filter((record) => isKnownRecord(record) && ids.has(record.id)).length;
  const unchanged = mergeRecords(read.records).length - changes.length;
  const report = [`Imported ${counted(changes.length - updated, "new game")} from ${name}.`];
  if (updated > 0) report.push(`${counted(updated, "game was", "games were")} brought up to date.`);
  if (unchanged > 0) report.push(`${counted(unchanged, "game was", "games were")} here already.`);
  return { changes, report: [...report, ...describeUnread(read, name)] };
}
