// What a setter's tools and a solver's take from a crossword file.
import { WordwrightError } from "../base/errors.ts";
import type { Crossword } from "../make/grid/crossword.ts";
import { blanked, type Grid } from "../make/grid/grid.ts";

/** The setter's letters: the file's solution, complete or not, and where it has none the letters entered. */
export function settersGrid({ grid, solution, locked }: Crossword): Grid {
  if (!locked) return solution ?? grid;
  throw new WordwrightError(
    "bad-grid",
    "The puzzle's solution is locked (scrambled), so there is nothing to fill around.",
  );
}

/** The crossword with a new solution, and nothing entered. */
export function withSolution(crossword: Crossword, solution: Grid): Crossword {
  return { ...crossword, grid: blanked(solution), solution };
}
