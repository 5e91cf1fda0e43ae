// What each column of a sample holds, and how columns compare. The guesses about roles are made from these facts.
import { isNumber, isNumbering, isNumberOrMissing, numberReader } from "../numbers.ts";
import { ARTICLE, countWords, isCapitalised, MARKER, PART_OF_SPEECH, scriptOf } from "../patterns.ts";
import { atLeastHalf, most, nearlyAll, SAMPLE_SIZE, share } from "../shares.ts";

/** A `label` is text about a word that is no clue to it: a part of speech, a level, a date, an address, a code. */
type Content = "empty" | "numbering" | "number" | "label" | "text";

export interface Column {
  readonly at: number;
  /** What the header calls it, or "". */
  readonly name: string;
  /** The sampled cells that are not empty. */
  readonly cells: readonly string[];
  readonly content: Content;
}

const LABELS = [
  `\\(?${PART_OF_SPEECH}\\.?\\)?`,
  "[abc][12]|true|false|yes|no|[a-z]",
  // No letters, or one before a number.
  "(?:[a-z](?=\\d))?[^a-z\\u00c0-\\u1fff\\u3040-\\ud7ff]+",
  // Dates, and codes such as `B2.12.040`.
  "\\S*\\d+[-./]\\d+[-./]\\d+.*|\\d+ \\S+ \\d{4}|\\S+ \\d+,? \\d{4}|[a-z]{1,3}[-_]?\\d[\\d_.-]+",
  "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.? \\d+|\\d+[ -][a-z]{3}",
  "(?:week|unit|lesson|list|day) ?\\d+",
  // Addresses, files and pronunciations.
  "https?:.*|\\S+\\.(?:mp3|wav|png|jpe?g)|/[^/]+/|\\[[^\\]]+\\]",
];
const LABEL = new RegExp(`^(?:${LABELS.join("|")})$`, "i");

export function describeColumns(header: readonly string[], rows: readonly (readonly string[])[]): Column[] {
  const width = Math.max(header.length, ...rows.map(({ length }) => length));
  // R gives the column of row numbers no cell in the header.
  const isShifted =
    header.length === width - 1 && nearlyAll(rows, (cells) => cells.length === width && isNumber(cells[0]));
  return Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row[at]).filter(Boolean);
    const content = contentOf(cells);
    const name = header[isShifted ? at - 1 : at] ?? "";
    return { at, name, cells: content === "text" ? cells.map((cell) => cell.replace(MARKER, "")) : cells, content };
  });
}

function contentOf(cells: readonly string[]): Content {
  if (cells.length === 0) return "empty";
  if (most(cells, (cell) => /^\(?\d+[.)]$|^#\d+$/.test(cell))) return "numbering";
  if (cells.some(isNumber) && atLeastHalf(cells, isNumberOrMissing)) {
    const read = numberReader(cells);
    return isNumbering(cells.slice(0, SAMPLE_SIZE / 2).flatMap((cell) => read(cell) ?? [])) ? "numbering" : "number";
  }
  return nearlyAll(cells, (cell) => LABEL.test(cell)) ? "label" : "text";
}

export function holdsNumbers({ content }: Column): boolean {
  return content === "number" || content === "numbering";
}

/** The median of a measure of the cells. */
function median(cells: readonly string[], measure: (cell: string) => number): number {
  return cells.map(measure).sort((a, b) => a - b)[cells.length >> 1] ?? 0;
}

export function usualWords({ cells }: Column): number {
  return median(cells, countWords);
}

export function holdsSingleWords({ cells }: Column): boolean {
  return most(cells, (cell) => countWords(cell) === 1);
}

/** Whether a column of text only sorts another's words into groups, as `bird` does beside `owl` and `hen`. */
export function isCategory(column: Column, others: readonly Column[]): boolean {
  const distinct = ({ cells }: Column): number => new Set(cells).size;
  const repeats = distinct(column) < column.cells.length;
  return others.some((other) => {
    // A group's name may also stand only on its first row.
    const hasGaps = column.at < other.at && column.cells.length < other.cells.length;
    const hasFewer = 3 * distinct(column) <= 2 * distinct(other) && column.cells.length <= other.cells.length;
    return hasFewer && usualWords(other) <= 3 && (repeats || (hasGaps && 2 * distinct(column) <= distinct(other)));
  });
}

/** Whether two columns differ as two languages do, or a word and its definition: in script, capitals or length. */
export function differ(first: Column, second: Column): boolean {
  const gap = (test: (cell: string) => boolean): number =>
    Math.abs(share(first.cells, test) - share(second.cells, test));
  const [script, length] = [scriptOf(first.cells[0]), median(first.cells, (cell) => cell.length)];
  return (
    gap((cell) => scriptOf(cell) === script) > 0.5 ||
    gap(isCapitalised) > 0.5 ||
    // Only a part of a language's words have an article or an accent, so a smaller gap tells.
    gap((cell) => ARTICLE.test(cell)) > 0.3 ||
    gap((cell) => /[À-ɏḀ-ỿ]/.test(cell)) > 0.15 ||
    // Chinese and Japanese put no spaces between the words of a definition.
    median(second.cells, (cell) => cell.length) >= 3 * length
  );
}
