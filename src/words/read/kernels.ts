// The loops that run over every row of a list. They are small functions over typed arrays, because a command is over
// before V8 would have optimised a large one.

const [LINE_FEED, SPACE, ZERO] = [10, 32, 48];

/** A table's storage. Each cell is a start and an end in `text`, and each row is its first cell and its line. */
export interface Storage {
  text: string;
  cells: Int32Array;
  cellCount: number;
  rows: Int32Array;
  rowCount: number;
}

/** What a line must be like to need no parsing. */
export interface LineShape {
  readonly separator: string;
  readonly width: number;
  /** A column whose cells start with a digit, or -1. */
  readonly numberColumn: number;
}

/**
 * Adds a row for each line from `start` up to `stop`, cut at the separator. It ends early at a line that has another
 * shape, starts with punctuation or ends in an empty cell, or when the storage is full, and gives where it ended.
 */
export function cutLines(into: Storage, start: number, stop: number, line: number, shape: LineShape): number {
  const { text, cells, rows } = into;
  const { separator, width, numberColumn } = shape;
  let cell = 2 * into.cellCount;
  let row = 2 * into.rowCount;
  // No separator is -1, which becomes larger than any offset.
  let next = width > 1 ? text.indexOf(separator, start) & 0x3fffffff : stop;
  while (start < stop && cell + 2 * width < cells.length && row + 2 < rows.length) {
    const end = text.indexOf("\n", start);
    if (!startsEntry(text.charCodeAt(start))) break;
    let last = cell;
    cells[last] = start;
    for (; next < end; next = text.indexOf(separator, next + 1) & 0x3fffffff) {
      cells[++last] = next;
      cells[++last] = next + 1;
    }
    cells[++last] = end;
    if (last + 1 - cell !== 2 * width || cells[last - 1] === end || text.charCodeAt(end - 1) === SPACE) break;
    if (numberColumn >= 0 && !isDigit(text.charCodeAt(afterSpace(text, cells[cell + 2 * numberColumn])))) break;
    cell = last + 1;
    rows[row + 1] = line++;
    row += 2;
    rows[row] = cell >> 1;
    start = end + 1;
  }
  into.cellCount = cell >> 1;
  into.rowCount = row >> 1;
  return start;
}

/** Comments, rules and indented lines start with punctuation or a space. */
function startsEntry(unit: number): boolean {
  return unit > 127 || isDigit(unit) || ((unit | 32) - 97) >>> 0 < 26;
}

export function isDigit(unit: number): boolean {
  return (unit - ZERO) >>> 0 <= 9;
}

/** Some programs write a space after each separator. */
function afterSpace(text: string, at: number): number {
  return text.charCodeAt(at) === SPACE ? at + 1 : at;
}

/** Cells by their number in the whole table, each with its row. */
export interface Places {
  readonly cells: Int32Array;
  readonly rows: Int32Array;
}

/** The filled cells of the wanted columns, in the rows that are not omitted. The last of `wanted` holds for any further columns. */
export function findCells(
  { cells, cellCount, rows, rowCount }: Storage,
  wanted: Uint8Array,
  omitted: Uint8Array,
): Places {
  const most = wanted.at(-1) === 1 ? cellCount : Math.min(cellCount, rowCount * wanted.reduce((a, b) => a + b));
  const [found, foundRows] = [new Int32Array(most), new Int32Array(most)];
  const last = wanted.length - 1;
  let size = 0;
  for (let row = 0; row < rowCount; row++) {
    const first = rows[2 * row];
    const end = omitted[row] === 1 ? first : rows[2 * row + 2];
    for (let cell = first; cell < end; cell++) {
      if (wanted[Math.min(cell - first, last)] === 0 || cells[2 * cell] === cells[2 * cell + 1]) continue;
      found[size] = cell;
      foundRows[size++] = row;
    }
  }
  return { cells: found.subarray(0, size), rows: foundRows.subarray(0, size) };
}

/** If the cells are whole lines that follow each other, fills `starts` for them and gives where they begin. Else -1. */
export function findLineRun({ text, cells }: Storage, chosen: Int32Array, starts: Int32Array): number {
  const first = chosen.length > 0 ? cells[2 * chosen[0]] : -1;
  for (let index = 0; index < chosen.length; index++) {
    const end = cells[2 * chosen[index] + 1];
    if (cells[2 * chosen[index]] !== first + starts[index] || text.charCodeAt(end) !== LINE_FEED) return -1;
    starts[index + 1] = end + 1 - first;
  }
  return first;
}

/** Copies cells as UTF-8 lines into `bytes`, and notes in `starts` where each begins as text. Gives the bytes written. */
export function copyCells({ text, cells }: Storage, chosen: Int32Array, bytes: Uint8Array, starts: Int32Array): number {
  let size = 0;
  for (let index = 0; index < chosen.length; index++) {
    const end = cells[2 * chosen[index] + 1];
    const start = Math.min(end, afterSpace(text, cells[2 * chosen[index]]));
    let all = 0;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      bytes[size + at - start] = unit;
      all |= unit;
    }
    size += all < 128 ? end - start : encoder.encodeInto(text.slice(start, end), bytes.subarray(size)).written;
    bytes[size++] = LINE_FEED;
    starts[index + 1] = starts[index] + end - start + 1;
  }
  return size;
}

const encoder = new TextEncoder();

/** The values of the cells that stand `offset` places from the chosen ones, or -1 for one that is not all digits. */
export function readWholeNumbers({ text, cells, rows }: Storage, places: Places, offset: number): Float64Array {
  const chosen = places.cells;
  const chosenRows = places.rows;
  const values = new Float64Array(chosen.length);
  for (let index = 0; index < chosen.length; index++) {
    const cell = chosen[index] + offset;
    const end = cell < rows[2 * chosenRows[index] + 2] ? cells[2 * cell + 1] : 0;
    let at = end > 0 ? afterSpace(text, cells[2 * cell]) : 0;
    let value = at < end ? 0 : -1;
    for (; at < end && isDigit(text.charCodeAt(at)); at++) value = 10 * value + text.charCodeAt(at) - ZERO;
    values[index] = at < end ? -1 : value;
  }
  return values;
}
