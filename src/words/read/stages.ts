// Reading a list has three stages. A parser turns the file into a table of cells (text/, documents/). A guess says what
// each column is and which rows are not entries (guess/). That reading is then applied to the table (apply.ts).
import { WordwrightError } from "../../base/errors.ts";
import { checkOptions, checkValue } from "../../base/options.ts";
import { printable } from "../../base/printable.ts";
import { lettersOf } from "../letters.ts";
import { applyReading } from "./apply.ts";
import type * as Documents from "./documents/index.ts";
import { guessReading } from "./guess/guess.ts";
import { splitListsInCells } from "./guess/lists-in-cells.ts";
import { identify, type Source } from "./identify.ts";
import { gatherNotes } from "./notes.ts";
import { contents, READ_OPTIONS, type ReadOptions } from "./options.ts";
import { readProse } from "./prose.ts";
import type { Note, Parsed, Reading, ReadResult, Skipped } from "./reading.ts";
import type { Table } from "./table.ts";
import { parseLines, parseTextFile } from "./text/text.ts";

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
  const parsed = source.type === "text" && !options.prose ? parseTextFile(content, name, options) : undefined;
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
  const { asIs, corrections = [] } = options;
  const { lang } = lettersOf(options);
  const namedLang = (options.lang ?? options.letters) === undefined ? undefined : lang;
  const guess = asIs ? { reading: AS_IS, notes: [] } : guessReading(parsed, namedLang, options);
  const split = asIs ? undefined : splitListsInCells(parsed.table, guess.reading);
  const table = split ?? parsed.table;
  const again = split && guessReading({ ...parsed, table }, namedLang, { ...options, columns: guess.reading.columns });
  const reading = correct((again ?? guess).reading, table, options);
  const applied = applyReading(table, reading, { lang, asIs, corrections });
  const { format, list, skipped, unusedCells } = applied;
  const notes = gatherNotes(parsed, { reading, notes: guess.notes }, applied, options);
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

function finish<Result extends { readonly notes: readonly Note[] }>(result: Result): Result & Pick<ReadResult, "note"> {
  const notes = result.notes.map((note) => ({ ...note, message: printable(note.message) }));
  return { ...result, notes, ...(notes.length > 0 && { note: notes.map(({ message }) => message).join(" ") }) };
}
