// Turns a setter's grid into the problem that the filler solves.
import type { Lexicon } from "../../../find/lexicon.ts";
import type { EntryOptions } from "../../../find/options.ts";
import { checkHasSlots, type Grid, type GridSlot, OPEN, slotsOf, squaresIn } from "../../../make/grid/grid.ts";
import type { FillProblem } from "./network.ts";
import { WordTables } from "./word-tables.ts";

/**
 * The problem of filling every slot that has an open square, or only the region of `around`. A full slot is the
 * setter's own entry: it need not be in the lexicon, and is not used again.
 */
export function fillProblem(grid: Grid, lexicon: Lexicon, options: EntryOptions, around?: GridSlot): FillProblem {
  checkHasSlots(grid);
  const all = slotsOf(grid);
  const slots = around ? regionOf(grid, all, around) : all.filter((slot) => !isFull(grid, slot));
  const own = all.filter((slot) => isFull(grid, slot) && !slots.includes(slot));
  const lengths = slots.map(({ squares }) => squares.length);
  return {
    grid,
    slots,
    tables: new WordTables(lexicon, lengths, options),
    taken: new Set(own.flatMap((slot) => idsSpelled(lexicon, squaresIn(grid, slot)))),
  };
}

export function isFull(grid: Grid, slot: GridSlot): boolean {
  return !squaresIn(grid, slot).includes(OPEN);
}

/** The entries with exactly these letters. */
export function idsSpelled(lexicon: Lexicon, letters: readonly string[]): number[] {
  return [...lexicon.candidates(letters.length, { offensive: true }).withLetters(letters).spellings().ids];
}

/** The slots that can be reached from `start` by crossing at open squares. */
function regionOf(grid: Grid, slots: readonly GridSlot[], start: GridSlot): GridSlot[] {
  const region = new Set(slots.filter(({ name }) => name === start.name));
  // Iterating over a set also visits what is added meanwhile.
  for (const { squares } of region) {
    const open = squares.filter((square) => grid.squares[square] === OPEN);
    for (const other of slots) if (other.squares.some((square) => open.includes(square))) region.add(other);
  }
  return slots.filter((slot) => region.has(slot));
}
