// How a list would be read, as plain data for the page. It runs in a worker.
import type { Format, Note, Role, Skipped } from "../../words/read/reading.ts";
import type { Table } from "../../words/read/table.ts";
import { tidyWord } from "../../words/read/tidy.ts";
import { readStages, type Sample, sample } from "./reading.ts";
import type { Source } from "./source.ts";

const MAX_ROWS = 300;
const MAX_COLUMNS = 12;
const MAX_CELL_LENGTH = 1000;

export interface PreviewRow {
  readonly line: number;
  /** Each cell as the file has it, and as it would be taken for a word. */
  readonly cells: readonly { readonly text: string; readonly word: string }[];
  /** Why the row is not taken, if it is not. */
  readonly reason?: string;
}

export interface Preview {
  readonly format: Format;
  readonly count: number;
  readonly notes: readonly Note[];
  readonly skipped: Sample<Skipped>;
  /** Prose and Hunspell dictionaries have no columns or rows, so their first words are shown. */
  readonly words: readonly string[];
  readonly columns: readonly Role[];
  readonly rowCount: number;
  /** The rows that were searched for. */
  readonly rows: Sample<PreviewRow>;
}

/** The rows that hold `search` in any case. */
function rowsWith(table: Table, search: string): number[] {
  const rows = [...Array(table.size).keys()];
  const wanted = search.trim().toLowerCase();
  return wanted ? rows.filter((row) => table.cells(row, MAX_COLUMNS).join(" ").toLowerCase().includes(wanted)) : rows;
}

/** With `search`, only the rows that hold it are given, so that any row of a long list can be corrected. */
export async function previewSource(source: Source, search = ""): Promise<Preview> {
  const { result, table, reading } = await readStages(source, { stemsOnly: true });
  const { format, list, notes, skipped } = result;
  const found = table ? rowsWith(table, search) : [];
  const rows = found.slice(0, MAX_ROWS).map((row) => ({
    line: table?.line(row) ?? 0,
    cells: (table?.cells(row, MAX_COLUMNS) ?? [])
      .map((cell) => cell.slice(0, MAX_CELL_LENGTH))
      .map((text) => ({ text, word: source.asIs ? text : tidyWord(text).word })),
    reason: reading?.omitted.get(row),
  }));
  const width = Math.max(search ? (reading?.columns.length ?? 0) : 0, ...rows.map(({ cells }) => cells.length));
  return {
    format,
    count: list.size,
    notes,
    skipped: sample(skipped),
    words: table ? [] : Array.from({ length: Math.min(list.size, 12) }, (_, id) => list.entry(id).word),
    columns: Array.from({ length: width }, (_, at) => reading?.columns[at] ?? reading?.rest ?? "skip"),
    rowCount: table?.size ?? 0,
    rows: { count: found.length, first: rows },
  };
}
