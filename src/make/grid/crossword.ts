import * as v from "valibot";
import { blanked, type Grid, MAX_GRID_SIZE } from "./grid.ts";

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
  /** What could not be kept of the file, as sentences for the user. */
  readonly warnings?: readonly string[];
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly notes?: string;
}

const size = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_GRID_SIZE));
const GridSchema = v.pipe(
  v.object({ width: size, height: size, squares: v.array(v.pipe(v.string(), v.nonEmpty())) }),
  v.check(({ width, height, squares }) => squares.length === width * height),
);
const text = v.optional(v.string());

/** For a crossword that comes from storage or from a program. */
export const CrosswordSchema: v.GenericSchema<Crossword> = v.pipe(
  v.object({
    grid: GridSchema,
    solution: v.optional(GridSchema),
    clues: v.record(v.string(), v.string()),
    circles: v.optional(v.array(v.number())),
    locked: v.optional(v.boolean()),
    title: text,
    author: text,
    copyright: text,
    notes: text,
  }),
  v.check(
    ({ grid, solution = grid }) => JSON.stringify(blanked(grid).squares) === JSON.stringify(blanked(solution).squares),
  ),
);
