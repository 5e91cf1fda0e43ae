// A compiled query is a tree of conditions. Each narrows a set of rows of one shelf, mostly by whole bitsets.
import { type Bits, filterBits, intersectAllBut, isEmpty, subtract, unite } from "../../base/bits.ts";
import type { Filter, Shelf } from "../../words/index/length-index.ts";

/** A filter that is given only shelves within its lengths. */
export interface Condition extends Filter {
  /** No word with fewer or more letters meets it. */
  readonly least: number;
  readonly most: number;
  /** Removes rows that cannot be the part, starting at `offset`, of a match with `length` letters. It may keep more. */
  narrowPart?(rows: Bits, shelf: Shelf, offset: number, length: number): void;
}

const admits = ({ least, most }: Condition, length: number): boolean => least <= length && length <= most;

function narrowedCopy(condition: Condition, rows: Bits, shelf: Shelf): Bits {
  const copy = rows.slice();
  condition.narrow(copy, shelf);
  return copy;
}

export function lengthBetween(least: number, most: number): Condition {
  return { least, most, narrow() {} };
}

export function allOf(conditions: readonly Condition[]): Condition {
  if (conditions.length === 1) return conditions[0];
  return {
    least: conditions.reduce((least, condition) => Math.max(least, condition.least), 0),
    most: conditions.reduce((most, condition) => Math.min(most, condition.most), Infinity),
    narrow(rows, shelf) {
      for (const condition of conditions) if (!isEmpty(rows)) condition.narrow(rows, shelf);
    },
    narrowPart(...part) {
      for (const condition of conditions) condition.narrowPart?.(...part);
    },
  };
}

export function anyOf(conditions: readonly Condition[]): Condition {
  const narrowEach = (rows: Bits, length: number, narrow: (condition: Condition, copy: Bits) => void): void => {
    const untried = rows.slice();
    rows.fill(0);
    for (const condition of conditions) {
      if (!admits(condition, length)) continue;
      const copy = untried.slice();
      narrow(condition, copy);
      unite(rows, copy);
      subtract(untried, copy);
    }
  };
  return {
    least: Math.min(...conditions.map(({ least }) => least)),
    most: Math.max(...conditions.map(({ most }) => most)),
    narrow: (rows, shelf) => narrowEach(rows, shelf.length, (condition, copy) => condition.narrow(copy, shelf)),
    narrowPart: (rows, shelf, offset, length) =>
      narrowEach(rows, length, (condition, copy) => condition.narrowPart?.(copy, shelf, offset, length)),
  };
}

export function not(condition: Condition): Condition {
  return {
    least: 0,
    most: Infinity,
    narrow(rows, shelf) {
      if (admits(condition, shelf.length)) subtract(rows, narrowedCopy(condition, rows, shelf));
    },
  };
}

/** A test of one row at a time, for what bitsets cannot say. Put it last, where few rows are left. */
export function eachRow(test: (shelf: Shelf, row: number) => boolean): Condition {
  return { least: 0, most: Infinity, narrow: (rows, shelf) => filterBits(rows, (row) => test(shelf, row)) };
}

/** For each tile, the rows that use it: the second E of a rack is used by words with two Es or more. */
function users(tiles: readonly number[], shelf: Shelf): Bits[] {
  const copies = new Map<number, number>();
  return tiles.map((letter) => {
    const copy = (copies.get(letter) ?? 0) + 1;
    copies.set(letter, copy);
    return shelf.having(letter, copy);
  });
}

/** Words that these tiles and blanks can spell. All but `blanks` of a word's letters must each use up a tile. */
export function madeFrom(tiles: readonly number[], blanks: number): Condition {
  const narrow = (rows: Bits, shelf: Shelf): void =>
    intersectAllBut(rows, users(tiles, shelf), tiles.length + blanks - shelf.length);
  return { least: 0, most: tiles.length + blanks, narrow, narrowPart: narrow };
}

/** The same without blanks, for a single use: most words fail at once, so a scan costs less than building bitsets. */
export function madeFromOnce(tiles: readonly number[]): Condition {
  const left = new Int32Array(1 << 16);
  for (const tile of tiles) left[tile]++;
  const narrow = (rows: Bits, { codes, length, size }: Shelf): void => {
    for (let row = 0, start = 0; row < size; row++, start += length) {
      let at = start;
      while (at < start + length && left[codes[at]] > 0) left[codes[at++]]--;
      rows[row >>> 5] &= ~(Number(at < start + length) << row);
      while (at > start) left[codes[--at]]++;
    }
  };
  return { least: 0, most: tiles.length, narrow };
}

/** Words that use all of these tiles but at most `unused`. */
export function containing(tiles: readonly number[], unused = 0): Condition {
  return {
    least: tiles.length - unused,
    most: Infinity,
    narrow: (rows, shelf) => intersectAllBut(rows, users(tiles, shelf), unused),
    narrowPart: (rows, shelf, _, length) => intersectAllBut(rows, users(tiles, shelf), unused + length - shelf.length),
  };
}

export function atMost(copies: number, letter: number): Condition {
  const narrow = (rows: Bits, shelf: Shelf): void => subtract(rows, shelf.having(letter, copies + 1));
  return { least: 0, most: Infinity, narrow, narrowPart: narrow };
}
