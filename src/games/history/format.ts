// The history as text: a log has a record a line, and an export is one JSON document. See docs/history-format.md.
import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import { isDate } from "../calendar.ts";
import { GameStatus, isGuess } from "../game.ts";
import { Difficulty } from "../wordle/difficulty.ts";
import { type GameRecord, HISTORY_VERSION, mergeRecords, parseDailyId } from "./record.ts";

const FORMAT = "wordwright-history";

const Limit = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
/** Times are compared as text, so one that another program wrote with an offset is brought to our spelling. */
const OtherTimestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.transform((time) => new Date(time).toJSON()),
  v.string(),
);
const common = {
  version: v.literal(HISTORY_VERSION),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  at: v.union([v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/)), OtherTimestamp]),
  answer: v.string(),
  lang: v.string(),
  adversary: v.boolean(),
  moves: v.array(v.string()),
  status: v.enum(GameStatus),
};
const RecordSchema = v.variant("game", [
  v.object({ ...common, game: v.literal("wordle"), maxGuesses: v.nullable(Limit), difficulty: v.enum(Difficulty) }),
  v.object({ ...common, game: v.literal("hangman"), lives: Limit }),
]);
const ExportSchema = v.object({ format: v.literal(FORMAT), games: v.array(v.unknown()) });
const Later = v.pipe(v.number(), v.gtValue(HISTORY_VERSION));
const NewerSchema = v.union([
  v.object({ version: Later, id: v.string() }),
  v.object({ version: Later, format: v.literal(FORMAT) }),
]);

/** What could be read, and how many entries could not. */
export interface ReadRecords {
  readonly records: GameRecord[];
  readonly damaged: number;
  /** Entries that a later version of Wordwright wrote. */
  readonly newer: number;
}

/** Sorts stored values into records and the rest. */
export function checkRecords(values: Iterable<unknown>): ReadRecords {
  const read = { records: [] as GameRecord[], damaged: 0, newer: 0 };
  for (const value of values) {
    const { success, output } = v.safeParse(RecordSchema, value, { abortEarly: true });
    if (success && isCoherent(output)) read.records.push(output);
    else read[v.is(NewerSchema, value) ? "newer" : "damaged"]++;
  }
  return read;
}

/** Text to add to the end of a log. It starts a line of its own, even after a write that was cut short. */
export function makeLog(records: readonly GameRecord[]): string {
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

/** The text of an export file. */
export function exportHistory(records: Iterable<GameRecord>): string {
  const games = mergeRecords(records).map((record) => `\n${makeLine(record)}`);
  return `{"format":"${FORMAT}","version":${HISTORY_VERSION},"games":[${games.join(",")}\n]}\n`;
}

/** Reads an export or a log. Throws if it is neither, or is from a later version. `name` is for the message. */
export function parseHistory(text: string, name = "This file"): ReadRecords {
  const document = parseJson(text.trim());
  const isExport = v.is(ExportSchema, document);
  const read = isExport ? checkRecords(document.games) : parseLog(text);
  const fail = (fault: string): WordwrightError => new WordwrightError("bad-history", `${name} ${fault}.`);
  if (read.newer > 0 || v.is(NewerSchema, document)) {
    throw fail("is from a newer version of Wordwright. Update Wordwright to read it");
  }
  if (isExport ? read.damaged > 0 && read.records.length === 0 : text.includes(`"${FORMAT}"`))
    throw fail("is damaged or cut short. Export the history again");
  if (!isExport && read.records.length === 0) throw fail(text.trim() ? "is not a Wordwright history" : "is empty");
  return read;
}

/** A sentence for each kind of entry that was left out of the file `name`. */
export function describeUnread({ damaged, newer }: ReadRecords, name: string): string[] {
  const entries = (count: number): string => `Skipped ${counted(count, "entry", "entries")} of ${name}`;
  return [
    ...(damaged > 0 ? [`${entries(damaged)}: damaged.`] : []),
    ...(newer > 0 ? [`${entries(newer)}: written by a newer version of Wordwright.`] : []),
  ];
}

/** The version comes first, where `startsAsLog` looks for it. */
function makeLine({ version, ...rest }: GameRecord): string {
  return JSON.stringify({ version, ...rest });
}

function isCoherent({ id, game, status, moves }: GameRecord): boolean {
  const daily = parseDailyId(id);
  return (
    (!daily || (game === "wordle" && isDate(daily.date))) && (status === GameStatus.Playing || moves.some(isGuess))
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
