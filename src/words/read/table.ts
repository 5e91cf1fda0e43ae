// What every parser produces: rows of cells. A cell is a range of one text, because a string for each cell of a large
// list would take longer to make than the search that follows.
import { Lines } from "../lines.ts";
import { copyCells, cutLines, findCells, findLineRun, type Places, readWholeNumbers, type Storage } from "./kernels.ts";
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

/** Rows of cells. A parser adds them in order and calls `finish`. Blank rows and trailing empty cells are dropped. */
export class Table {
  /** The rows that are marked, follow a blank line or differ in width from the one above. Only these can be headings. */
  readonly irregular = new Map<number, { readonly kind: RowKind; readonly afterGap: boolean }>();
  readonly #storage: Storage;
  /** Cells that are not a range of the source. `finish` appends them to the text. */
  #added: string[] = [];
  #length: number;
  #afterGap = false;
  #lastWidth = 0;

  constructor(
    source: string,
    /** What messages call the file. */
    readonly name: string,
  ) {
    this.#length = source.length;
    // Room for cells and lines of a usual length. Memory that is never written costs nothing.
    const [cells, rows] = [new Int32Array(source.length >> 1), new Int32Array(2 + (source.length >> 2))];
    this.#storage = { text: source, cells, cellCount: 0, rows, rowCount: 0 };
  }

  static of(rows: Iterable<Row>, name: string): Table {
    const table = new Table("", name);
    for (const row of rows) table.addRow(row);
    return table.finish();
  }

  get size(): number {
    return this.#storage.rowCount;
  }

  /** Adds a range of the source to the open row. */
  addCell(start: number, end: number): void {
    this.#makeRoom(1);
    const at = 2 * this.#storage.cellCount++;
    this.#storage.cells[at] = start;
    this.#storage.cells[at + 1] = end;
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
    this.#storage.cellCount = this.#firstCell(this.size);
  }

  endRow(line: number, kind?: RowKind): void {
    const storage = this.#storage;
    const { cells, rows } = storage;
    const first = this.#firstCell(this.size);
    let end = storage.cellCount;
    while (end > first && cells[2 * end - 2] === cells[2 * end - 1]) end--;
    storage.cellCount = end;
    if (end === first) {
      this.#afterGap = true;
      return;
    }
    if (kind !== undefined || this.#afterGap || end - first !== this.#lastWidth) {
      this.irregular.set(this.size, { kind: kind ?? "plain", afterGap: this.#afterGap });
      this.#afterGap = false;
      this.#lastWidth = end - first;
    }
    rows[2 * storage.rowCount + 1] = line;
    rows[2 * ++storage.rowCount] = end;
  }

  /**
   * Adds the lines of the source from `start` up to `stop`, for as long as the separator cuts them into as many cells as
   * the last row has. Gives where it ended. `line` is the number of the first.
   */
  addLikeLines(start: number, stop: number, line: number, separator: string, numberColumn = -1): number {
    const storage = this.#storage;
    const shape = { separator, width: this.#lastWidth, numberColumn };
    const firstRow = this.size;
    let at = start;
    for (let isFull = !this.#afterGap; isFull; ) {
      this.#makeRoom(shape.width);
      at = cutLines(storage, at, stop, line + this.size - firstRow, shape);
      isFull = !hasRoom(storage, shape.width);
    }
    return at;
  }

  finish(): this {
    checkEntryCount(this.size, this.name);
    checkCellCount(this.#storage.cellCount, this.name);
    this.#storage.text += this.#added.join("");
    this.#added = [];
    return this;
  }

  width(row: number): number {
    return this.#firstCell(row + 1) - this.#firstCell(row);
  }

  line(row: number): number {
    return this.#storage.rows[2 * row + 1];
  }

  /** The rows that stand on these lines. */
  rowsOn(lines: readonly number[] = []): number[] {
    const wanted = new Set(lines);
    const rows: number[] = [];
    for (let row = 0; row < this.size && wanted.size > 0; row++) if (wanted.has(this.line(row))) rows.push(row);
    return rows;
  }

  kind(row: number): RowKind {
    return this.irregular.get(row)?.kind ?? "plain";
  }

  isAfterGap(row: number): boolean {
    return this.irregular.get(row)?.afterGap ?? false;
  }

  isEmpty(row: number, column: number): boolean {
    const at = 2 * (this.#firstCell(row) + column);
    return column >= this.width(row) || this.#storage.cells[at] === this.#storage.cells[at + 1];
  }

  /** A cell's text, which is empty past the end of its row. */
  cell(row: number, column: number): string {
    if (column >= this.width(row)) return "";
    const { text, cells } = this.#storage;
    const at = 2 * (this.#firstCell(row) + column);
    return text.slice(cells[at], cells[at + 1]).trim();
  }

  cells(row: number, most = Infinity): string[] {
    return Array.from({ length: Math.min(most, this.width(row)) }, (_, column) => this.cell(row, column));
  }

  /** The filled cells of the wanted columns, but for those of the omitted rows. The last of `wanted` holds for any others. */
  find(wanted: readonly boolean[], omitted: Iterable<number>): Places {
    const isOmitted = new Uint8Array(this.size);
    for (const row of omitted) isOmitted[row] = 1;
    return findCells(this.#storage, Uint8Array.from(wanted, Number), isOmitted);
  }

  columnAt({ cells, rows }: Places, index: number): number {
    return cells[index] - this.#firstCell(rows[index]);
  }

  /** The text of some cells, one to a line. */
  gather({ cells }: Places): Lines {
    const { text } = this.#storage;
    const starts = new Int32Array(cells.length + 1);
    const first = findLineRun(this.#storage, cells, starts);
    if (first >= 0) return new Lines(text.slice(first, first + starts[cells.length]), starts);
    // A character takes at most three bytes.
    const bytes = new Uint8Array(3 * this.#length + cells.length);
    const size = copyCells(this.#storage, cells, bytes, starts);
    return new Lines(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, size)), starts);
  }

  /** The values of the cells `offset` columns from some others, with -1 for one that is not all digits. */
  wholeNumbers(places: Places, offset: number): Float64Array {
    return readWholeNumbers(this.#storage, places, offset);
  }

  #firstCell(row: number): number {
    return this.#storage.rows[2 * row];
  }

  /** Makes room for a row of this many cells. */
  #makeRoom(count: number): void {
    const storage = this.#storage;
    checkCellCount(storage.cellCount, this.name);
    checkEntryCount(storage.rowCount, this.name);
    storage.cells = withRoom(storage.cells, 2 * (storage.cellCount + count + 1));
    storage.rows = withRoom(storage.rows, 2 * (storage.rowCount + 2));
  }
}

function hasRoom({ cells, cellCount, rows, rowCount }: Storage, width: number): boolean {
  return 2 * (cellCount + width + 1) <= cells.length && 2 * (rowCount + 2) <= rows.length;
}

function withRoom(values: Int32Array, length: number): Int32Array {
  if (length <= values.length) return values;
  const larger = new Int32Array(Math.max(length, 2 * values.length));
  larger.set(values);
  return larger;
}
