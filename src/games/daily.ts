import { WordwrightError } from "../base/errors.ts";
import { addDays, dailyNumber, localDate, scheduledWord } from "./calendar.ts";
import {
  type Daily,
  type GameRecord,
  type HistoryStore,
  isFinished,
  makeDailyId,
  makeRecord,
  supersedes,
} from "./history/record.ts";
import { Wordle, type WordleOptions } from "./wordle/wordle.ts";

export interface DailyOptions extends Pick<WordleOptions, "words" | "difficulty" | "maxGuesses" | "anyGuess"> {
  /** A word for each day, all of one length. */
  readonly schedule: readonly string[];
  /** Plays this date from the archive. Without it, the puzzle is today's. */
  readonly date?: string;
  /** Opens today's puzzle even if last night's is still being played. */
  readonly fresh?: boolean;
  readonly store: HistoryStore;
  readonly now: () => Date;
}

/** A game begun before midnight is still the one in play for this long after its last move. */
const LATE_NIGHT_MS = 3 * 60 * 60 * 1000;

/** A daily puzzle that is saved at every move, and follows what is played on it in another tab or terminal. */
export class DailyWordle {
  readonly #options: DailyOptions;
  #game: Wordle;
  #record: GameRecord | undefined;

  private constructor(
    readonly daily: Daily,
    options: DailyOptions,
  ) {
    const { words, difficulty, maxGuesses, anyGuess, schedule } = options;
    this.#options = options;
    this.#game = new Wordle({ answer: scheduledWord(schedule, daily.date), words, difficulty, maxGuesses, anyGuess });
  }

  /** Opens the puzzle where it was left. A game in progress keeps the difficulty and the limit that it began with. */
  static async open(options: DailyOptions): Promise<DailyWordle> {
    const puzzle = new DailyWordle(await chooseDaily(options), options);
    await puzzle.refresh();
    // The archive shows what was played on the day itself, and goes on from there.
    if (puzzle.daily.archive && !puzzle.#record) {
      puzzle.#adopt(await options.store.find(makeDailyId({ ...puzzle.daily, archive: false })));
    }
    return puzzle;
  }

  /** Read this anew after `play` or `refresh`, and make moves only through `play`. */
  get game(): Wordle {
    return this.#game;
  }

  get number(): number {
    return dailyNumber(this.daily.date);
  }

  /** Whether midnight has brought a newer puzzle, which the player should be offered apart from this one. */
  get isOutdated(): boolean {
    return !this.daily.archive && this.daily.date < localDate(this.#options.now());
  }

  /** Takes over the moves made elsewhere, and tells whether there were any. */
  async refresh(): Promise<boolean> {
    return this.#adopt(await this.#options.store.find(makeDailyId(this.daily)));
  }

  /** Makes a move on the latest state of the game, and saves it: `daily.play((game) => game.guess("crane"))`. */
  async play<Result>(move: (game: Wordle) => Result | Promise<Result>): Promise<Result> {
    await this.refresh();
    const game = this.#game;
    const before = JSON.stringify(game);
    const result = await move(game);
    // Given up before any guess, the word is not counted, and can be opened again.
    if (JSON.stringify(game) !== before && game.moves.length > 0 && (game.counts || !game.isOver)) {
      this.#record = makeRecord(game, makeDailyId(this.daily), this.#options.now());
      await this.#options.store.add([this.#record]);
    }
    return result;
  }

  #adopt(record: GameRecord | undefined): boolean {
    if (record?.game !== "wordle" || !supersedes(record, this.#record)) return false;
    try {
      this.#game = Wordle.restore(record, this.#options);
    } catch (error) {
      // A record that cannot be replayed must not lock the player out of the day's puzzle.
      if (error instanceof WordwrightError) return false;
      throw error;
    }
    this.#record = record;
    return true;
  }
}

async function chooseDaily({ schedule, date, fresh, store, now }: DailyOptions): Promise<Daily> {
  const today = { date: localDate(now()), length: schedule[0].length, archive: false };
  if (date !== undefined) {
    if (dailyNumber(date) <= dailyNumber(today.date)) return { ...today, date, archive: true };
    throw new WordwrightError("bad-option", `The word for ${date} is not out yet: today is ${today.date}.`);
  }
  if (fresh || (await store.find(makeDailyId(today)))) return today;
  const yesterday = { ...today, date: addDays(today.date, -1) };
  const record = await store.find(makeDailyId(yesterday));
  return record && !isFinished(record) && now().getTime() - Date.parse(record.at) < LATE_NIGHT_MS ? yesterday : today;
}
