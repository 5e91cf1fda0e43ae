import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * The `size` bytes that `make` gives, kept at `path` for later runs. Inflating its tables would take a search for a clue
 * as long as all else that it does.
 */
export function cached(path: string, size: number, make: () => Uint8Array): Uint8Array {
  try {
    const bytes = readFileSync(path);
    if (bytes.length === size) return bytes;
  } catch {
    // Not kept yet.
  }
  const bytes = make();
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Another process or thread must never find half a file.
    const draft = `${path}-${Math.random()}`;
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } catch {
    // The package may be installed where its user cannot write.
  }
  return bytes;
}
