// Where typing goes on a crossword board, and how keys and taps move it.
import { BLOCK, type Direction, type Grid, type GridSlot, OPEN, withSquares } from "../../make/grid/grid.ts";

export interface Cursor {
  /** An index into the grid's `squares`. */
  readonly square: number;
  readonly direction: Direction;
}

export interface Edit {
  readonly grid: Grid;
  readonly cursor: Cursor;
}

export function turned({ square, direction }: Cursor): Cursor {
  return { square, direction: direction === "across" ? "down" : "across" };
}

/** The slot through the cursor's square in its direction, or failing that in the other. */
export function slotAt(slots: readonly GridSlot[], { square, direction }: Cursor): GridSlot | undefined {
  const through = slots.filter((slot) => slot.squares.includes(square));
  return through.find((slot) => slot.direction === direction) ?? through.at(0);
}

/** The cursor at a slot's first open square, or at its start if it is full. */
export function cursorIn(grid: Grid, slot: GridSlot | undefined): Cursor {
  const square = slot?.squares.find((index) => grid.squares[index] === OPEN) ?? slot?.squares[0] ?? 0;
  return { square, direction: slot?.direction ?? "across" };
}

/** The cursor in the next or the previous slot in the order of the clues, which is across and then down. */
export function toNextSlot(grid: Grid, slots: readonly GridSlot[], cursor: Cursor, step: 1 | -1): Cursor {
  const ordered = slots.toSorted((a, b) => a.direction.localeCompare(b.direction));
  const current = slotAt(slots, cursor);
  return cursorIn(grid, ordered.at(((current ? ordered.indexOf(current) : -1) + step) % ordered.length));
}

/** The cursor one square further in a direction, or where it was if there is no such square. */
export function stepped(grid: Grid, cursor: Cursor, direction: Direction, step: 1 | -1, skipBlocks: boolean): Cursor {
  const { width, squares } = grid;
  const stride = direction === "across" ? step : step * width;
  const isInLine = (index: number): boolean =>
    index in squares && (direction === "down" || Math.floor(index / width) === Math.floor(cursor.square / width));
  for (let square = cursor.square + stride; isInLine(square); square += stride) {
    if (!skipBlocks || squares[square] !== BLOCK) return { square, direction };
  }
  return { ...cursor, direction };
}

/** Writes letters from the cursor on. The cursor stops at the end of its slot. */
export function typed(grid: Grid, slots: readonly GridSlot[], cursor: Cursor, letters: readonly string[]): Edit {
  if (grid.squares[cursor.square] === BLOCK) return { grid, cursor };
  const { squares, direction } = slotAt(slots, cursor) ?? { ...cursor, squares: [cursor.square] };
  const ahead = squares.slice(squares.indexOf(cursor.square));
  const square = ahead[Math.min(letters.length, ahead.length - 1)];
  return { grid: withSquares(grid, ahead.slice(0, letters.length), letters), cursor: { square, direction } };
}

/** Backspace: rubs out the cursor's letter or, if there is none, steps back and rubs out that one. */
export function erased(grid: Grid, slots: readonly GridSlot[], cursor: Cursor): Edit {
  const run = slotAt(slots, cursor)?.squares ?? [];
  const before = grid.squares[cursor.square] === OPEN ? run[run.indexOf(cursor.square) - 1] : undefined;
  const square = before ?? cursor.square;
  if (grid.squares[square] === BLOCK) return { grid, cursor };
  return { grid: withSquares(grid, [square], [OPEN]), cursor: { ...cursor, square } };
}
