import type { Table, TableFile, Tables } from "../../base/tables.ts";

const BLOCK = 32;

/** Ascending numbers as the gaps between them, which compress better. */
export function toGaps(numbers: readonly number[]): number[] {
  return numbers.map((number, at) => number - (numbers[at - 1] ?? 0));
}

/** The tables of a list of numbers for each row. */
export function packRows(
  name: string,
  Items: new (length: number) => Table,
  rows: readonly ArrayLike<number>[],
): Tables {
  const lengths = rows.map(({ length }) => length);
  const sizes = lengths.some((length) => length > 0xff) ? new Uint16Array(lengths) : new Uint8Array(lengths);
  const items = new Items(lengths.reduce((sum, size) => sum + size, 0));
  const starts = new Int32Array(Math.ceil(rows.length / BLOCK));
  for (let row = 0, end = 0; row < rows.length; end += sizes[row++]) {
    if (row % BLOCK === 0) starts[row / BLOCK] = end;
    items.set(rows[row], end);
  }
  return { [name]: items, [`${name}Sizes`]: sizes, [`${name}Starts`]: starts };
}

/** Where each row lies. Only every 32nd row's start is stored, with each row's size, since sizes compress far better. */
export class RowBounds {
  readonly sizes: Uint8Array | Uint16Array;
  readonly #starts: Int32Array;

  constructor(file: TableFile, name: string) {
    this.sizes = file.read(`${name}Sizes`);
    this.#starts = file.read(`${name}Starts`);
  }

  start(row: number): number {
    const { sizes } = this;
    const first = row & -BLOCK;
    let start = this.#starts[first / BLOCK];
    for (let before = first; before < row; before++) start += sizes[before];
    return start;
  }
}

/** A list of numbers for each row, all in memory. */
export class Rows<Items extends Table> extends RowBounds {
  readonly items: Items;

  constructor(file: TableFile, name: string) {
    super(file, name);
    this.items = file.read(name);
  }

  at(row: number): Items {
    const start = this.start(row);
    return this.items.subarray(start, start + this.sizes[row]) as Items;
  }
}
