import { readFileSync } from "node:fs";
import type { DataSource } from "../languages/language.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. */
export const data: DataSource = {
  read: async (path) => JSON.parse(readFileSync(distPath(`data/${path}.json`), "utf8")),
  readBytes: (path) => readFileSync(distPath(`data/${path}`)),
};
