// The best openers for the built-in lists, which take too long to find while a player waits. `npm run openers` writes
// them, as a line of JSON for each length and difficulty.
import type { Difficulty } from "../games/difficulty.ts";
import type { Book } from "../solve/solver.ts";
import { readLines } from "./data.ts";

export interface BookLine extends Book {
  readonly length: number;
  readonly difficulty: Difficulty;
  /** A hash of the lists that the openers belong to. */
  readonly lists: string;
}

export async function loadBooks(length: number): Promise<Partial<Record<Difficulty, BookLine>>> {
  const books = (await readLines("openers")).filter(Boolean).map((line): BookLine => JSON.parse(line));
  return Object.fromEntries(books.filter((book) => book.length === length).map((book) => [book.difficulty, book]));
}
