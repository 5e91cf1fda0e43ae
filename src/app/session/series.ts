// What a session is made of: a series that says which game is in play, and a context that says where games are kept.

import type { Draw, Random } from "../../base/random.ts";
import type { Game, SavedGame } from "../../games/game.ts";
import type { Daily } from "../../games/history/ids.ts";
import type { HistoryStore } from "../../games/history/record.ts";
import type { DealOptions } from "../../games/kind.ts";
import type { GameName } from "../../games/registry.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import type { WordSource } from "../word-source.ts";
import type { Bookmarks } from "./bookmarks.ts";

/** What a session needs from its platform. */
export interface SessionContext {
  readonly history: HistoryStore;
  readonly bookmarks: Bookmarks;
  readonly clock: Clock;
  readonly random: Random;
  readonly draw: Draw;
  now(): Date;
  /** A new id for a game. It must not come from a seeded source, or two games would share one. */
  newId(): string;
  language(lang: string): Language;
}

/** A daily puzzle as the player meets it. */
export interface DailyPuzzle extends Daily {
  readonly number: number;
  /** Given if the game comes in sizes, such as the number of boards. */
  readonly size?: number;
  /** Yesterday's date, if that puzzle was begun and could still be finished for the streak. */
  readonly unfinished?: string;
}

/** A game that has been dealt. Its moves are kept apart from it, under its id. */
export interface Deal<Name extends GameName = GameName> {
  readonly id: string;
  readonly game: Name;
  /** The game before its first move. */
  readonly start: SavedGame;
  readonly options: DealOptions;
  readonly words: WordSource;
  /** What the word's list said of it at the time of the deal. The list may have gone since. */
  readonly definition?: string;
  /** Whether that definition is a teacher's hint, which comes first and is never replaced by the dictionary's. */
  readonly fromTeacher?: boolean;
  readonly daily?: DailyPuzzle;
}

/** Decides which game is in play: today's daily, a challenge, the next word of a list or of a class set. */
export interface Series<Name extends GameName = GameName> {
  /** Sessions on series of the same name share their games, and can resume them. A series with no name is private. */
  readonly name?: string;
  /** The game in play. It gives `previous` back unless the series has moved on, perhaps in another tab. */
  current(previous?: Deal<Name>): Promise<Deal<Name>>;
  /** Moves on from `game`, if the series has a next one and may leave this one. */
  advance?(game: Game): Promise<void>;
}
