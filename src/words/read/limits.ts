import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";

const MAX_FILE_BYTES = 128 * 2 ** 20;
export const MAX_ENTRIES = 10_000_000;
const MAX_CELLS = 50_000_000;
/** A document's cells are objects, where those of plain text are only ranges. */
const MAX_DOCUMENT_CELLS = 2_000_000;
/** The parser's work for each tag grows with the number that are open. */
const MAX_NESTING = 5000;

function tooLarge(message: string): WordwrightError {
  return new WordwrightError("too-large", message);
}

export function checkFileSize(bytes: number, name: string): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge(`${name} is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

export function checkEntryCount(count: number, name: string): void {
  if (count > MAX_ENTRIES) throw tooLarge(`${name} has too many entries: the limit is ${MAX_ENTRIES / 1e6} million.`);
}

export function checkCellCount(count: number, name: string): void {
  if (count > MAX_CELLS) throw tooLarge(`${name} has too many cells: the limit is ${MAX_CELLS / 1e6} million.`);
}

export function checkNesting(depth: number, name: string): void {
  if (depth > MAX_NESTING)
    throw tooLarge(`${name} has more than ${counted(MAX_NESTING, "element")} inside each other.`);
}

/** Counts what a document unfolds to, since a small one can repeat a long cell millions of times. */
export class DocumentSize {
  #cells = 0;
  #characters = 0;

  constructor(readonly name: string) {}

  add(cells: number, characters: number): void {
    this.#cells += cells;
    this.#characters += characters;
    checkFileSize(this.#characters, `${this.name}, once unpacked,`);
    if (this.#cells <= MAX_DOCUMENT_CELLS) return;
    const limit = `the limit is ${MAX_DOCUMENT_CELLS / 1e6} million. Save it as plain text or CSV`;
    throw tooLarge(`${this.name} has too many paragraphs and cells: ${limit}.`);
  }
}
