import { checkValue, rule, text } from "../base/options.ts";
import { isDate, localDate } from "../games/calendar.ts";
import { Game } from "../games/game.ts";
import * as format from "../games/history/format.ts";
import * as history from "../games/history/record.ts";
import * as statistics from "../games/history/statistics.ts";
import type { GameName, GameOf } from "../games/registry.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import { checkGame } from "./checks.ts";
import { newId } from "./platform.ts";

const IdOption = rule("up to 64 letters, digits, - and _", (id) => typeof id === "string" && format.isRecordId(id));
const TimeOption = rule("a Date", (value) => value instanceof Date && !Number.isNaN(value.getTime()));
const DateOption = rule("a date such as 2027-01-02", (value) => typeof value === "string" && isDate(value));

/** A game as the history keeps it. `id` must be unique to this game. */
export function makeRecord(game: GameOf<GameName>, id = newId(), now = new Date()): history.GameRecord {
  checkGame<Game>("makeRecord", game, Game, "a game");
  return history.makeRecord(game, checkValue("The id", id, IdOption), checkValue("The time", now, TimeOption));
}

/** The statistics of a history on the date `today`, with the streaks of one language's daily. */
export function computeStatistics(
  records: Iterable<history.StoredRecord>,
  today = localDate(new Date()),
  options: LanguageOptions = {},
): statistics.Statistics {
  const { lang } = checkLetters("computeStatistics", options);
  return statistics.computeStatistics(format.checkSound(records), checkValue("Today", today, DateOption), lang);
}

/** The text of an export file. */
export function exportHistory(records: Iterable<history.StoredRecord>): string {
  return format.exportHistory(format.checkSound(records));
}

/** Reads an export or a log. `name` stands for it in a message. */
export function parseHistory(source: string, name?: string): format.ReadRecords {
  return format.parseHistory(checkValue("A history", source, text), name);
}

/** One record for each game, the oldest first. */
export function mergeRecords(records: Iterable<history.StoredRecord>): history.StoredRecord[] {
  return history.mergeRecords(format.checkSound(records));
}

/** Whether a record is of a format and a game that this version has. */
export function isKnownRecord(record: history.StoredRecord): record is history.GameRecord {
  return format.parseRecord(record) !== undefined;
}
