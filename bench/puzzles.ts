// Real crossword clues, from a copy of the repository doshea/nyt_crosswords. No clue or answer is in this project.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const PUZZLES_VARIABLE = "WORDWRIGHT_PUZZLES";
/** The ranking is fitted on the earlier years and measured on the later. Years after these are never read. */
export const YEARS = { fitting: [2000, 2012], measuring: [2013, 2014] } as const;

export interface SolvedClue {
  readonly clue: string;
  /** In lower case. */
  readonly answer: string;
}

const ENTITIES: Readonly<Record<string, string>> = { quot: '"', amp: "&", lt: "<", gt: ">", "#39": "'" };

/** A puzzle as the repository stores it. In `grid`, a full stop is a block. */
export interface PublishedPuzzle {
  readonly dow: string;
  readonly size: { readonly cols: number; readonly rows: number };
  readonly grid: readonly string[];
  /** Each starts with its number. */
  readonly clues: Readonly<Record<"across" | "down", readonly string[]>>;
  readonly answers: Readonly<Record<"across" | "down", readonly string[]>>;
}

/** Every puzzle of some years, or `undefined` if the variable names no folder. */
export function readPuzzles([first, last]: readonly [number, number]): PublishedPuzzle[] | undefined {
  const root = process.env[PUZZLES_VARIABLE];
  if (!root) return undefined;
  const years = Array.from({ length: last - first + 1 }, (_, at) => join(root, String(first + at))).filter(existsSync);
  const files = years.flatMap((year) =>
    readdirSync(year, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".json"))
      .sort()
      .map((name) => join(year, name)),
  );
  // A few of the files are empty.
  return files.map((path) => readFileSync(path, "utf8")).flatMap((text) => (text.trim() ? JSON.parse(text) : []));
}

export function readClues(years: readonly [number, number]): SolvedClue[] | undefined {
  const solved = ({ clues, answers }: PublishedPuzzle): SolvedClue[] =>
    (["across", "down"] as const).flatMap((direction) =>
      clues[direction].map((clue, at) => ({
        clue: plainClue(clue),
        answer: String(answers[direction][at]).toLowerCase(),
      })),
    );
  return readPuzzles(years)
    ?.flatMap(solved)
    .filter(({ answer }) => /^[a-z]{3,}$/.test(answer));
}

/** A clue without its number and its markup. */
export function plainClue(clue: string): string {
  return clue.replace(/^\d+\. |<[^>]+>/g, "").replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? " ");
}
