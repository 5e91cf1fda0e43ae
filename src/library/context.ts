import type { Bookmarks } from "../app/session/bookmarks.ts";
import type { SessionContext } from "../app/session/series.ts";
import { drawWithoutRepeats, type Random } from "../base/random.ts";
import type { HistoryStore } from "../games/history/record.ts";
import { clock, languageOf, newId } from "./platform.ts";

export interface ContextOptions {
  readonly bookmarks?: Bookmarks;
  readonly random?: Random;
  readonly now?: () => Date;
}

/** What a session needs, with the runtime's own clock and random source unless others are given. */
export function createContext(history: HistoryStore, options: ContextOptions = {}): SessionContext {
  const { bookmarks = new Map(), random = Math.random, now = () => new Date() } = options;
  const draw = drawWithoutRepeats(random);
  return { history, bookmarks, random, draw, now, clock, newId, language: (lang) => languageOf({ lang }) };
}
