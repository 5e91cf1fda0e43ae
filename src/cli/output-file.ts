// Writing a file that an option names, without destroying anything that the user would miss.
import { accessSync, constants, readFileSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { WordwrightError } from "../base/errors.ts";
import { explain } from "../node/source.ts";

/** Nothing that Wordwright writes is this large, so a larger file need not be read. */
const MAX_BYTES = 50e6;

export interface FileKind {
  /** Follows "the" or "a" in a message. */
  readonly name: string;
  /** Whether an existing file is of this kind, and so may be replaced. */
  recognises(text: string): boolean;
}

/** Throws unless `path` can be written without destroying one of `inputs` or a file of another kind. */
export function checkOutputPath(path: string, kind: FileKind, inputs: readonly string[]): void {
  explainFailure(path, kind, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    accessSync(stats ? path : dirname(path), constants.W_OK);
    if (stats?.isDirectory()) throw new Error("it is a folder, not a file");
    // A device or a pipe, such as /dev/stdout, holds nothing that could be lost.
    if (!stats?.isFile()) return;
    if (inputs.some((input) => isSameFile(stats, input))) throw new Error("it is an input of this command");
    if (stats.size > MAX_BYTES || (stats.size > 0 && !kind.recognises(readFileSync(path, "utf8")))) {
      throw new Error(`it exists, and is not a ${kind.name}`);
    }
  });
}

export function writeOutput(path: string, kind: FileKind, contents: string | Uint8Array): void {
  explainFailure(path, kind, () => writeFileSync(path, contents));
}

function isSameFile({ dev, ino }: Stats, path: string): boolean {
  const other = statSync(path === "-" ? "/dev/stdin" : path, { throwIfNoEntry: false });
  return other?.dev === dev && other.ino === ino;
}

function explainFailure(path: string, { name }: FileKind, step: () => void): void {
  try {
    step();
  } catch (cause) {
    throw new WordwrightError("unwritable", `Cannot write the ${name} to ${path}: ${explain(cause)}.`, { cause });
  }
}
