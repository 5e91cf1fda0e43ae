// The grid that a command is given, and how a grid is shown.
import { graphemes } from "../../base/graphemes.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { BLOCK } from "../../make/grid/grid.ts";
import { readCrossword } from "../../make/grid/read/read.ts";
import { readFileBytes, readStreamBytes } from "../../node/source.ts";
import type { Letters } from "../../words/letters.ts";
import { paint, print, tell } from "../output.ts";

export const GRID_ARGUMENT =
  'a .puz, .ipuz, .jpz or .xd file, or text: # a block, . an open square ("-" is standard input)';

export async function readGridFile(path: string, letters: Letters): Promise<Crossword> {
  const name = path === "-" ? "Standard input" : path;
  const bytes = path === "-" ? await readStreamBytes(process.stdin, name) : readFileBytes(path);
  const crossword = await readCrossword(bytes, name, letters);
  for (const warning of crossword.warnings ?? []) tell(warning);
  return crossword;
}

/** In a pipe, plain rows. On a terminal, squares are spaced out, and those that `isGiven` are bold. */
export function printGrid(rows: readonly string[], isGiven?: (square: number) => boolean): void {
  for (const [at, row] of rows.entries()) {
    const squares = graphemes(row);
    const draw = (square: string, column: number): string => {
      if (square === BLOCK) return paint("dim", "■");
      return isGiven?.(at * squares.length + column) ? paint(["bold", "cyan"], square) : square;
    };
    print(process.stdout.isTTY ? squares.map(draw).join(" ") : row);
  }
}
