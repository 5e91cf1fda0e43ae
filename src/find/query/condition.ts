// A compiled query is a tree of conditions. Each narrows a set of rows of one `LengthIndex`, mostly by whole bitsets.
import { type Bits, filterBits, intersectAllBut, isEmpty, subtract, unite } from "../../base/bits.ts";
import type { Filter, LengthIndex } from "../../words/index/length-index.ts";

/** A filter for words of `least` to `most` letters. It is never called for other lengths. */
export interface Condition extends Filter {
  readonly least: number;
  readonly most: number;
  /** For joined words: removes rows that cannot stand at `offset` in a match of `length` letters. It may miss some. */
  narrowPart?(rows: Bits, index: LengthIndex, offset: number, length: number): void;
}

const admits = ({ least, most }: Condition, length: number): boolean => least <= length && length <= most;

function narrowedCopy(condition: Condition, rows: Bits, index: LengthIndex): Bits {
  const copy = rows.slice();
  condition.narrow(copy, index);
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
    narrow(rows, index) {
      for (const condition of conditions) if (!isEmpty(rows)) condition.narrow(rows, index);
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
    narrow: (rows, index) => narrowEach(rows, index.length, (condition, copy) => condition.narrow(copy, index)),
    narrowPart: (rows, index, offset, length) =>
      narrowEach(rows, length, (condition, copy) => condition.narrowPart?.(copy, index, offset, length)),
  };
}

export function not(condition: Condition): Condition {
  return {
    least: 0,
    most: Infinity,
    narrow(rows, index) {
      if (admits(condition, index.length)) subtract(rows, narrowedCopy(condition, rows, index));
    },
  };
}

/** A test of one row at a time, for what bitsets cannot test. Put it last, where few rows are left. */
export function eachRow(test: (index: LengthIndex, row: number) => boolean): Condition {
  return { least: 0, most: Infinity, narrow: (rows, index) => filterBits(rows, (row) => test(index, row)) };
}

/** For each tile, the rows that use it: the second E of a rack is used by words with two Es or more. */
function rowsUsingTiles(tiles: readonly number[], index: LengthIndex): Bits[] {
  const copies = new Map<number, number>();
  return tiles.map((letter) => {
    const copy = (copies.get(letter) ?? 0) + 1;
    copies.set(letter, copy);
    return index.having(letter, copy);
  });
}

/** The time that bitsets take grows with the square of a rack's size, so past this many tiles a scan is faster. */
const MAX_TILES_BY_BITSETS = 12;

/** Words that these tiles and blanks can spell. All but `blanks` of a word's letters must each use up a tile. */
export function madeFrom(tiles: readonly number[], blanks = 0): Condition {
  const byBitsets = (rows: Bits, index: LengthIndex): void =>
    intersectAllBut(rows, rowsUsingTiles(tiles, index), tiles.length + blanks - index.length);
  const narrow = tiles.length > MAX_TILES_BY_BITSETS ? scanForTiles(tiles, blanks) : byBitsets;
  return { least: 0, most: tiles.length + blanks, narrow, narrowPart: narrow };
}

function scanForTiles(tiles: readonly number[], blanks: number): Condition["narrow"] {
  const left = new Int32Array(1 << 16);
  for (const tile of tiles) left[tile]++;
  return (rows, { codes, length, size }) => {
    for (let row = 0, start = 0; row < size; row++, start += length) {
      let at = start;
      let lacking = 0;
      while (at < start + length && lacking <= blanks) if (--left[codes[at++]] < 0) lacking++;
      rows[row >>> 5] &= ~(Number(lacking > blanks) << row);
      while (at > start) left[codes[--at]]++;
    }
  };
}

/** Words that use all of these tiles but at most `unused`. */
export function containing(tiles: readonly number[], unused = 0): Condition {
  return {
    least: tiles.length - unused,
    most: Infinity,
    narrow: (rows, index) => intersectAllBut(rows, rowsUsingTiles(tiles, index), unused),
    narrowPart: (rows, index, _, length) =>
      intersectAllBut(rows, rowsUsingTiles(tiles, index), unused + length - index.length),
  };
}

export function atMost(copies: number, letter: number): Condition {
  const narrow = (rows: Bits, index: LengthIndex): void => subtract(rows, index.having(letter, copies + 1));
  return { least: 0, most: Infinity, narrow, narrowPart: narrow };
}
