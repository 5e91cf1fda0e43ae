// Reading a list has three stages. A parser turns the file into a table of cells (text/, documents/). A guess says what
// each column is and which rows are not entries (guess/). That reading is then applied to the table (apply.ts).
import { WordwrightError } from "../../base/errors.ts";
import { checkOptions, checkValue } from "../../base/options.ts";
import { counted } from "../../base/phrases.ts";
import { printable } from "../../base/printable.ts";
import { lettersOf } from "../letters.ts";
import { applyReading } from "./apply.ts";
import type * as Documents from "./documents/index.ts";
import { guessReading } from "./guess/guess.ts";
import { splitListsInCells } from "./guess/lists-in-cells.ts";
import { identify, type Source } from "./identify.ts";
import { describeOddities } from "./oddities.ts";
import { contents, READ_OPTIONS, type ReadOptions } from "./options.ts";
import { readProse } from "./prose.ts";
import type { Note, Parsed, Reading, ReadResult, Skipped, SkipReason } from "./reading.ts";
import type { Table } from "./table.ts";
import { parseLines, parseText } from "./text/text.ts";
import { shortened } from "./tidy.ts";

/** A result with the stages that led to it, which a preview shows. Prose and Hunspell dictionaries have none. */
export interface Stages {
  readonly result: ReadResult;
  readonly table?: Table;
  readonly reading?: Reading;
}

export function openSource(source: string | Uint8Array, options: ReadOptions): Source {
  checkValue("The list given to readWordList", source, contents);
  lettersOf(checkOptions("readWordList", options, READ_OPTIONS));
  if ([options.columns, options.asIs, options.prose].filter(Boolean).length > 1) {
    throw new WordwrightError("bad-option", "A list is read by its columns, as it is, or as prose: choose only one.");
  }
  return identify(source, options);
}

/** Runs the stages, and loads the parsers of documents only if the file is one. The list may be empty. */
export async function loadStages(file: string | Uint8Array, options: ReadOptions): Promise<Stages> {
  const source = openSource(file, options);
  return runStages(source, options, source.type === "text" ? undefined : await import("./documents/index.ts"));
}

/** `documents` is needed for any source but plain text. */
export function runStages(source: Source, options: ReadOptions, documents: typeof Documents | undefined): Stages {
  const { name } = source;
  if (source.type === "hunspell" && documents)
    return { result: finish(documents.readHunspell(source.text, name, options)) };
  const content = source.type === "text" ? source.text : (documents?.parseDocument(source, options) ?? "");
  if (typeof content !== "string") return readTable(content, options);
  if (options.asIs) return readTable({ table: parseLines(content, name) }, options);
  const parsed = source.type === "text" && !options.prose ? parseText(content, name, options) : undefined;
  if (parsed) return readTable(parsed, options);
  const message = "It was read as running text: only its lower-case words of 4 to 15 letters count.";
  const notes = options.prose ? [] : [{ message, otherwise: { when: "If each line is one entry", asIs: true } }];
  return { result: finish({ ...readProse(content), format: "prose", columns: [], notes }) };
}

export function checkHasWords({ result }: Stages, name = "The list"): ReadResult {
  if (result.list.size === 0) throw new WordwrightError("no-words", `${name} has no usable words.`);
  return result;
}

const AS_IS: Reading = { columns: ["word"], rest: "skip", omitted: new Map() };

function readTable(parsed: Parsed, options: ReadOptions): Stages {
  const { asIs, columns, corrections = [] } = options;
  const { lang } = lettersOf(options);
  const namedLang = (options.lang ?? options.letters) === undefined ? undefined : lang;
  const guess = asIs ? { reading: AS_IS, notes: [] } : guessReading(parsed, namedLang, options);
  const split = asIs ? undefined : splitListsInCells(parsed.table, guess.reading);
  const table = split ?? parsed.table;
  const again = split && guessReading({ ...parsed, table }, namedLang, { ...options, columns: guess.reading.columns });
  const reading = correct((again ?? guess).reading, table, options);
  const applied = applyReading(table, reading, { lang, asIs, corrections });
  const { format, list, skipped, unusedCells } = applied;
  const doubts = [...(columns ? [] : (parsed.notes ?? [])), ...guess.notes];
  // Entries with scores come from a program, and a doubt about the layout already covers any odd entries.
  const isTrusted = asIs || columns || parsed.isData || reading.columns.includes("score") || parsed.notes?.length;
  const oddity = isTrusted ? undefined : describeOddities(applied, reading, parsed.isTyped ?? false);
  const isTold = doubts.some(({ otherwise }) => otherwise?.skipLines?.includes(oddity?.otherwise?.skipLines?.[0] ?? 0));
  const isPlain = format === "plain" && parsed.isTyped === true;
  const notes = [...doubts, ...(oddity && !isTold ? [oddity] : []), ...describeSkipped(skipped, isPlain)];
  let all: Skipped[] | undefined;
  const result = Object.assign(
    {
      get skipped(): readonly Skipped[] {
        all ??= skipped.concat(unusedCells()).sort((a, b) => a.line - b.line);
        return all;
      },
    },
    finish({ format, list, columns: reading.columns, notes }),
  );
  return { result, table, reading };
}

/** The reading with the rows that the user has ticked or unticked. */
function correct(reading: Reading, table: Table, { skipLines, keepLines, corrections = [] }: ReadOptions): Reading {
  const ticks = corrections.filter(({ keep }) => keep !== undefined);
  const omitted = new Map(reading.omitted);
  for (const row of table.rowsOn(skipLines)) omitted.set(row, "unticked");
  for (const row of table.rowsOn(keepLines)) omitted.delete(row);
  for (const row of table.rowsOn(ticks.map(({ line }) => line))) {
    const tick = ticks.findLast(({ line, text }) => line === table.line(row) && table.cells(row).includes(text));
    if (tick?.keep) omitted.delete(row);
    else if (tick) omitted.set(row, "unticked");
  }
  return { ...reading, omitted };
}

/** Nobody meant these as words, so they are listed but get no message. */
const EXPECTED: readonly SkipReason[] = ["comment", "header", "duplicate", "grammar note", "unticked"];

/** `isPlain` says that lines hold nothing but their entry. Only then would it help to take each as it is. */
function describeSkipped(skipped: readonly Skipped[], isPlain: boolean): Note[] {
  const doubtful = skipped.filter(({ reason }) => !EXPECTED.includes(reason)).sort((a, b) => a.line - b.line);
  if (doubtful.length === 0) return [];
  const [{ text, line, reason }] = doubtful;
  const more = doubtful.length > 1 ? `, and ${counted(doubtful.length - 1, "other piece")}` : "";
  const note = { message: `Left out "${shortened(text)}" on line ${line} (${reason})${more}.`, isPartial: more !== "" };
  const guessed = doubtful.filter((each) => each.reason === "title" || each.reason === "outside the list");
  if (guessed.length === 0) return [note];
  if (isPlain) return [{ ...note, otherwise: { when: "If every line is an entry", asIs: true } }];
  const [{ line: first }] = guessed;
  return [{ ...note, otherwise: { when: `If line ${first} holds entries`, keepLines: [first] } }];
}

function finish<Result extends { readonly notes: readonly Note[] }>(result: Result): Result & Pick<ReadResult, "note"> {
  const notes = result.notes.map((note) => ({ ...note, message: printable(note.message) }));
  return { ...result, notes, ...(notes.length > 0 && { note: notes.map(({ message }) => message).join(" ") }) };
}
