// The stored first and second moves for the built-in words. `npm run openers` writes them, in a file for each length:
// the fingerprint of the words, and then a line for each position.

import { hash } from "../../base/hash.ts";
import type { Language } from "../../languages/language.ts";
import type { Book, BookEntry } from "../../solve/wordle/book.ts";
import type { Rating } from "../../solve/wordle/rating.ts";
import type { Lists } from "../../solve/wordle/word-set.ts";

/** A rating without its field names, and with 1 and 0 for true and false, which makes the file a third as long. */
type StoredRating = [
  guess: string,
  possible: number,
  fits: number,
  proven: number,
  expected: number | null,
  winChance: number | null,
  total: number | null,
  worst: number | null,
  wins: number | null,
];

const shorten = (figure: number | null): number | null => figure && Number(figure.toFixed(9));

export function writeEntry(key: string, { ranked, proven, ratings }: BookEntry): string {
  const stored = ratings.map(
    ({ guess, possible, fits, proven, expected, winChance, total, worst, wins }): StoredRating => [
      guess,
      +possible,
      +fits,
      +proven,
      shorten(expected),
      shorten(winChance),
      total,
      worst,
      wins,
    ],
  );
  return `${key}\t${JSON.stringify([ranked, proven, stored])}`;
}

function readRating([guess, possible, fits, proven, expected, winChance, total, worst, wins]: StoredRating): Rating {
  const average = total && wins && total / wins;
  return {
    guess,
    possible: !!possible,
    fits: !!fits,
    expected,
    winChance,
    total,
    average,
    worst,
    wins,
    proven: !!proven,
  };
}

/** A line is parsed only when it is asked for. */
export function readBook(text: string): Book {
  return {
    exact: true,
    get(key) {
      const start = text.indexOf(`\n${key}\t`);
      if (start < 0) return undefined;
      const [ranked, proven, stored] = JSON.parse(text.slice(start + key.length + 2, text.indexOf("\n", start + 1)));
      return { ranked, proven, ratings: stored.map(readRating) };
    },
  };
}

export async function loadBook(language: Language, length: number): Promise<Book> {
  return readBook(await language.read(`openers-${length}`));
}

/** Changes with anything that the stored figures depend on. */
export function fingerprint({ tiers, allowed }: Lists): number {
  return hash(new TextEncoder().encode(JSON.stringify([tiers, allowed])));
}
