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

/** Every clue of some years, or `undefined` if the variable names no folder. */
export function readClues([first, last]: readonly [number, number]): SolvedClue[] | undefined {
  const root = process.env[PUZZLES_VARIABLE];
  if (!root) return undefined;
  const years = Array.from({ length: last - first + 1 }, (_, at) => join(root, String(first + at))).filter(existsSync);
  const files = years.flatMap((year) =>
    readdirSync(year, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".json"))
      .sort()
      .map((name) => join(year, name)),
  );
  return files.flatMap(readPuzzle).filter(({ answer }) => /^[a-z]{3,}$/.test(answer));
}

function readPuzzle(path: string): SolvedClue[] {
  const text = readFileSync(path, "utf8");
  // A few of the files are empty.
  if (!text.trim()) return [];
  const { clues, answers } = JSON.parse(text);
  return ["across", "down"].flatMap((direction) =>
    clues[direction].map((clue: string, at: number) => ({
      clue: clue.replace(/^\d+\. |<[^>]+>/g, "").replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? " "),
      answer: String(answers[direction][at]).toLowerCase(),
    })),
  );
}
