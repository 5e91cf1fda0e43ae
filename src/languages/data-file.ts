// The format of the built-in data. Node, the web app and a user's bundle all read the same files, so that the package
// holds each once. A file is one JSON string, which any bundler can import, of blocks that are deflated and then
// written in base64. A file of text is one block. A file of tables has a block for each, so a search reads only those
// that it needs. The files are a build product, and change with the code.
import type { Table, TableFile } from "../base/tables.ts";
import type { DataSource } from "./language.ts";

export const TABLE_TYPES = { Uint8Array, Uint16Array, Int32Array, Float32Array };

/** A file of tables starts with this many digits, which give the length of the first block. That holds the contents. */
export const HEADER_DIGITS = 8;

/** Each table's type, its number of items, and where its block starts and ends, counted from the first table's. */
export type Contents = Record<string, [type: keyof typeof TABLE_TYPES, length: number, start: number, end: number]>;

/** A file's string, which need not be in memory. */
export interface DataFile {
  readonly length: number;
  slice(start: number, end: number): string;
  /** The bytes that a block stands for. `size` is their number, where that is known. */
  inflate(start: number, end: number, size?: number): Uint8Array;
}

export function dataSource(open: (path: string) => Promise<DataFile>): DataSource {
  return {
    async read(path) {
      const file = await open(path);
      return new TextDecoder().decode(file.inflate(0, file.length));
    },
    openTables: async (path) => tablesIn(await open(path)),
  };
}

function tablesIn(file: DataFile): TableFile {
  const first = HEADER_DIGITS + Number(file.slice(0, HEADER_DIGITS));
  const contents: Contents = JSON.parse(new TextDecoder().decode(file.inflate(HEADER_DIGITS, first)));
  return {
    read<Items extends Table>(name: string): Items {
      const [type, length, start, end] = contents[name];
      const Items = TABLE_TYPES[type];
      const { buffer, byteOffset } = file.inflate(first + start, first + end, length * Items.BYTES_PER_ELEMENT);
      return new Items(buffer as ArrayBuffer, byteOffset, length) as Items;
    },
  };
}
