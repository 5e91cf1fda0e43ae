// A file of named typed arrays, which are used as they stand: parsing the data would take far longer than a search.
// Such a file is a build product, and changes with the code.
import type { ReadRange } from "./bytes.ts";

const TYPES = { Uint8Array, Uint16Array, Int32Array, Float32Array };
export type Table = Uint8Array | Uint16Array | Int32Array | Float32Array;
export type Tables = Readonly<Record<string, Table>>;

/** Each table's type, its length, and where it starts after the header. */
type Contents = Record<string, [type: keyof typeof TYPES, length: number, offset: number]>;

/** Tables start at multiples of this, which suits both typed arrays and a reader of base64. */
const ALIGNMENT = 12;

const aligned = (size: number): number => ALIGNMENT * Math.ceil(size / ALIGNMENT);

/** The header's size in decimal digits, the header as JSON, and then the tables. */
export function packTables(tables: Tables): Uint8Array {
  const contents: Contents = {};
  let size = 0;
  for (const [name, table] of Object.entries(tables)) {
    contents[name] = [table.constructor.name as keyof typeof TYPES, table.length, size];
    size += aligned(table.byteLength);
  }
  const json = JSON.stringify(contents);
  const header = String(aligned(json.length)).padEnd(ALIGNMENT) + json.padEnd(aligned(json.length));
  const bytes = new Uint8Array(header.length + size);
  bytes.set(new TextEncoder().encode(header));
  for (const [name, { buffer, byteOffset, byteLength }] of Object.entries(tables)) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), header.length + contents[name][2]);
  }
  return bytes;
}

export class TableFile {
  readonly #read: ReadRange;
  readonly #start: number;
  readonly #contents: Contents;

  constructor(read: ReadRange) {
    const decoder = new TextDecoder();
    this.#read = read;
    this.#start = ALIGNMENT + Number(decoder.decode(read(0, ALIGNMENT)));
    this.#contents = JSON.parse(decoder.decode(read(ALIGNMENT, this.#start)));
  }

  /** Reads a table, or its items from `from` up to `to`. */
  read<Items extends Table>(name: string, from = 0, to = this.#contents[name][1]): Items {
    const [type, , offset] = this.#contents[name];
    const { BYTES_PER_ELEMENT: size } = TYPES[type];
    const { buffer, byteOffset } = this.#read(this.#start + offset + from * size, this.#start + offset + to * size);
    return new TYPES[type](buffer as ArrayBuffer, byteOffset, to - from) as Items;
  }
}
