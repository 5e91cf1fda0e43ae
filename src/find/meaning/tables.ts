// The packed dictionary is a set of named typed arrays in one buffer, which is used as it stands: parsing it would
// take far longer than a search. data/pack/dictionary.ts writes it. The layout is a build product, and changes with
// the code.

const TYPES = { Uint8Array, Uint16Array, Int32Array, Float32Array };
export type Table = Uint8Array | Uint16Array | Int32Array | Float32Array;
export type Tables = Readonly<Record<string, Table>>;

const aligned = (offset: number): number => 4 * Math.ceil(offset / 4);

/** A line of JSON that lists the tables, and then their bytes. */
export function packTables(tables: Tables): Uint8Array {
  const contents = Object.entries(tables).map(([name, table]) => [name, table.constructor.name, table.length]);
  const parts = [new TextEncoder().encode(`${JSON.stringify(contents)}\n`), ...Object.values(tables)];
  const bytes = new Uint8Array(parts.reduce((size, { byteLength }) => size + aligned(byteLength), 0));
  let offset = 0;
  for (const { buffer, byteOffset, byteLength } of parts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += aligned(byteLength);
  }
  return bytes;
}

export function unpackTables(bytes: Uint8Array): Tables {
  const header = bytes.subarray(0, bytes.indexOf("\n".charCodeAt(0)) + 1);
  const contents: [string, keyof typeof TYPES, number][] = JSON.parse(new TextDecoder().decode(header));
  const tables: Record<string, Table> = {};
  let offset = bytes.byteOffset + aligned(header.length);
  for (const [name, type, length] of contents) {
    tables[name] = new TYPES[type](bytes.buffer as ArrayBuffer, offset, length);
    offset += aligned(tables[name].byteLength);
  }
  return tables;
}

/** Ascending numbers as the gaps between them, which compress better. */
export function toGaps(numbers: readonly number[]): number[] {
  return numbers.map((number, at) => number - (numbers[at - 1] ?? 0));
}

const BLOCK = 32;

/**
 * A list of numbers for each row. Only every 32nd row's start is stored, with each row's size, since sizes
 * compress far better than offsets do.
 */
export class Rows<Items extends Table> {
  readonly items: Items;
  readonly sizes: Uint8Array | Uint16Array;
  readonly #starts: Int32Array;

  constructor(tables: Tables, name: string) {
    this.items = tables[name] as Items;
    this.sizes = tables[`${name}Sizes`] as Uint8Array | Uint16Array;
    this.#starts = tables[`${name}Starts`] as Int32Array;
  }

  static pack(name: string, type: keyof typeof TYPES, rows: readonly ArrayLike<number>[]): Tables {
    const lengths = rows.map(({ length }) => length);
    const sizes = lengths.some((length) => length > 0xff) ? new Uint16Array(lengths) : new Uint8Array(lengths);
    const items = new TYPES[type](lengths.reduce((sum, size) => sum + size, 0));
    const starts = new Int32Array(Math.ceil(rows.length / BLOCK));
    for (let row = 0, end = 0; row < rows.length; end += sizes[row++]) {
      if (row % BLOCK === 0) starts[row / BLOCK] = end;
      items.set(rows[row], end);
    }
    return { [name]: items, [`${name}Sizes`]: sizes, [`${name}Starts`]: starts };
  }

  /** Where a row starts in `items`. */
  start(row: number): number {
    let start = this.#starts[Math.floor(row / BLOCK)];
    for (let before = row - (row % BLOCK); before < row; before++) start += this.sizes[before];
    return start;
  }

  at(row: number): Items {
    const start = this.start(row);
    return this.items.subarray(start, start + this.sizes[row]) as Items;
  }
}
