import { readFileSync } from "node:fs";
import type { DataName } from "../english/data.ts";

/** A file of the built package. This module and its bundles all lie two folders below the package's root. */
export function distPath(path: string): URL {
  return new URL(`../../dist/${path}`, import.meta.url);
}

/** `#data` in Node. */
export async function readData(name: DataName): Promise<string> {
  return JSON.parse(readFileSync(distPath(`data/${name}.json`), "utf8"));
}
