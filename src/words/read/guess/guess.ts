// The second stage: from a table to its reading.
import { listed } from "../../../base/phrases.ts";
import { isNumber } from "../numbers.ts";
import { ARTICLE, countWords, isCapitalised, sampleSkip, share, startsWithCapital } from "../patterns.ts";
import type { Note, Parsed, Reading, Role, SkipReason } from "../reading.ts";
import type { Table } from "../table.ts";
import { type Column, type ColumnGuess, describeColumns, guessRoles } from "./columns.ts";
import { findHeader, type Header, omitMarkup, RowJudge, type Sampled } from "./rows.ts";

/** Columns beyond this many are not judged one by one. */
const MAX_COLUMNS = 50;

export interface Guess {
  readonly reading: Reading;
  readonly notes: readonly Note[];
}

/** `chosen` are the roles that the user gave. They replace the guess about columns, but not that about rows. */
export function guessReading(parsed: Parsed, lang: string, chosen?: readonly Role[]): Guess {
  const { table, tabular = false } = parsed;
  const omitted = new Map<number, SkipReason>();
  omitMarkup(table, omitted);
  const sample = sampleRows(table, omitted);
  const found = markedHeader(table) ?? findHeader(sample);
  // A doubtful header is a row of entries if the user, or the punctuation, says that every column holds them.
  const header =
    found?.doubtful && (chosen?.every((role) => role === "word") || (parsed.columns && !tabular)) ? undefined : found;
  const below = sample.filter(({ row }) => row > (header?.row ?? -1));
  for (let row = 0; header && row <= header.row; row++) {
    if (!omitted.has(row)) omitted.set(row, row === header.row ? "header" : "title");
  }
  const judge = new RowJudge(table, below, omitted);
  if (!parsed.isData && table.size > 0) {
    judge.omitHeadings(header);
    judge.omitUnmarked();
    judge.omitGroupNames();
    if (!header) judge.omitTitles(tabular);
    judge.omitSignOff();
    judge.omitTotals();
  }

  const body = below.filter(({ row }) => !omitted.has(row)).map(({ cells }) => cells);
  if (chosen) return { reading: { columns: chosen, rest: "skip", omitted }, notes: [] };
  const columns = describeColumns(header?.cells ?? [], body);
  const { roles, doubt } = parsed.columns && !header ? wordFirst(parsed.columns, body) : guessRoles(columns, lang);
  // Columns that only a few rows have, after the hint, are what an unquoted separator cut off it.
  const isSpare = ({ name, content, cells }: Column): boolean =>
    !name && content !== "number" && (Boolean(header) || cells.length < body.length);
  const end = roles.findLastIndex((role) => role !== "skip") + 1;
  const width = roles[end - 1] === "hint" && columns.slice(end).every(isSpare) ? end : roles.length;
  const notes = [
    doubt,
    describeUnused(columns.slice(0, width), roles),
    header?.doubtful && describeHeader(table, header),
  ].filter((note) => !!note);
  return { reading: { columns: roles.slice(0, width), rest: restOf(roles.slice(0, width), header), omitted }, notes };
}

function markedHeader(table: Table): Header | undefined {
  for (const [row, { kind }] of table.irregular)
    if (kind === "header") return { row, cells: table.cells(row, MAX_COLUMNS), doubtful: false };
  return undefined;
}

function sampleRows(table: Table, omitted: ReadonlyMap<number, SkipReason>): Sampled[] {
  const sample: Sampled[] = [];
  for (let row = 0; row < table.size; row++) {
    if (!omitted.has(row)) row += sampleSkip(sample.push({ row, cells: table.cells(row, MAX_COLUMNS) }), table.size);
  }
  return sample;
}

/** The roles turned round where the clue comes first, as in `a small pet - cat` and `Small pet: CAT`. */
function wordFirst(roles: readonly Role[], rows: readonly (readonly string[])[]): ColumnGuess {
  const isTurned = ([first, second]: readonly string[]): boolean =>
    second !== undefined &&
    countWords(second) === 1 &&
    countWords(first) >= (startsWithCapital(second) && !isCapitalised(second) ? 2 : ARTICLE.test(first) ? 3 : 4);
  if (roles.join() !== "word,hint" || share(rows, isTurned) <= 0.6) return { roles: [...roles] };
  const otherwise = { when: "If they start with the word", columns: roles };
  return { roles: ["hint", "word"], doubt: { message: "The lines were read as a hint and then its word.", otherwise } };
}

/** Spare cells are more words in a grid of words, and the rest of a hint that holds an unquoted separator. */
function restOf(roles: readonly Role[], header: Header | undefined): Role {
  if (roles.at(-1) === "hint") return "hint";
  return !header && roles.length > 1 && roles.at(-1) === "word" && roles.at(-2) === "word" ? "word" : "skip";
}

/** Names the columns that were left out although they could hold words, hints or scores. */
function describeUnused(columns: readonly Column[], roles: readonly Role[]): Note | undefined {
  const unused = columns.filter(
    ({ at, content }) => roles[at] === "skip" && content !== "empty" && content !== "numbering",
  );
  if (unused.length === 0) return undefined;
  const names = unused.map(
    ({ at, name, cells }) => `${at + 1} (${name ? name.slice(0, 30) : `"${cells[0].slice(0, 30)}"…`})`,
  );
  const subject = names.length === 1 ? `Column ${names[0]} was` : `Columns ${listed(names)} were`;
  return { message: `${subject} left out.` };
}

function describeHeader(table: Table, { row, cells }: Header): Note {
  const message = `Line ${table.line(row)} was read as the names of the columns.`;
  const isGrid = !table.cells(Math.min(row + 1, table.size - 1)).some(isNumber);
  return {
    message,
    ...(isGrid && { otherwise: { when: "If it holds words", columns: cells.map(() => "word" as const) } }),
  };
}
