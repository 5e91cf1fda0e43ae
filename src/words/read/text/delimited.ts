// CSV and its relatives. The parser is our own because it gives ranges: libraries give a string for each cell, and
// take several times as long as a whole search.
import { namesColumns, soundsLikeTitle } from "../names.ts";
import { isNumberOrMissing } from "../numbers.ts";
import { COMMENT, RULE, TOP_LINES } from "../patterns.ts";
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

export function parseDelimited(text: string, name: string, dialect: Delimited): Table {
  const { separator, shape = "" } = dialect;
  const numberColumn = shape.lastIndexOf("n");
  const table = new Table(text, name);
  let nextSeparator = -1;
  for (let at = 0, line = 1; at < text.length; line++) {
    const [rowStart, rowLine] = [at, line];
    let lineEnd = text.indexOf("\n", at);
    const kind =
      line > TOP_LINES && startsWithLetterOrDigit(text, at)
        ? undefined
        : kindOfLine(text.slice(at, lineEnd).trim(), separator);
    if (kind) {
      table.addRow({ cells: [text.slice(at, lineEnd)], line, kind });
      at = lineEnd + 1;
      continue;
    }
    let width = 0;
    let hasNumber = numberColumn < 0;
    let quoted = false;
    while (at <= lineEnd) {
      while (text.charCodeAt(at) === SPACE) at++;
      const start = at;
      const close = text.charCodeAt(at) === QUOTE && separator !== " " ? findClosingQuote(text, at, separator) : -1;
      if (close >= 0) at = close;
      for (; lineEnd < at; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
      if (nextSeparator < at) nextSeparator = text.indexOf(separator, at) >>> 0;
      let end = Math.min(nextSeparator, lineEnd);
      at = end + 1;
      while (end > start && text.charCodeAt(end - 1) === SPACE) end--;
      if (close < 0) table.addCell(start, end);
      else addQuoted(table, text, start + 1, close);
      quoted ||= close >= 0;
      if (width++ === numberColumn) hasNumber = isDigit(text.charCodeAt(start));
    }
    if (shape !== "" && !quoted && (width !== shape.length || !hasNumber)) {
      table.clearRow();
      for (const cell of fitToShape(text.slice(rowStart, lineEnd), separator, shape)) table.addText(cell);
    }
    table.endRow(rowLine);
  }
  return table.finish();
}

function isDigit(unit: number): boolean {
  return unit >= 48 && unit <= 57;
}

/** A rough test, which spares most lines the search for a comment. */
function startsWithLetterOrDigit(text: string, at: number): boolean {
  const unit = text.charCodeAt(at);
  return isDigit(unit) || (unit >= 65 && unit !== 96 && unit !== 124) || unit === QUOTE;
}

/** The kind of a line that must not be cut into cells. Cut at its spaces, `Words for week 3` would have a score. */
function kindOfLine(line: string, separator: string): RowKind | undefined {
  if (COMMENT.test(line) || RULE.test(line)) return "comment";
  return separator === " " && soundsLikeTitle(line) ? "heading" : undefined;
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
