import { WordwrightError } from "../../base/errors.ts";

const MAX_FILE_BYTES = 128 * 2 ** 20;
export const MAX_ENTRIES = 10_000_000;
const MAX_CELLS = 50_000_000;

export function checkFileSize(bytes: number, name: string): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new WordwrightError("too-large", `${name} is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

export function checkEntryCount(count: number, name: string): void {
  if (count <= MAX_ENTRIES) return;
  throw new WordwrightError("too-large", `${name} has too many entries: the limit is ${MAX_ENTRIES / 1e6} million.`);
}

export function checkCellCount(count: number, name: string): void {
  if (count <= MAX_CELLS) return;
  throw new WordwrightError("too-large", `${name} has too many cells: the limit is ${MAX_CELLS / 1e6} million.`);
}
