// The first stage for plain text of any kind: CSV, scored lists, Quizlet's exports, and lists typed by hand.
import { rewriteInPieces } from "../../lines.ts";
import type { Parsed, ReadingChoice } from "../reading.ts";
import { most } from "../shares.ts";
import { Table } from "../table.ts";
import { parseCards } from "./cards.ts";
import { parseDelimited } from "./delimited.ts";
import { findDialect, sampleLines } from "./dialect.ts";
import { parseTyped } from "./typed.ts";
import { unwrap } from "./wrapped.ts";

/** Quizlet can end each card with a semicolon, which puts a whole set on one line. */
const CARDS_ON_ONE_LINE = /^(?:[^;\t,\n]{1,200}(?:\t|[,:](?! )| - )[^;\n]{1,1000};){2}[^\n]*\n+$/;

/** Rows of a table that has no separator, each with the gap between its columns. */
const OTHER_GAPS: readonly (readonly [row: RegExp, gap: RegExp])[] = [
  // `go - went - gone` is three words, where one dash would bring a hint.
  [/^(?:\S+ [-–—] ){2,}\S+$/, /(?<=\S) [-–—] /g],
  // Three columns or more, aligned with spaces.
  [/\S {3,}\S+(?: {1,2}\S+)* {3,}\S/, /(?<=\S) {2,}/g],
  // A date and then the day's word.
  [/^\d+[-./]\d+[-./]\d+:? +[a-zA-Z]/, /(?<=^\d{1,4}[-./]\d\d?[-./]\d{1,4}):? +/gm],
];

/** The rows of a text whose lines all end in a line feed, or `undefined` if it is running text. */
export function parseText(source: string, name: string, { columns }: ReadingChoice): Parsed | undefined {
  const isCardSet = CARDS_ON_ONE_LINE.test(source);
  const roles = isCardSet ? (["word", "hint"] as const) : undefined;
  const text = isCardSet ? source.replaceAll(";", "\n") : withUsualSeparators(withUsualMarkers(source));
  const dialect = findDialect(sampleLines(text), columns);
  const cards =
    dialect.type === "delimited" ? undefined : parseCards(text, name, dialect.type === "typed" ? dialect.style : {});
  if (cards || dialect.type === "prose") return cards;
  const notes = dialect.doubt && [dialect.doubt];
  if (dialect.type === "delimited") {
    return { table: parseDelimited(text, name, dialect), columns: roles, tabular: true, notes };
  }
  const { labels, cluesFirst } = dialect.style;
  const table = parseTyped(text, name, dialect.style);
  return {
    table,
    columns: labels ? ["skip", "word"] : cluesFirst ? ["hint", "word"] : ["word", "hint"],
    isTyped: true,
    tabular: /\.[ct]sv$/i.test(name),
    notes,
  };
}

/** The same for a text file, in which the end of a line need not be that of a paragraph. */
export function parseTextFile(source: string, name: string, choice: ReadingChoice): Parsed | undefined {
  const { text, doubt } = unwrap(source, choice);
  const parsed = parseText(text, name, choice);
  return parsed && { ...parsed, lineDoubt: doubt };
}

/** `A. owl` over `B. hen` is a lettered list, although `E. coli` alone is a name. */
function withUsualMarkers(text: string): string {
  const isLettered = /^A\. .*\n+B\. /m.test(text.slice(0, 1000));
  return isLettered ? rewriteInPieces(text, (piece) => piece.replace(/^([A-Z])\. /gm, "$1) ")) : text;
}

/** The text with tabs between its columns, where most lines have other gaps. */
function withUsualSeparators(text: string): string {
  const lines = sampleLines(text).map((line) => line.trim());
  const found = OTHER_GAPS.find(([row]) => most(lines, (line) => row.test(line)));
  return found ? rewriteInPieces(text, (piece) => piece.replace(found[1], "\t")) : text;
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
