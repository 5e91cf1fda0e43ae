// The file of `--output`, whose extension chooses its format.
import { extname } from "node:path";
import { WordwrightError } from "../../base/errors.ts";
import { listed } from "../../base/phrases.ts";
import { checkOutputPath, type FileKind, writeOutput } from "../output-file.ts";

const KINDS = {
  html: { name: "Wordwright sheet", recognises: (text) => text.includes('name="generator" content="Wordwright"') },
  ipuz: { name: "puzzle", recognises: (text) => /ipuz\.org\\?\//.test(text) },
  puz: { name: "puzzle", recognises: (text) => text.includes("ACROSS&DOWN\0") },
  txt: { name: "grid", recognises: isGridText },
} satisfies Record<string, FileKind>;

type PuzzleFormat = keyof typeof KINDS;

export interface PuzzleFile<Format> {
  readonly format: Format;
  write(contents: string | Uint8Array): void;
}

/**
 * Checks, before any work is done, that `path` has one of `formats` and can be written without loss. `ownKinds` is
 * for a command that writes something else under one of the extensions.
 */
export function openPuzzleFile<Format extends PuzzleFormat>(
  path: string,
  formats: readonly Format[],
  inputs: readonly string[],
  ownKinds: Partial<Record<Format, FileKind>> = {},
): PuzzleFile<Format> {
  const format = formats.find((each) => `.${each}` === extname(path).toLowerCase());
  if (!format) {
    const extensions = formats.map((each) => `.${each}`);
    throw new WordwrightError("bad-option", `The name of the output must end in ${listed(extensions, "or")}.`);
  }
  const kind = ownKinds[format] ?? KINDS[format];
  checkOutputPath(path, kind, inputs);
  return { format, write: (contents) => writeOutput(path, kind, contents) };
}

/** A list of words of one length is also a rectangle of letters, so one without a block must be square to count. */
function isGridText(text: string): boolean {
  const rows = text.match(/[^\r\n]+/g) ?? [];
  const isRectangle = rows.every((row) => row.length === rows[0]?.length && /^[#.\p{Lu}\p{Lo}\p{M}\p{N}]+$/u.test(row));
  return isRectangle && (text.includes("#") || rows.length === rows[0]?.length);
}
