// How a list would be read, as plain data for the page. It runs in a worker.
import type { Format, Note, Role, Skipped } from "../../words/read/reading.ts";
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
  readonly rows: Sample<PreviewRow>;
}

export async function previewSource(source: Source): Promise<Preview> {
  const { result, table, reading } = await readStages(source, { stemsOnly: true });
  const { format, list, notes, skipped } = result;
  const rows = Array.from({ length: Math.min(table?.size ?? 0, MAX_ROWS) }, (_, row) => ({
    line: table?.line(row) ?? 0,
    cells: (table?.cells(row, MAX_COLUMNS) ?? [])
      .map((cell) => cell.slice(0, MAX_CELL_LENGTH))
      .map((text) => ({ text, word: source.asIs ? text : tidyWord(text).word })),
    reason: reading?.omitted.get(row),
  }));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return {
    format,
    count: list.size,
    notes,
    skipped: sample(skipped),
    words: table ? [] : Array.from({ length: Math.min(list.size, 12) }, (_, id) => list.entry(id).word),
    columns: Array.from({ length: width }, (_, at) => reading?.columns[at] ?? reading?.rest ?? "skip"),
    rows: { count: table?.size ?? 0, first: rows },
  };
}
