import type { Table, TableFile, Tables } from "../../base/tables.ts";

const BLOCK = 32;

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

/** A list of numbers for each row. Only every 32nd row's start is stored, with each row's size, which compresses better. */
export class Rows<Items extends Table> {
  readonly items: Items;
  readonly sizes: Uint8Array | Uint16Array;
  readonly #starts: Int32Array;

  constructor(file: TableFile, name: string) {
    this.items = file.read(name);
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

  at(row: number): Items {
    const start = this.start(row);
    return this.items.subarray(start, start + this.sizes[row]) as Items;
  }
}
