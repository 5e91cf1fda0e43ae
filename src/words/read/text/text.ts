// The first stage for plain text of any kind: CSV, scored lists, Quizlet's exports, and lists typed by hand.
import { rewriteInPieces } from "../../lines.ts";
import { share } from "../patterns.ts";
import type { Parsed, ReadingChoice } from "../reading.ts";
import { Table } from "../table.ts";
import { parseCards } from "./cards.ts";
import { parseDelimited } from "./delimited.ts";
import { findDialect, sampleLines } from "./dialect.ts";
import { parseTyped } from "./typed.ts";

/** Quizlet can end each card with a semicolon, which puts a whole set on one line. */
const CARDS_ON_ONE_LINE = /^(?:[^;\t,\n]{1,200}(?:\t|,(?! )| - )[^;\n]{1,1000};){2}[^\n]*\n+$/;

/** `go - went - gone` is three words, where one dash would bring a hint. */
const DASHED_COLUMNS = /^(?:\S+ [-–—] ){2,}\S+$/;

/** The rows of a text whose lines all end in a line feed, or `undefined` if it is running text. */
export function parseText(source: string, name: string, { columns }: ReadingChoice): Parsed | undefined {
  const text = withUsualSeparators(withUsualMarkers(source));
  const dialect = findDialect(sampleLines(text), columns);
  const cards =
    dialect.type === "delimited" ? undefined : parseCards(text, name, dialect.type === "typed" ? dialect : {});
  if (cards || dialect.type === "prose") return cards;
  const notes = dialect.doubt && [dialect.doubt];
  if (dialect.type === "delimited") {
    return { table: parseDelimited(text, name, dialect), columns: dialect.columns, tabular: true, notes };
  }
  const table = parseTyped(text, name, dialect);
  return {
    table,
    columns: dialect.labels ? ["skip", "word"] : ["word", "hint"],
    tabular: /\.[ct]sv$/i.test(name),
    notes,
  };
}

/** `A. owl` over `B. hen` is a lettered list, although `E. coli` alone is a name. */
function withUsualMarkers(text: string): string {
  const isLettered = /^A\. .*\n+B\. /m.test(text.slice(0, 1000));
  return isLettered ? rewriteInPieces(text, (piece) => piece.replace(/^([A-Z])\. /gm, "$1) ")) : text;
}

/** The text with a line for each of Quizlet's cards, and with tabs between columns that spaces or dashes divide. */
function withUsualSeparators(text: string): string {
  if (CARDS_ON_ONE_LINE.test(text)) return text.replaceAll(";", "\n");
  const lines = sampleLines(text);
  if (share(lines, (line) => DASHED_COLUMNS.test(line.trim())) > 0.5)
    return rewriteInPieces(text, (piece) => piece.replace(/(?<=\S) [-–—] /g, "\t"));
  const isAligned = share(lines, (line) => /\S {3,}\S.*\S {3,}\S/.test(line)) > 0.5;
  return isAligned ? rewriteInPieces(text, (piece) => piece.replace(/(?<=\S) {2,}/g, "\t")) : text;
}

/** Each line as one cell, whatever it holds. */
export function parseLines(text: string, name: string): Table {
  const table = new Table(text, name);
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf("\n", start);
    const content = text.slice(start, end);
    if (/^\s|\s$|\t/.test(content)) table.addText(content);
    else table.addCell(start, end);
    table.endRow(line);
    start = end + 1;
  }
  return table.finish();
}
