// The dailies of several boards take their words from the schedule of the single daily. Changing anything here changes
// the puzzles of every day.
import { seededRandom, shuffled } from "../../base/random.ts";
import { dailyNumber } from "../calendar.ts";

/** The days that share one shuffle, and so repeat no word. */
const PERIOD = 30;
/** Two boards take the first 2 of a day's words, four the next 4, and eight the last 8. */
const WORDS_A_DAY = 14;

/**
 * The words of a date. They come at random from the half of the schedule that is farthest from that date, so they
 * say nothing about any single daily, and none of them is one for months before or after.
 */
export function dailyWords(schedule: readonly string[], date: string, boards: number): string[] {
  const day = dailyNumber(date) - 1;
  const period = Math.floor(day / PERIOD);
  const start = period * PERIOD + PERIOD / 2 + Math.floor(schedule.length / 4);
  const far = Array.from({ length: schedule.length >> 1 }, (_, at) => schedule[(start + at) % schedule.length]);
  const words = shuffled(far, seededRandom(`boards ${period}`));
  const first = (day % PERIOD) * WORDS_A_DAY + boards - 2;
  return Array.from({ length: boards }, (_, at) => words[(first + at) % words.length]);
}
