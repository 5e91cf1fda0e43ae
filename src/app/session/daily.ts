import { WordwrightError } from "../../base/errors.ts";
import { addDays, dailyNumber, localDate } from "../../games/calendar.ts";
import { type Daily, dailyOf, dailyVariant, makeDailyId } from "../../games/history/ids.ts";
import { type GameRecord, isFinished, supersedes } from "../../games/history/record.ts";
import { type GameName, kindOf, type OptionsOf } from "../../games/registry.ts";
import { USUAL_LENGTH } from "../../games/vocabulary.ts";
import type { Language } from "../../languages/language.ts";
import { WordSource } from "../word-source.ts";
import { deal } from "./deal.ts";
import type { Deal, Series, SessionContext } from "./series.ts";

/** Which puzzle to open. The game's own options go beside these. */
export interface DailyOptions {
  /** 5 unless given. */
  readonly length?: number;
  /** Plays the puzzle of this date. Without it, the puzzle is today's. */
  readonly date?: string;
  /** Opens today's puzzle even if last night's is still being played. */
  readonly fresh?: boolean;
}

/** A game that was begun before midnight is still the one in play for this long after its last move. */
const LATE_NIGHT_MS = 3 * 60 * 60 * 1000;

/** The daily word. A game in progress keeps its word over midnight, and the rules that it began with. */
export function dailySeries<Name extends GameName>(
  context: SessionContext,
  language: Language,
  game: Name,
  options: DailyOptions & OptionsOf<Name>,
): Series<Name> {
  const { date, fresh, length = USUAL_LENGTH, ...rules } = options;
  const { history, now } = context;
  const kind = kindOf(game);
  const size = kind.sizes?.ofOptions(options);
  const variant = dailyVariant(language.letters.lang, size);
  const puzzleOf = (day: string, archive = false): Daily => ({ date: day, length, archive, variant });
  const findRecord = (daily: Daily): Promise<GameRecord | undefined> => history.find(makeDailyId(daily));

  /** A puzzle that was begun on its day counts for that day, whenever it is finished. */
  async function choosePuzzle(day: string, today: string): Promise<Daily> {
    const [onTime, late] = [puzzleOf(day), puzzleOf(day, true)];
    const [begun, archived] = [await findRecord(onTime), await findRecord(late)];
    if (!archived) return begun || day >= today ? onTime : late;
    // Another device may have played the same puzzle on its day. The better result is the one to show.
    return begun && isFinished(begun) && supersedes(begun, archived) ? onTime : late;
  }

  async function dealDay(): Promise<Deal<Name>> {
    const today = localDate(now());
    if (date !== undefined && dailyNumber(date) > dailyNumber(today)) {
      throw new WordwrightError("bad-option", `The word for ${date} is not out yet: today is ${today}.`);
    }
    const yesterday = await choosePuzzle(addDays(today, -1), today);
    const last = yesterday.archive ? undefined : await findRecord(yesterday);
    const isOpen = last !== undefined && !isFinished(last);
    const isLateNight = isOpen && now().getTime() - Date.parse(last.at) < LATE_NIGHT_MS;
    const resumes = !fresh && isLateNight && !(await findRecord(puzzleOf(today)));
    const daily = await choosePuzzle(date ?? (resumes ? yesterday.date : today), today);
    const answer = kind.dailyAnswer?.(await language.schedule(length), daily.date, options);
    const record = await findRecord(daily);
    const unfinished = isOpen && daily.date === today ? yesterday.date : undefined;
    return {
      ...(await deal(context, game, new WordSource(language), { ...rules, answer }, makeDailyId(daily))),
      daily: { ...((record && dailyOf(record)) ?? daily), size, number: dailyNumber(daily.date), unfinished },
    };
  }

  return { name: `daily-${length}${variant}`, current: async (previous) => previous ?? dealDay() };
}
