// Dates are text such as 2027-01-31. Days are counted on the calendar, never in hours, which summer time would upset.
import { WordwrightError } from "../base/errors.ts";

export const FIRST_DAILY = "2027-01-01";

const DAY = 86_400_000;

export function isDate(text: string): boolean {
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text)) return false;
  // Asking `Date` is slow, and a history has many dates, so it is asked only about days that some months lack.
  return text.slice(8) <= "28" || new Date(text).toJSON().startsWith(text);
}

/** The date on the player's own calendar at the moment `now`. */
export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** The number of a date's puzzle, from 1. */
export function dailyNumber(date: string): number {
  if (!isDate(date)) throw new WordwrightError("bad-option", `"${date}" is not a date. Write it like ${FIRST_DAILY}.`);
  if (date < FIRST_DAILY) throw new WordwrightError("bad-option", `The first daily word is that of ${FIRST_DAILY}.`);
  return (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY + 1;
}

/** A date's word in a schedule that has one for each day, and starts again after its end. */
export function scheduledWord(schedule: readonly string[], date: string): string {
  return schedule[(dailyNumber(date) - 1) % schedule.length];
}
