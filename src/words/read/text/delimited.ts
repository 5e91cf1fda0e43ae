// CSV and its relatives. The parser is our own because it gives ranges: libraries give a string for each cell, and
// take several times as long as a whole search.
import { isDigit } from "../kernels.ts";
import { namesColumns, soundsLikeTitle } from "../names.ts";
import { isNumberOrMissing } from "../numbers.ts";
import { isComment, TOP_LINES } from "../patterns.ts";
import { type RowKind, Table } from "../table.ts";

export interface Delimited {
  /** One character. A space stands for any number of them. */
  readonly separator: string;
  /** The usual row, with `n` for a number and `t` for text. It decides which separators are only punctuation. */
  readonly shape?: string;
}

const [SPACE, QUOTE] = [32, 34];

/** A quoted cell may run over this many lines. Beyond that, the quote is taken for part of a word. */
const MAX_CELL_LINES = 20;

export function parseDelimited(text: string, name: string, { separator, shape = "" }: Delimited): Table {
  const table = new Table(text, name);
  const numberColumn = shape.lastIndexOf("n");
  let nextQuote = -1;
  for (let at = 0, line = 1; at < text.length; ) {
    // Lines like the last one are only cut at the separator, up to the next that has a quote.
    if (line > TOP_LINES && table.size > 0 && table.width(table.size - 1) > 1) {
      if (nextQuote < at) nextQuote = separator === " " ? text.length : text.indexOf('"', at) >>> 0;
      const stop = text.lastIndexOf("\n", nextQuote) + 1;
      const before = table.size;
      if (shape === "" || shape.length === table.width(before - 1))
        at = table.addLikeLines(at, stop, line, separator, numberColumn);
      line += table.size - before;
      if (at === text.length) break;
    }
    const end = addRow(table, text, at, line, separator, shape);
    for (; at <= end; line++) at = text.indexOf("\n", at) + 1;
  }
  return table.finish();
}

/** Adds the row that starts at `rowStart`. Gives where it ends, which after a quote can be on a later line. */
function addRow(table: Table, text: string, rowStart: number, line: number, separator: string, shape: string): number {
  let content = text.slice(rowStart, text.indexOf("\n", rowStart));
  const kind = kindOfLine(content.trim(), separator === " " && (line <= TOP_LINES || text[rowStart - 2] === "\n"));
  if (kind) {
    table.addRow({ cells: [content], line, kind });
    return rowStart + content.length;
  }
  let width = 0;
  let hasNumber = !shape.includes("n");
  let isQuoted = false;
  for (let at = 0; at <= content.length; ) {
    while (content.charCodeAt(at) === SPACE) at++;
    const start = rowStart + at;
    const close = content.charCodeAt(at) === QUOTE && separator !== " " ? findClosingQuote(text, start, separator) : -1;
    if (close > rowStart + content.length) content = text.slice(rowStart, text.indexOf("\n", close));
    let end = Math.min(content.indexOf(separator, Math.max(at, close - rowStart)) >>> 0, content.length);
    at = end + 1;
    while (rowStart + end > start && content.charCodeAt(end - 1) === SPACE) end--;
    if (close < 0) table.addCell(start, rowStart + end);
    else addQuoted(table, text, start + 1, close);
    isQuoted ||= close >= 0;
    if (width++ === shape.lastIndexOf("n")) hasNumber = isDigit(text.charCodeAt(start));
  }
  if (shape !== "" && !isQuoted && (width !== shape.length || !hasNumber)) {
    table.clearRow();
    for (const cell of fitToShape(content, separator, shape)) table.addText(cell);
  }
  table.endRow(line);
  return rowStart + content.length;
}

/** The kind of a line that must not be cut into cells. Cut at its spaces, `Words for week 3` would have a score. */
function kindOfLine(line: string, couldBeTitle: boolean): RowKind | undefined {
  if (isComment(line)) return "comment";
  return couldBeTitle && soundsLikeTitle(line) ? "heading" : undefined;
}

/** Where the quoted cell that opens at `start` closes, or -1 if the quote is only part of the cell. */
function findClosingQuote(text: string, start: number, separator: string): number {
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
  if (close < 0) return -1;
  let after = close + 1;
  while (text.charCodeAt(after) === SPACE) after++;
  if (text[after] !== separator && text[after] !== "\n") return -1;
  const isLong = close - start > MAX_CELL_LINES && text.indexOf("\n", start) < close;
  return isLong && text.slice(start, close).split("\n", MAX_CELL_LINES + 1).length > MAX_CELL_LINES ? -1 : close;
}

function addQuoted(table: Table, text: string, start: number, end: number): void {
  const cell = text.slice(start, end);
  if (/["\n]|^ | $/.test(cell)) table.addText(cell.replaceAll('""', '"'));
  else table.addCell(start, end);
}

/** The cells of a line that does not have the usual shape, perhaps because a phrase holds the separator. */
function fitToShape(line: string, separator: string, shape: string): string[] {
  return separator === " "
    ? fitSpaced(line.trim().split(/ +/), shape)
    : rejoinPhrases(line.split(separator), separator, shape);
}

/** The last text column takes the spare pieces, as in `Apollo 13 500`. A line that lacks its numbers is all text. */
function fitSpaced(pieces: readonly string[], shape: string): string[] {
  const wide = shape.lastIndexOf("t");
  const end = pieces.length - (shape.length - wide - 1);
  const cells = [...pieces.slice(0, wide), pieces.slice(wide, end).join(" "), ...pieces.slice(end)];
  const fits = end > wide && cells.every((cell, at) => shape[at] === "t" || isNumberOrMissing(cell));
  if (!fits && pieces.length === shape.length && namesColumns(pieces)) return [...pieces];
  return fits ? cells : [...Array(shape.indexOf("t")).fill(""), pieces.join(" ")];
}

/** Rejoins text that a separator only punctuates: the first `;` of `To err is human; to forgive, divine;50`. */
function rejoinPhrases(pieces: readonly string[], separator: string, shape: string): string[] {
  const cells: string[] = [];
  for (const piece of pieces) {
    const inText = shape[cells.length - 1] === "t" && shape[cells.length] !== "t";
    if (inText && /^ [^\d]+$/.test(piece) && !isNumberOrMissing(piece.trim()))
      cells[cells.length - 1] += separator + piece;
    else cells.push(piece);
  }
  return cells;
}
