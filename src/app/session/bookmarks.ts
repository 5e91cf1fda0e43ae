// What sessions keep besides the history. These names and shapes are stored in browsers: see docs/history-format.md.
import * as v from "valibot";
import type { SavedGame } from "../../games/game.ts";
import type { DealOptions } from "../../games/kind.ts";
import type { Lesson } from "../../make/lesson.ts";

/** Small values that say where a player is, such as the word in play. A `Map` will do where they need not last. */
export interface Bookmarks {
  get(name: string): unknown;
  set(name: string, value: unknown): unknown;
}

/** The word in play in a series of random words. */
export interface DealBookmark {
  readonly id: string;
  readonly start: SavedGame;
  readonly options: DealOptions;
  /** The version of the user's lists, if the word came from those. */
  readonly lists?: number;
  readonly definition?: string;
  /** Other options or lists that were asked for while this word was in play, as text. */
  readonly requested?: string;
}

/** One pass through a class set. Its id tells its games from those of other passes. */
export interface Pass extends Lesson {
  readonly id: string;
}

/** A pupil's place in a class set. */
export interface LessonProgress {
  readonly pass: Pass;
  /** The pass that this one replaced, so that a restart can be undone. */
  readonly previous?: Pass;
}

const PassSchema = v.object({ id: v.string(), words: v.array(v.string()), solved: v.array(v.boolean()) });
export const ProgressSchema = v.object({ pass: PassSchema, previous: v.optional(PassSchema) });

export const dealBookmark = (series: string): string => `deal-${series}`;
export const lessonBookmark = (setHash: number): string => `set-${setHash}`;

/** The id of the game that a pass has reached. A finished pass stays on its last word. */
export function lessonGameId({ id, solved, words }: Pass): string {
  return `${id}-${Math.min(solved.length, words.length - 1)}`;
}
