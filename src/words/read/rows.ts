import { printable } from "../../base/printable.ts";
import type { Lines } from "../lines.ts";
import type { Format, Skipped, SkipReason } from "./reading.ts";

/** A line with something on it. */
export interface Row {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

/** What a layout takes from a row. */
export interface Piece {
  readonly row: Row;
  readonly word: string;
  readonly score?: number;
  readonly definition?: string;
  /** It is a row of column names. */
  readonly header?: boolean;
  /** It lacks the separator that the other rows have. */
  readonly bare?: boolean;
}

export interface Layout {
  readonly format: Format;
  read(rows: readonly Row[]): Iterable<Piece>;
  /** Where the usual row is a word, one separator and a whole number, or a word alone: that separator, or "". */
  readonly usualSeparator?: string;
}

/** `#` and `//` comments, Markdown's fences, and the line in which Excel names its separator. */
const COMMENT = /^(#(?!\d+[.)]? \S)|\/\/|```|sep=.?$)/;
/** Marks that editors leave behind and nobody sees: byte order marks, zero-width spaces, soft hyphens, DOS's end. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z ends DOS files.
const INVISIBLE = /[\ufeff\u200b\u00ad\x1a]/g;
/** The brackets of a JSON array of strings. */
const ARRAY_ENDS = /^\[(?="|$)|(?<="|^)\]$/g;
/** `1.`, `2)`, `(3)`, `#4`, `a)` or a bullet, of which Word makes an `o` and a tab, before the word. */
const MARKER =
  /^(?:#\d+[.)]? +|\d{1,3} [-–] |[o§]\t|\(?\d{1,4}[.)](?!\d)\s*|\(?[a-z]\)\s+|[-*+–—]\s+|[•‣◦▪●○·☐□✓\uf0b7]\s*)(?=\S)/;
/** A second numbered item on the same line. */
const NEXT_ITEM = /[,;]?\s+(?=\d{1,4}[.)]\s*[^\s\d])/;

/** Those of these lines that hold something, without comments, numbering, bullets or a spreadsheet's empty cells. */
export function splitRows(source: Lines, indexes: Iterable<number>, skipped: Skipped[] = []): Row[] {
  const rows: Row[] = [];
  for (const index of indexes) {
    const line = index + 1;
    const content = trimCells(source.at(index).replace(INVISIBLE, "").replace(ARRAY_ENDS, ""));
    if (content === "") continue;
    if (COMMENT.test(content)) skipped.push({ text: content, line, reason: "comment" });
    else if (!MARKER.test(content)) rows.push({ text: content.includes("# ") ? uncomment(content) : content, line });
    else for (const item of uncomment(content).split(NEXT_ITEM)) rows.push({ text: item.replace(MARKER, ""), line });
  }
  return rows;
}

export function* range(from: number, to: number, step = 1): Generator<number> {
  for (let index = from; index < to; index += step) yield index;
}

function uncomment(text: string): string {
  return text.split(/\s# /)[0].trimEnd();
}

function trimCells(line: string): string {
  let end = line.length;
  while (end > 0 && ",; \t".includes(line[end - 1])) end--;
  return line
    .slice(0, end)
    .replace(/^[,;\s]+/, "")
    .trimEnd();
}

/** Why this cannot be an entry, if so. */
export function objectionTo(word: string): SkipReason | undefined {
  if (/^[a-zA-Z][ -~]*$/.test(word)) return undefined;
  if (printable(word) !== word) return "control characters";
  return /\p{L}/u.test(word) ? undefined : "no letters";
}

export function countWords(text: string): number {
  return text.split(/\s+/).length;
}

/** The share of the items that pass the test. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}
