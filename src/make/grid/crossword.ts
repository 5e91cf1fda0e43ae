import type { Grid } from "./grid.ts";

/** A grid with its clues: what a crossword file holds. */
export interface Crossword {
  /** The blocks, and the letters that a solver has entered so far. */
  readonly grid: Grid;
  /** The same blocks with the setter's letters, which need not be complete. */
  readonly solution?: Grid;
  /** By the name of the slot, such as `17A`. */
  readonly clues: Readonly<Record<string, string>>;
  /** The indexes of the circled squares. */
  readonly circles?: readonly number[];
  /** The file has a solution, but it is scrambled, and so is not given here. */
  readonly locked?: boolean;
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly notes?: string;
}
