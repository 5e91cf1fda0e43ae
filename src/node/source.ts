import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { WordwrightError } from "../base/errors.ts";
import { rule } from "../base/options.ts";
import { checkFileSize } from "../words/read/limits.ts";

export const pathOrUrl = rule("a path or a URL", (value) => typeof value === "string" || value instanceof URL);

/** Why a system call failed, in words that can follow a colon. */
export function explain(error: unknown): string {
  const { code, errno, message, cause } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "there is no such file";
  if (code === "EISDIR") return "it is a folder, not a file";
  return cause ? explain(cause) : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? (message || String(code)));
}

export function unreadable(name: string, cause: unknown, reason = explain(cause)): WordwrightError {
  if (cause instanceof WordwrightError) return cause;
  return new WordwrightError("unreadable", `Cannot read ${name}: ${reason}.`, { cause });
}

/** Gathers a stream of unknown length, and stops at the size limit. */
class Chunks {
  readonly #chunks: Uint8Array[] = [];
  #size = 0;

  constructor(readonly name: string) {}

  add(chunk: Uint8Array): void {
    this.#size += chunk.length;
    checkFileSize(this.#size, this.name);
    this.#chunks.push(chunk);
  }

  join(): Uint8Array {
    return Buffer.concat(this.#chunks);
  }
}

/** A file's bytes. One over the size limit is refused before it is read. */
export function readFileBytes(path: string | URL): Uint8Array {
  const name = String(path);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const stats = fstatSync(file);
    checkFileSize(stats.size, name);
    if (stats.isFile()) return readFileSync(file);
    // A pipe or a device has no size, and may have no end.
    const chunks = new Chunks(name);
    const buffer = new Uint8Array(1 << 16);
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) chunks.add(buffer.slice(0, size));
    return chunks.join();
  } catch (error) {
    throw unreadable(name, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A list's bytes, and for a Hunspell `.dic` those of the `.aff` beside it. */
export function readListBytes(file: string | URL): { name: string; bytes: Uint8Array; affixes?: Uint8Array } {
  const name = file instanceof URL && file.protocol === "file:" ? fileURLToPath(file) : String(file);
  const affixPaths = /\.dic$/i.test(name) ? ["aff", "AFF"].map((ending) => name.slice(0, -3) + ending) : [];
  const affixPath = affixPaths.find(existsSync);
  return { name, bytes: readFileBytes(name), affixes: affixPath ? readFileBytes(affixPath) : undefined };
}

export async function readStreamBytes(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const chunks = new Chunks(name);
  for await (const chunk of stream) chunks.add(chunk);
  return chunks.join();
}
