import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { WordwrightError } from "../base/errors.ts";
import { rule } from "../base/options.ts";
import { checkFileSize } from "../words/read/limits.ts";

const FETCH_SECONDS = 10;

export const pathOrUrl = rule("a path or a URL", (value) => typeof value === "string" || value instanceof URL);

/** Why a system call failed, in words that can follow a colon. */
export function explain(error: unknown): string {
  const { code, errno, message, cause } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "there is no such file";
  if (code === "EISDIR") return "it is a folder, not a file";
  return cause ? explain(cause) : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? (message || String(code)));
}

function unreadable(name: string, cause: unknown, reason = explain(cause)): WordwrightError {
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

export async function readStreamBytes(
  stream: AsyncIterable<Uint8Array> | Uint8Array[],
  name: string,
): Promise<Uint8Array> {
  const chunks = new Chunks(name);
  for await (const chunk of stream) chunks.add(chunk);
  return chunks.join();
}

/** The body at an `http:` or `https:` URL, within the time and size limits. */
export async function fetchBytes(url: string | URL): Promise<Uint8Array> {
  const name = String(url);
  const finished = new AbortController();
  const timeout = setTimeout(() => finished.abort(), FETCH_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: finished.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    checkFileSize(Number(response.headers.get("content-length")), name);
    return await readStreamBytes((response.body as AsyncIterable<Uint8Array> | null) ?? [], name);
  } catch (error) {
    throw unreadable(name, error, finished.signal.aborted ? `it timed out after ${FETCH_SECONDS} seconds` : undefined);
  } finally {
    clearTimeout(timeout);
    // Without this, an unread body keeps the connection open and the program cannot exit.
    finished.abort();
  }
}
