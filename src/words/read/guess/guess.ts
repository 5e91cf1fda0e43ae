// The second stage: from a table to its reading.
import { MAX_LISTED_LINES } from "../oddities.ts";
import { isSentence, startsWithCapital } from "../patterns.ts";
import type { Note, Parsed, Reading, ReadingChoice, Role, SkipReason } from "../reading.ts";
import { most, sampleSkip } from "../shares.ts";
import type { Table } from "../table.ts";
import { shortened } from "../tidy.ts";
import { type Column, describeColumns } from "./columns.ts";
import { findHeader, type Header } from "./header.ts";
import { checkRoles, describeUnused, guessRoles } from "./roles.ts";
import { MAX_COLUMNS, omitMarkup, RowJudge, type Sampled } from "./rows.ts";
import { findTopics } from "./topics.ts";

export interface Guess {
  readonly reading: Reading;
  readonly notes: readonly Note[];
}

/** What the user has said replaces that part of the guess: `columns` the roles, and the lines their rows. */
export function guessReading(parsed: Parsed, lang: string | undefined, choice: ReadingChoice): Guess {
  const { table } = parsed;
  const omitted = new Map<number, SkipReason>();
  omitMarkup(table, omitted);
  for (const row of table.rowsOn(choice.skipLines)) omitted.set(row, "unticked");
  const topics = parsed.isTyped ? findTopics(table, sampleRows(table, omitted)) : undefined;
  for (const row of topics?.sure ?? []) if (!omitted.has(row)) omitted.set(row, "title");
  const sample = sampleRows(table, omitted);
  const candidate = chooseHeader(parsed, sample, choice);
  const header = candidate?.certainty === "possible" ? undefined : candidate;
  for (let row = 0; header && row <= header.row; row++) {
    if (!omitted.has(row)) omitted.set(row, row === header.row ? "header" : "title");
  }
  const below = sample.filter(({ row }) => !omitted.has(row));
  const judge = new RowJudge(table, below, omitted);
  const titles = parsed.isData || table.size === 0 ? [] : judge.omitAll(header, parsed.tabular ?? false);
  if (topics?.possible !== undefined && !omitted.has(topics.possible)) titles.unshift(topics.possible);
  const body = below.filter(({ row }) => !omitted.has(row)).map(({ cells }) => cells);
  const { columns, rest, notes } = choice.columns
    ? { columns: choice.columns, rest: "skip" as const, notes: [] }
    : guessColumns(parsed, header, body, lang);
  const areRowsSettled = choice.skipLines || choice.keepLines;
  const rowDoubt =
    !areRowsSettled && ((candidate && describeHeader(table, candidate)) ?? describeTitles(table, titles, columns));
  return { reading: { columns, rest, omitted }, notes: rowDoubt ? [...notes, rowDoubt] : notes };
}

/** `body` holds the cells of the sampled rows that are entries. */
function guessColumns(
  parsed: Parsed,
  header: Header | undefined,
  body: readonly (readonly string[])[],
  lang: string | undefined,
): { columns: readonly Role[]; rest: Role; notes: readonly Note[] } {
  const columns = describeColumns(header?.cells ?? [], body);
  const fixed =
    parsed.columns && !header ? checkRoles(parsed.columns, columns, body, parsed.isTyped ?? false) : undefined;
  const { roles, doubts } = fixed ?? guessRoles(columns, lang);
  // Columns that only a few rows have, after the hint, are what an unquoted separator cut off it.
  const isSpare = ({ name, content, cells }: Column): boolean =>
    !name &&
    content !== "number" &&
    (Boolean(header) || cells.length < body.length) &&
    !most(cells, (cell) => startsWithCapital(cell) && isSentence(cell));
  const end = roles.findLastIndex((role) => role !== "skip") + 1;
  const used = roles[end - 1] === "hint" && columns.slice(end).every(isSpare) ? roles.slice(0, end) : roles;
  const unused = describeUnused(columns.slice(0, used.length), used, fixed !== undefined);
  return { columns: used, rest: restOf(used, header), notes: unused ? [...doubts, unused] : doubts };
}

function chooseHeader(parsed: Parsed, sample: readonly Sampled[], choice: ReadingChoice): Header | undefined {
  const { table } = parsed;
  for (const [row, { kind }] of table.irregular) {
    if (kind === "header") return { row, cells: table.cells(row, MAX_COLUMNS), certainty: "sure" };
  }
  const header = parsed.isData && parsed.columns ? undefined : findHeader(sample);
  if (!header || choice.keepLines?.includes(table.line(header.row))) return undefined;
  // Typed lines seldom have a header, and nor does a table whose columns all hold words.
  const isUnlikely = (parsed.columns && !parsed.tabular) || choice.columns?.every((role) => role === "word");
  return header.certainty === "sure" || !(isUnlikely || choice.skipLines) ? header : undefined;
}

function sampleRows(table: Table, omitted: ReadonlyMap<number, SkipReason>): Sampled[] {
  const sample: Sampled[] = [];
  for (let row = 0; row < table.size; row++) {
    if (!omitted.has(row)) row += sampleSkip(sample.push({ row, cells: table.cells(row, MAX_COLUMNS) }), table.size);
  }
  return sample;
}

/** Spare cells are more words in a grid of words, and the rest of a hint that holds an unquoted separator. */
function restOf(roles: readonly Role[], header: Header | undefined): Role {
  if (roles.at(-1) === "hint") return "hint";
  return !header && roles.length > 1 && roles.at(-1) === "word" && roles.at(-2) === "word" ? "word" : "skip";
}

/** A doubt about the rows that could be titles, where their text stands in a column of words. */
function describeTitles(table: Table, titles: readonly number[], roles: readonly Role[]): Note | undefined {
  const wordOf = (row: number): string | undefined =>
    table.cells(row, roles.length).find((cell, at) => cell !== "" && roles[at] === "word");
  const rows = titles.filter(wordOf);
  if (rows.length === 0) return undefined;
  const skipLines = rows.slice(0, MAX_LISTED_LINES).map((row) => table.line(row));
  const when = rows.length > 1 ? "If it and the lines like it are titles" : "If it is a title";
  const message = `"${shortened(wordOf(rows[0]) ?? "")}" on line ${skipLines[0]} was read as an entry.`;
  return { message, otherwise: { when, skipLines } };
}

function describeHeader(table: Table, { row, certainty }: Header): Note | undefined {
  if (certainty === "sure") return undefined;
  const line = table.line(row);
  return certainty === "likely"
    ? {
        message: `Line ${line} was read as the names of the columns.`,
        otherwise: { when: "If it holds entries", keepLines: [line] },
      }
    : {
        message: `Line ${line} was read as entries.`,
        otherwise: { when: "If it names the columns", skipLines: [line] },
      };
}
