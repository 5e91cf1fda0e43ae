// A puzzle that everyone shares has the same id on every device, which is what makes it count once.
import { hash } from "../../base/hash.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { localDate } from "../calendar.ts";

/** One day's puzzle. Begun after its day, it is an archive game, which leaves the streak alone. */
export interface Daily {
  readonly date: string;
  readonly length: number;
  readonly archive: boolean;
  /** Tells other dailies of the same day and length apart, such as `fr` or `fr-x4`. Each has a streak of its own. */
  readonly variant: string;
}

export function dailyVariant(lang: string, size = 1): string {
  const [language] = lang.split("-");
  return [language !== DEFAULT_LANGUAGE && language, size > 1 && `x${size}`].filter(Boolean).join("-");
}

export function makeDailyId({ date, length, archive, variant }: Daily): string {
  return `${archive ? "archive" : "daily"}-${length}-${date}${variant && `-${variant}`}`;
}

export function parseDailyId(id: string): Daily | undefined {
  const match = /^(daily|archive)-([4-7])-(\d{4}-\d\d-\d\d)(?:-(.+))?$/.exec(id);
  if (!match) return undefined;
  const [, kind, length, date, variant = ""] = match;
  return { date, length: Number(length), archive: kind === "archive", variant };
}

/** The daily that a record is of. Release 0.1.0 gave an archive id to a puzzle opened by its date, even on its day. */
export function dailyOf({ id, at }: { readonly id: string; readonly at: string }): Daily | undefined {
  const daily = parseDailyId(id);
  return daily?.archive && localDate(new Date(at)) <= daily.date ? { ...daily, archive: false } : daily;
}

/** `code` must be spelled as `makeChallenge` spells it. */
export function makeChallengeId(code: string): string {
  return `challenge-${hash(new TextEncoder().encode(code))}`;
}

export function isChallengeId(id: string): boolean {
  return id.startsWith("challenge-");
}

/** For a game that was played elsewhere and saved on `date`. `words` are its answer and its guesses. */
export function makeElsewhereId(date: string, words: readonly string[]): string {
  return `elsewhere-${date}-${hash(new TextEncoder().encode(words.join()))}`;
}

export function isElsewhereId(id: string): boolean {
  return id.startsWith("elsewhere-");
}
