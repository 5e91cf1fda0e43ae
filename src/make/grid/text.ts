// A grid as text, a row a line: `#` is a block, `.` an open square, and anything else a letter.
import { WordwrightError } from "../../base/errors.ts";
import { graphemes } from "../../base/graphemes.ts";
import type { Letters } from "../../words/letters.ts";
import { BLOCK, type Grid, gridOf, isLetter, OPEN, rowsOf } from "./grid.ts";

/** The rows as strings, with capital letters. */
export function formatRows(grid: Grid, letters: Letters): string[] {
  return rowsOf(grid).map((row) => row.map((square) => (isLetter(square) ? letters.upper(square) : square)).join(""));
}

/** Spaces between the squares and empty lines are ignored. */
export function parseRows(lines: readonly string[], letters: Letters): Grid {
  const rows = lines.map((line) => graphemes(line.replace(/\s/g, ""))).filter((row) => row.length > 0);
  return gridOf(rows.map((row, at) => row.map((character) => parseSquare(character, at, letters))));
}

function parseSquare(character: string, row: number, letters: Letters): string {
  if (character === BLOCK || character === OPEN) return character;
  const folded = letters.fold(character);
  if (folded.length === 1) return folded[0];
  const problem =
    folded.length === 0
      ? "Write # for a block, . for an open square, or a letter."
      : `That takes ${folded.length} squares: write it as ${letters.upper(folded.join(""))}.`;
  throw new WordwrightError("bad-grid", `Row ${row + 1} of the grid has "${character}". ${problem}`);
}
