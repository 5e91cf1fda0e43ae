// A crossword's squares and their numbering. A grid is plain data, so that it can be stored or sent to a worker.
import { WordwrightError } from "../../base/errors.ts";

export const BLOCK = "#";
export const OPEN = ".";
export const MAX_GRID_SIZE = 50;

/** In squares. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Size {
  /** Row after row: `#` for a block, `.` for an open square, or one letter as `Letters.of` gives it. */
  readonly squares: readonly string[];
}

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A run of two or more squares between blocks, which holds one entry. */
export interface GridSlot {
  /** The number and the direction's initial, such as `17A`. */
  readonly name: string;
  readonly number: number;
  readonly direction: Direction;
  /** Of the first square, counted from 0. */
  readonly row: number;
  readonly column: number;
  /** Indexes into the grid's `squares`. */
  readonly squares: readonly number[];
}

export const isLetter = (square: string): boolean => square !== BLOCK && square !== OPEN;

export function checkGridSize(width: number, height: number): void {
  if (width > MAX_GRID_SIZE || height > MAX_GRID_SIZE) {
    const limit = `${MAX_GRID_SIZE} by ${MAX_GRID_SIZE}`;
    throw new WordwrightError("too-large", `The grid is ${width} by ${height} squares. The limit is ${limit}.`);
  }
  if (width < 1 || height < 1) throw new WordwrightError("bad-grid", "The grid has no squares.");
}

/** The grid with these rows of squares. */
export function gridOf(rows: readonly (readonly string[])[]): Grid {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  checkGridSize(width, height);
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const lengths = `row 1 has ${width}, and row ${ragged + 1} has ${rows[ragged].length}`;
    throw new WordwrightError("bad-grid", `The grid's rows must have the same number of squares: ${lengths}.`);
  }
  return { width, height, squares: rows.flat() };
}

export function rowsOf({ width, height, squares }: Grid): string[][] {
  return Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width));
}

/** The grid with its letters rubbed out. */
export function blanked(grid: Grid): Grid {
  return { ...grid, squares: grid.squares.map((square) => (square === BLOCK ? BLOCK : OPEN)) };
}

/** The grid with `values` written into the squares at `indexes`. */
export function withSquares(grid: Grid, indexes: readonly number[], values: readonly string[]): Grid {
  const squares = [...grid.squares];
  for (const [at, index] of indexes.entries()) squares[index] = values[at];
  return { ...grid, squares };
}

/** The slots by number. Of two with the same number, the one across comes first. */
export function slotsOf({ width, height, squares }: Grid): GridSlot[] {
  const slots: GridSlot[] = [];
  let last = 0;
  for (let index = 0; index < squares.length; index++) {
    const row = Math.floor(index / width);
    const column = index % width;
    const number = last + 1;
    const add = (direction: Direction, step: number, before: number, room: number): void => {
      if (before > 0 && squares[index - step] !== BLOCK) return;
      const run: number[] = [];
      for (let at = index; run.length < room && squares[at] !== BLOCK; at += step) run.push(at);
      if (run.length < 2) return;
      slots.push({ name: slotName(number, direction), number, direction, row, column, squares: run });
      last = number;
    };
    add("across", 1, column, width - column);
    add("down", width, row, height - row);
  }
  return slots;
}

export function slotName(number: number, direction: Direction): string {
  return `${number}${direction === "across" ? "A" : "D"}`;
}

/** `17 Across`. */
export function describeSlot({ number, direction }: GridSlot): string {
  return `${number} ${direction === "across" ? "Across" : "Down"}`;
}

export function checkHasSlots(grid: Grid): void {
  if (slotsOf(grid).length === 0) throw new WordwrightError("bad-grid", "The grid has no slot of two or more squares.");
}

/** The number printed in each numbered square, by the square's index. */
export function numbersOf(slots: readonly GridSlot[]): Map<number, number> {
  return new Map(slots.map(({ squares, number }) => [squares[0], number]));
}

/** What a slot's squares hold. */
export function squaresIn(grid: Grid, slot: GridSlot): string[] {
  return slot.squares.map((index) => grid.squares[index]);
}

/** The slot that a person means by `17A`, `17a`, `17 across` or `17-Down`. */
export function findSlot(slots: readonly GridSlot[], text: string): GridSlot {
  const [, number, direction] = /^(\d+)[ -]?(a|d|across|down)$/i.exec(text.trim()) ?? [];
  if (!number) throw new WordwrightError("bad-option", `"${text}" is not a slot. Name one as 17A or 3D.`);
  const name = `${Number(number)}${direction[0].toUpperCase()}`;
  const found = slots.find((slot) => slot.name === name);
  if (found) return found;
  const other = slots.find((slot) => slot.number === Number(number));
  throw new WordwrightError("bad-option", `The grid has no slot ${name}.${other ? ` It has ${other.name}.` : ""}`);
}
