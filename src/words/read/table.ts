// What every parser produces: rows of cells. A cell is a range of one text, because a string for each cell of a large
// list would take longer to make than the search that follows.
import { Lines } from "../lines.ts";
import { checkCellCount, checkEntryCount } from "./limits.ts";

/** What a file's own markup says of a row. An `item` has a bullet or a number, and an `aside` is outside the list. */
export type RowKind = "plain" | "item" | "heading" | "header" | "comment" | "aside";

/** A row as strings. One without cells stands for a blank line. */
export interface Row {
  readonly cells: readonly string[];
  /** Counted from 1. */
  readonly line: number;
  readonly kind?: RowKind;
}

const LINE_FEED = 10;

/** Rows of cells. A parser adds them in order and calls `finish`. Blank rows and trailing empty cells are dropped. */
export class Table {
  size = 0;
  /** The rows that are marked, follow a blank line or differ in width from the one above. Only these can be headings. */
  readonly irregular = new Map<number, { readonly kind: RowKind; readonly afterGap: boolean }>();
  #text: string;
  /** Cells that are not a range of the source. `finish` appends them to the text. */
  #added: string[] = [];
  #length: number;
  /** For each cell, its start and its end. */
  #cells: Int32Array;
  #cellCount = 0;
  /** For each row, its first cell and its line. */
  #rows: Int32Array;
  #afterGap = false;
  #lastWidth = 0;

  constructor(
    source: string,
    /** What messages call the file. */
    readonly name: string,
  ) {
    this.#text = source;
    this.#length = source.length;
    // Room for cells and lines of a usual length. Memory that is never written costs nothing.
    this.#cells = new Int32Array(64 + (source.length >> 1));
    this.#rows = new Int32Array(64 + (source.length >> 2));
  }

  static of(rows: Iterable<Row>, name: string): Table {
    const table = new Table("", name);
    for (const row of rows) table.addRow(row);
    return table.finish();
  }

  /** Adds a range of the source to the open row. */
  addCell(start: number, end: number): void {
    const at = 2 * this.#cellCount++;
    if (at + 2 > this.#cells.length) {
      checkCellCount(this.#cellCount, this.name);
      this.#cells = doubled(this.#cells);
    }
    this.#cells[at] = start;
    this.#cells[at + 1] = end;
  }

  /** Adds a cell that is not in the source as it stands. */
  addText(text: string): void {
    const cell = text.replace(/\s+/g, " ").trim();
    this.#added.push(cell);
    this.addCell(this.#length, this.#length + cell.length);
    this.#length += cell.length;
  }

  addRow({ cells, line, kind = "plain" }: Row): void {
    for (const cell of cells) this.addText(cell);
    this.endRow(line, kind);
  }

  /** Drops the cells of the open row. */
  clearRow(): void {
    this.#cellCount = this.#rows[2 * this.size];
  }

  endRow(line: number, kind?: RowKind): void {
    const first = this.#rows[2 * this.size];
    const cells = this.#cells;
    let end = this.#cellCount;
    while (end > first && cells[2 * end - 2] === cells[2 * end - 1]) end--;
    this.#cellCount = end;
    if (end === first) {
      this.#afterGap = true;
      return;
    }
    if (kind !== undefined || this.#afterGap || end - first !== this.#lastWidth) {
      this.irregular.set(this.size, { kind: kind ?? "plain", afterGap: this.#afterGap });
      this.#afterGap = false;
      this.#lastWidth = end - first;
    }
    if (2 * this.size + 4 > this.#rows.length) {
      checkEntryCount(this.size, this.name);
      this.#rows = doubled(this.#rows);
    }
    this.#rows[2 * this.size + 1] = line;
    this.#rows[2 * ++this.size] = end;
  }

  finish(): this {
    checkEntryCount(this.size, this.name);
    this.#text += this.#added.join("");
    this.#added = [];
    return this;
  }

  get cellCount(): number {
    return this.#cellCount;
  }

  width(row: number): number {
    return this.#rows[2 * row + 2] - this.#rows[2 * row];
  }

  line(row: number): number {
    return this.#rows[2 * row + 1];
  }

  kind(row: number): RowKind {
    return this.irregular.get(row)?.kind ?? "plain";
  }

  isAfterGap(row: number): boolean {
    return this.irregular.get(row)?.afterGap ?? false;
  }

  isEmpty(row: number, column: number): boolean {
    const at = 2 * (this.#rows[2 * row] + column);
    return column >= this.width(row) || this.#cells[at] === this.#cells[at + 1];
  }

  /** A cell's text, which is empty past the end of its row. */
  cell(row: number, column: number): string {
    if (column >= this.width(row)) return "";
    const at = 2 * (this.#rows[2 * row] + column);
    return this.#text.slice(this.#cells[at], this.#cells[at + 1]);
  }

  cells(row: number, most = Infinity): string[] {
    return Array.from({ length: Math.min(most, this.width(row)) }, (_, column) => this.cell(row, column));
  }

  /** The value of a cell that holds only digits, or else -1. It spares a string for each score of a list. */
  wholeNumber(row: number, column: number): number {
    if (this.isEmpty(row, column)) return -1;
    const cell = 2 * (this.#rows[2 * row] + column);
    let value = 0;
    for (let at = this.#cells[cell], end = this.#cells[cell + 1]; at < end; at++) {
      const digit = this.#text.charCodeAt(at) - 48;
      if (digit < 0 || digit > 9) return -1;
      value = 10 * value + digit;
    }
    return value;
  }

  /** The cells at these rows and columns, one to a line. */
  gather(rows: Int32Array, columns: Int32Array): Lines {
    const cells = this.#cells;
    const text = this.#text;
    const starts = new Int32Array(rows.length + 1);
    const units = new Uint16Array(text.length + rows.length);
    let size = 0;
    for (let index = 0; index < rows.length; index++) {
      const cell = 2 * (this.#rows[2 * rows[index]] + columns[index]);
      for (let at = cells[cell], end = cells[cell + 1]; at < end; at++) units[size++] = text.charCodeAt(at);
      units[size++] = LINE_FEED;
      starts[index + 1] = size;
    }
    return new Lines(new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units.subarray(0, size)), starts);
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}
