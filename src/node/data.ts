import { openSync, readFileSync, readSync } from "node:fs";
import type { ReadRange } from "../base/bytes.ts";
import type { DataSource } from "../languages/language.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. A file that is read in ranges stays open, as what was loaded from it stays in use. */
export const data: DataSource = {
  read: async (path) => JSON.parse(readFileSync(distPath(`data/${path}.json`), "utf8")),
  openBinary: async (path) => base64Ranges(openSync(distPath(`data/${path}.json`), "r")),
  openIndex: (path) => plainRanges(openSync(distPath(`data/${path}`), "r")),
};

function plainRanges(file: number): ReadRange {
  return (start, end) => {
    const bytes = new Uint8Array(end - start);
    readSync(file, bytes, 0, bytes.length, start);
    return bytes;
  };
}

/** Reads a file that holds one JSON string of base64, in which four characters stand for three bytes. */
function base64Ranges(file: number): ReadRange {
  // Decoding through one small buffer is three times as fast as through whole copies of the text.
  const piece = Buffer.allocUnsafe(1 << 16);
  return (start, end) => {
    const first = start - (start % 3);
    const bytes = Buffer.alloc(3 * Math.ceil((end - first) / 3));
    for (let done = 0; done < bytes.length; done += (3 * piece.length) / 4) {
      const wanted = Math.min(piece.length, (4 * (bytes.length - done)) / 3);
      // The string starts after its opening quote.
      const size = readSync(file, piece, 0, wanted, 1 + (4 * (first + done)) / 3);
      bytes.write(piece.toString("latin1", 0, size), done, "base64");
    }
    return bytes.subarray(start - first, end - first);
  };
}
