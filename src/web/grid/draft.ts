// The puzzle that is being solved or set, and the changes that can be made to it.
import type { Crossword } from "../../make/grid/crossword.ts";
import { BLOCK, type Grid, type GridSlot, OPEN, slotsOf, withSquares } from "../../make/grid/grid.ts";

export interface Draft {
  /** Its `grid` is what the board shows: a solver's letters, or a setter's solution. */
  readonly crossword: Crossword;
  /** The squares whose letters Wordwright chose: the filler's, or guesses made for a solver. */
  readonly pencilled: readonly number[];
  /** The squares that were revealed from the solution. */
  readonly revealed: readonly number[];
}

export const SYMMETRIES = ["rotational", "mirror", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const draftOf = (crossword: Crossword): Draft => ({ crossword, pencilled: [], revealed: [] });

export function emptyDraft(width: number, height: number): Draft {
  return draftOf({ grid: { width, height, squares: Array(width * height).fill(OPEN) }, clues: {} });
}

export function withDetails(draft: Draft, details: Partial<Crossword>): Draft {
  return { ...draft, crossword: { ...draft.crossword, ...details } };
}

/** The draft with a new grid. The squares that changed are the user's own, unless they are marked `as` something. */
export function withGrid(draft: Draft, grid: Grid, as?: "pencilled" | "revealed"): Draft {
  const before = draft.crossword.grid.squares;
  const changed = [...before.keys()].filter((square) => before[square] !== grid.squares[square]);
  const marked = (mark: "pencilled" | "revealed"): number[] => [
    ...draft[mark].filter((square) => !changed.includes(square)),
    ...(mark === as ? changed : []),
  ];
  return { ...withDetails(draft, { grid }), pencilled: marked("pencilled"), revealed: marked("revealed") };
}

export function rubbedOut(draft: Draft, squares: readonly number[]): Draft {
  return withGrid(
    draft,
    withSquares(
      draft.crossword.grid,
      squares,
      squares.map(() => OPEN),
    ),
  );
}

/** The draft with these squares' pencilled letters made the user's own. */
export function inked(draft: Draft, squares: readonly number[]): Draft {
  return { ...draft, pencilled: draft.pencilled.filter((square) => !squares.includes(square)) };
}

/** The pencilled squares of the slots through `squares`, which a change there would leave spelling nonsense. */
export function pencilledThrough({ crossword, pencilled }: Draft, squares: readonly number[]): number[] {
  const slots = slotsOf(crossword.grid).filter((slot) => slot.squares.some((square) => squares.includes(square)));
  return pencilled.filter((square) => slots.some((slot) => slot.squares.includes(square)));
}

/** Makes or removes a block and its partner. Each clue stays with the slot that starts where its own did. */
export function withBlockToggled(draft: Draft, square: number, symmetry: Symmetry): Draft {
  const { grid, clues } = draft.crossword;
  const partners = {
    rotational: grid.squares.length - 1 - square,
    mirror: square + grid.width - 1 - 2 * (square % grid.width),
    none: square,
  };
  const squares = [square, partners[symmetry]];
  const value = grid.squares[square] === BLOCK ? OPEN : BLOCK;
  const changed = withSquares(grid, squares, [value, value]);
  const startOf = (slot: GridSlot): string => `${slot.squares[0]} ${slot.direction}`;
  const byStart = new Map(slotsOf(grid).map((slot) => [startOf(slot), clues[slot.name]]));
  const kept = slotsOf(changed).map((slot) => [slot.name, byStart.get(startOf(slot))]);
  return withDetails(withGrid(draft, changed), { clues: Object.fromEntries(kept.filter(([, clue]) => clue)) });
}
