import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import type { DataSource } from "../languages/language.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. */
export const data: DataSource = {
  read: async (path) => JSON.parse(readFileSync(distPath(`data/${path}.json`), "utf8")),
  readBinary: async (path) => readBase64(distPath(`data/${path}.json`)),
  readBytes: (path) => readFileSync(distPath(`data/${path}`)),
};

const PIECE = 1 << 16;

/** Decodes a JSON string of base64 piece by piece. Whole copies of it in memory would take three times as long. */
function readBase64(path: URL): Uint8Array {
  const file = openSync(path, "r");
  const [piece, bytes] = [Buffer.allocUnsafe(PIECE), Buffer.alloc(Math.ceil(0.75 * fstatSync(file).size))];
  let end = 0;
  // The first byte is the opening quote. The decoder skips the closing one.
  for (let at = 1, size = PIECE; size === PIECE; at += size) {
    size = readSync(file, piece, 0, PIECE, at);
    end += bytes.write(piece.toString("latin1", 0, size), end, "base64");
  }
  closeSync(file);
  return bytes.subarray(0, end);
}
