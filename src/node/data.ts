import { fstatSync, openSync, readSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { constants, inflateRawSync } from "node:zlib";
import { type DataFile, dataSource } from "../languages/data-file.ts";
import type { DataSource } from "../languages/language.ts";
import { cached } from "./cache.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. */
export const data: DataSource = dataSource(open);

/** A table of fewer bytes inflates as quickly as it is read from the cache. */
const MIN_CACHED = 1 << 15;

/** The file stays open, as what was loaded from it stays in use. Its string is all of it but the two quotes. */
async function open(path: string): Promise<DataFile> {
  const file = openSync(distPath(`web/data/${path}.json`), "r");
  const { size: fileSize, mtimeMs } = fstatSync(file);
  const slice = (start: number, end: number): string => {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.toString("latin1", 0, readSync(file, bytes, 0, bytes.length, 1 + start));
  };
  return {
    length: fileSize - 2,
    slice,
    inflate(start, end, size = 0) {
      // With room to spare in one chunk, the result needs no copying.
      const chunkSize = size + constants.Z_DEFAULT_CHUNK;
      const inflate = (): Uint8Array => inflateRawSync(Buffer.from(slice(start, end), "base64"), { chunkSize });
      if (size < MIN_CACHED) return inflate();
      return cached(fileURLToPath(distPath(`../.cache/tables/${path}-${fileSize}-${mtimeMs}/${start}`)), size, inflate);
    },
  };
}
