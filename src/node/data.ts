import { openSync, readSync, statSync } from "node:fs";
import { constants, inflateRawSync } from "node:zlib";
import { type DataFile, dataSource } from "../languages/data-file.ts";
import type { DataSource } from "../languages/language.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. */
export const data: DataSource = dataSource(open, inflate);

/** The file stays open, as what was loaded from it stays in use. Its string is all of it but the two quotes. */
async function open(path: string): Promise<DataFile> {
  const url = distPath(`web/data/${path}.json`);
  const file = openSync(url, "r");
  return {
    length: statSync(url).size - 2,
    slice(start, end) {
      const bytes = borrow(end - start);
      return bytes.toString("latin1", 0, readSync(file, bytes, 0, end - start, 1 + start));
    },
  };
}

function inflate(block: string, size = constants.Z_DEFAULT_CHUNK): Uint8Array {
  const bytes = borrow(block.length);
  const packed = bytes.subarray(0, bytes.write(block, "base64"));
  // With room to spare in one chunk, the result needs no copying.
  return inflateRawSync(packed, { chunkSize: size + constants.Z_MIN_CHUNK });
}

let scratch = Buffer.alloc(0);

/** A buffer of at least this size, for use until the next call. Fresh memory takes as long to get as to fill. */
function borrow(size: number): Buffer {
  if (scratch.length < size) scratch = Buffer.allocUnsafe(2 * size);
  return scratch;
}
