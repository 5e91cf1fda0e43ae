import { scheduledWord } from "../games/calendar.ts";
import { type DailyOptions, DailyWordle } from "../games/daily.ts";
import { checkWordleLength } from "../games/vocabulary.ts";
import { languageOf } from "./platform.ts";
import { loadWordleWords } from "./words.ts";

const loadSchedule = (length: number) => languageOf().schedule(checkWordleLength(length));

/** The word for a calendar date, such as `2027-01-02`. It is the same in every time zone and every release. */
export async function dailyWord(date: string, length = 5): Promise<string> {
  return scheduledWord(await loadSchedule(length), date);
}

export interface OpenDailyOptions extends Omit<DailyOptions, "schedule" | "words" | "now"> {
  readonly length?: number;
  readonly now?: () => Date;
}

/** Today's puzzle, or with `date` one from the archive, as far as `store` says that it has been played. */
export async function openDaily({
  length = 5,
  now = () => new Date(),
  ...options
}: OpenDailyOptions): Promise<DailyWordle> {
  const [schedule, words] = await Promise.all([loadSchedule(length), loadWordleWords(length)]);
  return DailyWordle.open({ ...options, schedule, words, now });
}
