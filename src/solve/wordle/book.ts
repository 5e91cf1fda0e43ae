// The opening book: first and second moves that take too long to find while a player waits.
import type { Rating } from "./rating.ts";

/** The guess limit that every entry is for. */
export const BOOK_MAX_GUESSES = 6;

/** What is stored for one position. */
export interface BookEntry {
  /** Best first. */
  readonly ratings: readonly Rating[];
  /** How many of the ratings are the best that a search of all guesses found. The others are guesses of interest. */
  readonly ranked: number;
  /** How many of those are proven to be the best. */
  readonly proven: number;
}

export interface Book {
  /** By the position's key. */
  get(key: string): BookEntry | undefined;
  /** Whether the figures hold. If the answers or their weights have changed, the guesses are only worth trying first. */
  readonly exact: boolean;
}
