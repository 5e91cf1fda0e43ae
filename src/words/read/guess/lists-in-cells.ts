// Some tables have several words in one cell, as in `Week 1 | cat, dog, hen`. Each word then gets a row of its own.

import { COMMA } from "../patterns.ts";
import type { Reading } from "../reading.ts";
import { most, SAMPLE_SIZE } from "../shares.ts";
import { type Row, Table } from "../table.ts";
import { splitList } from "../text/typed.ts";

/** The words of a cell that lists several. Two items can also be a name or a word with its plural, so they must be plain. */
export function wordsInCell(cell: string): string[] | undefined {
  const words = COMMA.test(cell) ? splitList(cell, { commas: true }) : undefined;
  return words && (words.length > 2 || /^\p{Ll}+, ?\p{Ll}+$/u.test(cell)) ? words : undefined;
}

/** The table with a row for each word, if its only column of words mostly holds lists and has no hints or scores. */
export function splitListsInCells(table: Table, { columns, omitted }: Reading): Table | undefined {
  const used = columns.filter((role) => role !== "skip");
  if (used.length > 1 || columns.length === 1) return undefined;
  const column = columns.indexOf("word");
  const head = Array.from({ length: Math.min(table.size, SAMPLE_SIZE) }, (_, row) => row).filter(
    (row) => !omitted.has(row),
  );
  if (!most(head, (row) => wordsInCell(table.cell(row, column)))) return undefined;
  const rows: Row[] = [];
  for (let row = 0; row < table.size; row++) {
    const [cells, line, kind] = [table.cells(row), table.line(row), table.kind(row)];
    const words = omitted.has(row) ? undefined : splitList(cells[column] ?? "", { commas: true });
    if (table.isAfterGap(row)) rows.push({ cells: [], line });
    rows.push({ cells: words ? cells.with(column, words[0]) : cells, line, kind });
    for (const word of words?.slice(1) ?? []) rows.push({ cells: [...Array(column).fill(""), word], line });
  }
  return Table.of(rows, table.name);
}
