// The third stage: from a table and its reading to entries. It makes no guesses, and accounts for every cell.
import { printable } from "../../base/printable.ts";
import { DEFAULT_SCORE } from "../entry.ts";
import type { Lines } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { checkEntryCount } from "./limits.ts";
import { numberReader } from "./numbers.ts";
import { endOfLetters, SAMPLE_SIZE, SIMPLE_ENTRY, share } from "./patterns.ts";
import type { Correction, Format, Reading, Role, Skipped, SkipReason } from "./reading.ts";
import type { Table } from "./table.ts";
import { objectionTo, singleSpaced, type Tidied, tidyHint, tidyWord } from "./tidy.ts";

export interface ApplyOptions {
  readonly lang: string;
  /** Take each word's cell as it stands. */
  readonly asIs?: boolean;
  readonly corrections?: readonly Correction[];
}

export interface Applied {
  readonly format: Format;
  readonly list: WordList;
  /** What was left out of the rows and columns that hold entries, and the rows that hold none. */
  readonly skipped: readonly Skipped[];
  /** The cells of the columns that the reading skips. There can be millions, so they are listed only on demand. */
  unusedCells(): Skipped[];
}

/** Where each entry's word stands in the table. */
interface Places {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

export function applyReading(table: Table, reading: Reading, options: ApplyOptions): Applied {
  return new Application(table, reading, options).run();
}

class Application {
  readonly #skipped: Skipped[] = [];
  /** For each word column, the columns that belong to it: those up to the next, and for the first also those before. */
  readonly #groups = new Map<number, number[]>();
  /** The notes that stood beside words and became their hints, by row and column. */
  readonly #notes = new Map<string, string>();

  constructor(
    readonly table: Table,
    readonly reading: Reading,
    readonly options: ApplyOptions,
  ) {
    let word = reading.columns.indexOf("word");
    for (const [column, role] of reading.columns.entries()) {
      if (role === "word") word = column;
      this.#groups.set(word, [...(this.#groups.get(word) ?? []), column]);
    }
  }

  run(): Applied {
    const { table, reading } = this;
    for (const [row, reason] of reading.omitted) this.#skip(row, table.cells(row), reason);
    const found = this.#findWords();
    const [words, places] = this.#tidy(table.gather(found.rows, found.columns), found);
    const { scores, format } = this.#readScores(places);
    const definitions = { get: (id: number) => this.#hintAt(places.rows[id], places.columns[id]) };
    const repeats = words.inLowerCase(this.options.lang).repeats();
    for (const id of repeats.keys()) this.#skipEntry(places.rows[id], places.columns[id], "duplicate");
    return {
      format: format ?? this.#formatOf(places),
      list: new WordList(words, { scores, definitions }).fuse(repeats),
      skipped: this.#skipped,
      unusedCells: () => this.#unusedCells(),
    };
  }

  #roleOf(column: number): Role {
    return this.reading.columns[column] ?? this.reading.rest;
  }

  #skip(row: number, cells: readonly string[], reason: SkipReason): void {
    const text = printable(cells.filter(Boolean).join(", "));
    if (text !== "") this.#skipped.push({ text, line: this.table.line(row), reason });
  }

  /** The columns of a row that have this role and belong to the word in `column`. */
  #columnsOf(row: number, column: number, role: Role): number[] {
    const { columns, rest } = this.reading;
    const own = (this.#groups.get(column) ?? [column]).filter((each) => this.#roleOf(each) === role);
    if (role !== "hint" || rest !== "hint" || column !== columns.lastIndexOf("word")) return own;
    for (let spare = columns.length; spare < this.table.width(row); spare++) own.push(spare);
    return own;
  }

  /** Reports a word's cell, with its hint and its score. */
  #skipEntry(row: number, column: number, reason: SkipReason): void {
    const columns = [column, ...this.#columnsOf(row, column, "hint"), ...this.#columnsOf(row, column, "score")];
    this.#skip(
      row,
      columns.map((each) => this.table.cell(row, each)),
      reason,
    );
  }

  #findWords(): Places {
    const { table, reading } = this;
    const wordColumns = reading.columns.flatMap((role, column) => (role === "word" ? [column] : []));
    const isOmitted = new Uint8Array(table.size);
    for (const row of reading.omitted.keys()) isOmitted[row] = 1;
    const [rows, columns] = [new Int32Array(table.cellCount), new Int32Array(table.cellCount)];
    const known = reading.columns.length;
    let size = 0;
    for (let row = 0; row < table.size; row++) {
      if (isOmitted[row] === 1) continue;
      for (let at = 0; at < wordColumns.length; at++) {
        if (table.isEmpty(row, wordColumns[at])) this.#skipEntry(row, wordColumns[at], "no word");
        else {
          rows[size] = row;
          columns[size++] = wordColumns[at];
        }
      }
      for (let column = known; column < table.width(row) && reading.rest !== "hint"; column++) {
        if (table.isEmpty(row, column)) continue;
        if (reading.rest === "skip") this.#skip(row, [table.cell(row, column)], "unused column");
        else {
          rows[size] = row;
          columns[size++] = column;
        }
      }
    }
    checkEntryCount(size, table.name);
    return { rows: rows.subarray(0, size), columns: columns.subarray(0, size) };
  }

  /** The words without what surrounds them in their cells, and without those that cannot be entries. */
  #tidy(cells: Lines, places: Places): [Lines, Places] {
    const changes = new Map<number, string | undefined>();
    const corrected = this.#correctedWords(cells, places);
    for (const id of new Set([...findUntidy(cells), ...corrected.keys()])) {
      const [row, column, cell] = [places.rows[id], places.columns[id], cells.at(id)];
      const asIs = this.options.asIs || corrected.has(id);
      const { word, note }: Tidied = asIs
        ? { word: singleSpaced(corrected.get(id) ?? cell), note: "" }
        : tidyWord(cell);
      const objection = objectionTo(word);
      if (objection && !(asIs && objection === "no letters" && word !== "")) {
        this.#skipEntry(row, column, objection);
        changes.set(id, undefined);
        continue;
      }
      if (word !== cell) changes.set(id, word);
      if (note && this.#hintAt(row, column)) this.#skip(row, [note], "grammar note");
      else if (note) this.#notes.set(`${row} ${column}`, note);
    }
    if (changes.size === 0) return [cells, places];
    const isKept = (_: number, id: number): boolean => !changes.has(id) || changes.get(id) !== undefined;
    return [cells.with(changes), { rows: places.rows.filter(isKept), columns: places.columns.filter(isKept) }];
  }

  #correctedWords(cells: Lines, { rows }: Places): Map<number, string> {
    const words = new Map<number, string>();
    const edits = this.options.corrections?.filter(({ word }) => word !== undefined) ?? [];
    const lastLine = Math.max(0, ...edits.map(({ line }) => line));
    for (let id = 0; id < rows.length && this.table.line(rows[id]) <= lastLine; id++) {
      const edit = edits.findLast(({ line, text }) => line === this.table.line(rows[id]) && text === cells.at(id));
      if (edit?.word !== undefined) words.set(id, edit.word);
    }
    return words;
  }

  #hintAt(row: number, column: number): string | undefined {
    const cells = this.#columnsOf(row, column, "hint").map((each) => this.table.cell(row, each));
    const hint = cells.filter(Boolean).join(", ") || this.#notes.get(`${row} ${column}`);
    return (hint && tidyHint(hint)) || undefined;
  }

  #readScores({ rows, columns }: Places): { scores?: Float64Array; format?: Format } {
    const { table } = this;
    const first = this.reading.columns.indexOf("score");
    if (first < 0) return {};
    const scoreColumns = Int32Array.from(
      this.reading.columns,
      (_, column) => this.#columnsOf(0, column, "score")[0] ?? -1,
    );
    const step = Math.ceil(rows.length / (2 * SAMPLE_SIZE));
    const sample = Array.from({ length: Math.ceil(rows.length / step) }, (_, at) => table.cell(rows[at * step], first));
    const read = numberReader(sample);
    const format =
      share(sample.filter(read), (cell) => (read(cell) ?? 0) > 100 || !Number.isInteger(read(cell))) < 0.1
        ? "scored"
        : "frequency";
    // A row without a number gets the usual crossword score, or among frequencies the lowest.
    const fallback = format === "scored" ? DEFAULT_SCORE : 0;
    const scores = new Float64Array(rows.length);
    for (let id = 0; id < rows.length; id++) {
      const column = scoreColumns[columns[id]] ?? -1;
      let score: number | undefined = column < 0 ? fallback : table.wholeNumber(rows[id], column);
      if (score < 0) score = read(table.cell(rows[id], column));
      if (score === undefined) this.#skip(rows[id], [table.cell(rows[id], column)], "not a number");
      scores[id] = score ?? fallback;
    }
    return { scores, format };
  }

  #formatOf({ rows, columns }: Places): Format {
    const ids = Array.from(rows.subarray(0, SAMPLE_SIZE).keys());
    if (share(ids, (id) => this.#hintAt(rows[id], columns[id])) >= 0.5) return "definitions";
    const sharesLine = (id: number): boolean => id > 0 && this.table.line(rows[id]) === this.table.line(rows[id - 1]);
    return share(ids, sharesLine) > 0.3 ? "separated" : "plain";
  }

  #unusedCells(): Skipped[] {
    const { table, reading } = this;
    const used = new Set([...this.#groups.keys()].flatMap((word) => this.#columnsOf(0, word, "score").slice(0, 1)));
    const unused = reading.columns.flatMap((role, column) =>
      role === "skip" || (role === "score" && !used.has(column)) ? [column] : [],
    );
    const cells: Skipped[] = [];
    for (let row = 0; row < table.size && unused.length > 0; row++) {
      if (reading.omitted.has(row)) continue;
      for (const column of unused) {
        const text = printable(table.cell(row, column));
        if (text !== "") cells.push({ text, line: table.line(row), reason: "unused column" });
      }
    }
    return cells;
  }
}

/** The lines that are more than a simple word or phrase. */
function findUntidy(words: Lines): number[] {
  const ids: number[] = [];
  if (words.inLowerCase().isPlain) return ids;
  for (
    let at = endOfLetters(words.text, 0), id = 0;
    at < words.text.length;
    at = endOfLetters(words.text, words.starts[++id])
  ) {
    while (words.starts[id + 1] <= at) id++;
    if (!SIMPLE_ENTRY.test(words.at(id))) ids.push(id);
  }
  return ids;
}
