// The best openers for the built-in lists, which take too long to find while a player waits. `npm run openers` writes
// them, as a line of JSON for each length and difficulty.

import { hash } from "../../base/hash.ts";
import type { Difficulty } from "../../games/wordle/difficulty.ts";
import type { Language } from "../../languages/language.ts";
import type { Book } from "../../solve/wordle/solver.ts";
import type { Lists } from "../../solve/wordle/word-set.ts";

export interface BookLine extends Book {
  readonly length: number;
  readonly difficulty: Difficulty;
  /** The `fingerprint` of the lists that the openers belong to. */
  readonly lists: number;
}

export function parseBooks(text: string): BookLine[] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export async function loadBooks(language: Language, length: number): Promise<Partial<Record<Difficulty, BookLine>>> {
  const books = parseBooks(await language.read("openers")).filter((book) => book.length === length);
  return Object.fromEntries(books.map((book) => [book.difficulty, book]));
}

export function fingerprint({ answers, allowed }: Lists): number {
  return hash(new TextEncoder().encode(`${answers}/${allowed}`));
}
