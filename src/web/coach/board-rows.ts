// The rows of several boards, as the address holds them and as people type them.
import { WordwrightError } from "../../base/errors.ts";
import { Mark } from "../../games/marks.ts";
import { parseBoardClues } from "../../solve/boards/clues.ts";
import { type GivenClue, isWin } from "../../solve/wordle/clues.ts";
import type { Letters } from "../../words/letters.ts";
import { addRows, readRows, writeRows } from "./rows.ts";

/** Every board has a row for every guess. Those after its winning row are kept, in case that was marked by mistake. */
export type BoardRows = readonly (readonly GivenClue[])[];

export function writeBoards(boards: BoardRows): string {
  return boards[0]?.length > 0 ? boards.map(writeRows).join(",") : "";
}

export function readBoards(
  text: string | undefined,
  count: number,
  letters: Letters,
): { boards: BoardRows; damaged?: boolean } {
  const empty = Array.from({ length: count }, () => []);
  if (!text) return { boards: empty };
  try {
    const boards = text.split(",").map((rows) => readRows(rows, letters));
    const guessesOf = (rows: readonly GivenClue[]): string => rows.map(({ guess }) => guess).join();
    if (boards.length === count && boards.every((rows) => guessesOf(rows) === guessesOf(boards[0]))) return { boards };
  } catch (error) {
    if (!(error instanceof WordwrightError)) throw error;
  }
  return { boards: empty, damaged: true };
}

/** A board's rows, up to the one that solved it. */
export function shownRows(rows: readonly GivenClue[]): readonly GivenClue[] {
  return rows.slice(0, rows.findIndex(isWin) + 1 || undefined);
}

export function cluesOf(boards: BoardRows): string[] {
  const shown = boards.map(shownRows);
  const longest = shown.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map(({ guess }, turn) => `${guess}=${shown.map((rows) => rows[turn]?.marks.join("") ?? "")}`);
}

/** `boards` with a guess, alone or with marks as in `crane=bygbb,bbbbb`. Unmarked, it keeps the letters known in place. */
export function addGuess(boards: BoardRows, text: string, letters: Letters): BoardRows {
  const [guess, written] = text.trim().split("=");
  if (/[\s,]/.test(guess.trim())) throw new WordwrightError("bad-word", "Add one guess at a time.");
  const given = written === undefined ? undefined : parseBoardClues([text.trim()], boards.length, letters).boards;
  return boards.map((rows, board) => {
    const row = addRows(rows, guess, letters)[rows.length];
    if (!row) throw new WordwrightError("bad-word", "Type a word.");
    const isPlaced = (letter: string, at: number): boolean =>
      rows.some((earlier) => earlier.letters[at] === letter && earlier.marks[at] === Mark.Exact);
    const known = row.letters.map((letter, at) => (isPlaced(letter, at) ? Mark.Exact : Mark.Absent));
    return [...rows, { ...row, marks: given?.[board].clues[0]?.marks ?? known }];
  });
}
