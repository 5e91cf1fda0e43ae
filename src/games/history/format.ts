// The history as text: a log has a record a line, and an export is one JSON document. See docs/history-format.md.

import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { checkValue, iterable } from "../../base/options.ts";
import { counted } from "../../base/phrases.ts";
import { isDate } from "../calendar.ts";
import { GameStatus, isGuess } from "../game.ts";
import { GAME_NAMES, GAMES, isGameName } from "../registry.ts";
import { parseDailyId } from "./ids.ts";
import { type GameRecord, HISTORY_VERSION, mergeRecords, type NewerRecord, type StoredRecord } from "./record.ts";

const FORMAT = "wordwright-history";

const OWN_TIME = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;
/** Times are compared as text, so one that another program wrote with an offset is brought to our spelling. */
const OtherTime = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => isDate(time.slice(0, 10))),
  v.transform((time) => new Date(time).toJSON()),
  v.string(),
);
const OwnTime = v.custom<string>(
  (time) => typeof time === "string" && OWN_TIME.test(time) && isDate(time.slice(0, 10)),
);
const Time = v.union([OwnTime, OtherTime]);
const RECORD_FIELDS = {
  version: v.literal(HISTORY_VERSION),
  id: v.pipe(v.string(), v.check(isRecordId)),
  at: Time,
};
const Score = v.pipe(v.number(), v.minValue(0), v.maxValue(99));
const NOTE_FIELDS = {
  hints: v.optional(v.array(v.string())),
  review: v.optional(v.looseObject({ skill: Score, luck: Score, costs: v.array(v.pipe(v.number(), v.finite())) })),
  drilled: v.optional(v.array(v.number())),
};
const SCHEMAS = new Map<unknown, v.GenericSchema<unknown, object>>(
  GAME_NAMES.map((name) => [name, v.object({ ...RECORD_FIELDS, ...GAMES[name].savedFields, ...NOTE_FIELDS })]),
);

const Later = v.pipe(v.number(), v.gtValue(HISTORY_VERSION));
const OtherGame = v.pipe(
  v.string(),
  v.check((name) => !isGameName(name)),
);
const NewerRecordSchema = v.union([
  v.object({ version: Later, id: v.string() }),
  v.object({ ...RECORD_FIELDS, game: OtherGame }),
]);
const ExportSchema = v.looseObject({ format: v.literal(FORMAT), games: v.array(v.unknown()) });
const NewerExportSchema = v.object({ version: Later, format: v.literal(FORMAT) });

export interface ReadRecords {
  /** Every record that is sound, newer ones included. */
  readonly records: StoredRecord[];
  readonly damaged: number;
  /** How many of the records have a format, a game or a field that this version does not know. */
  readonly newer: number;
}

/** Sorts stored values into records and damaged ones. */
export function checkRecords(values: Iterable<unknown>): ReadRecords {
  const read = { records: [] as StoredRecord[], damaged: 0, newer: 0 };
  for (const value of values as Iterable<NewerRecord>) {
    const record = parseRecord(value);
    if (record && isCoherent(record)) {
      // The value itself is kept, with any fields that this version does not know. Only its time may be respelled.
      read.records.push(value.at === record.at ? value : { ...value, at: record.at });
      if (Object.keys(value).length > Object.keys(record).length) read.newer++;
    } else if (v.is(NewerRecordSchema, value as unknown)) {
      read.records.push(value);
      read.newer++;
    } else read.damaged++;
  }
  return read;
}

/** The records that a program passed in. Throws if any is damaged. */
export function checkSound(values: Iterable<StoredRecord>): StoredRecord[] {
  const { records, damaged } = checkRecords(checkValue("The records", values, iterable("a list of records")));
  if (damaged === 0) return records;
  const fault = "Make each with makeRecord";
  throw new WordwrightError("bad-history", `${counted(damaged, "record is", "records are")} not sound. ${fault}.`);
}

export function isRecordId(id: string): boolean {
  return /^[\w-]{1,64}$/.test(id);
}

/** The fields of a record that this version knows, if they are all sound. */
export function parseRecord(value: unknown): GameRecord | undefined {
  const schema = SCHEMAS.get((value as NewerRecord | undefined)?.game);
  const result = schema && v.safeParse(schema, value, { abortEarly: true });
  return result?.success ? (result.output as GameRecord) : undefined;
}

/** Text to add to the end of a log. It starts a line of its own, even after a write that was cut short. */
export function makeLog(records: readonly StoredRecord[]): string {
  return `\n${records.map(makeLine).join("\n")}\n`;
}

/** Whether a file that starts so is a log of this version, or is empty, and can thus be added to. */
export function startsAsLog(start: string): boolean {
  const opening = `{"version":${HISTORY_VERSION},`;
  return opening.startsWith(start.trim().slice(0, opening.length));
}

export function parseLog(text: string): ReadRecords {
  return checkRecords(text.match(/\S[^\r\n]*/g)?.map(parseJson) ?? []);
}

/** The text of an export file. If it is to replace `earlier`, it keeps that one's fields beside the games. */
export function exportHistory(records: Iterable<StoredRecord>, earlier = ""): string {
  const document = parseJson(earlier.trim());
  const { games: _, ...fields } = v.is(ExportSchema, document) ? document : { games: [] };
  const opening = JSON.stringify({ ...fields, format: FORMAT, version: HISTORY_VERSION }).slice(0, -1);
  const games = mergeRecords(records).map((record) => `\n${makeLine(record)}`);
  return `${opening},"games":[${games.join(",")}\n]}\n`;
}

/** Reads an export or a log. Throws if it is neither, or is an export in a later format. `name` is for the message. */
export function parseHistory(text: string, name = "This file"): ReadRecords {
  const document = parseJson(text.trim());
  const fail = (fault: string): WordwrightError => new WordwrightError("bad-history", `${name} ${fault}.`);
  if (v.is(NewerExportSchema, document))
    throw fail("is from a newer version of Wordwright. Update Wordwright to read it");
  const isExport = v.is(ExportSchema, document);
  const read = isExport ? checkRecords(document.games) : parseLog(text);
  if (isExport ? read.damaged > 0 && read.records.length === 0 : text.includes(`"${FORMAT}"`))
    throw fail("is damaged or cut short. Export the history again");
  if (!isExport && read.records.length === 0) throw fail(text.trim() ? "is not a Wordwright history" : "is empty");
  return read;
}

/** A sentence for each kind of entry in the file `name` that this version cannot show in full. */
export function describeUnread({ damaged, newer }: ReadRecords, name: string): string[] {
  const entries = (count: number): string => `${counted(count, "entry", "entries")} of ${name}`;
  return [
    ...(damaged > 0 ? [`Skipped ${entries(damaged)}: damaged.`] : []),
    ...(newer > 0 ? [`Kept ${entries(newer)} whole: written by a newer version of Wordwright.`] : []),
  ];
}

/** The version comes first, where `startsAsLog` looks for it. */
function makeLine({ version, ...rest }: StoredRecord): string {
  return JSON.stringify({ version, ...rest });
}

function isCoherent({ id, status, moves }: GameRecord): boolean {
  const daily = parseDailyId(id);
  return (
    (!daily || isDate(daily.date)) &&
    (status === GameStatus.Playing || status === GameStatus.GivenUp || moves.some(isGuess))
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
