// The third stage: from a table and its reading to entries. It makes no guesses, and accounts for every cell.
import { printable } from "../../base/printable.ts";
import { DEFAULT_SCORE } from "../entry.ts";
import type { Lines } from "../lines.ts";
import { WordList } from "../word-list.ts";
import type { Places } from "./kernels.ts";
import { checkEntryCount } from "./limits.ts";
import { numberReader } from "./numbers.ts";
import { endOfSimpleLines } from "./patterns.ts";
import type { Correction, Format, Reading, Role, Skipped, SkipReason } from "./reading.ts";
import { atLeastHalf, few, SAMPLE_SIZE } from "./shares.ts";
import type { Table } from "./table.ts";
import { objectionTo, singleSpaced, type Tidied, tidyHint, tidyWord } from "./tidy.ts";

export interface ApplyOptions {
  readonly lang: string;
  /** Take each word's cell as it stands. */
  readonly asIs?: boolean;
  readonly corrections?: readonly Correction[];
}

export interface LostHint {
  readonly word: string;
  readonly line: number;
  /** The line whose hint stays. */
  readonly keptLine: number;
}

export interface Applied {
  readonly format: Format;
  readonly list: WordList;
  /** What was left out of the rows and columns that hold entries, and the rows that hold none. */
  readonly skipped: readonly Skipped[];
  /** The repeats whose hint is lost, because an earlier entry of the word has another. */
  readonly lostHints: readonly LostHint[];
  /** The cells of the columns that the reading skips. There can be millions, so they are listed only on demand. */
  unusedCells(): Skipped[];
  /** The line of an entry of the list. */
  lineOf(id: number): number;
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
    const [words, places] = this.#tidy(table.gather(found), found);
    const { scores, format } = this.#readScores(places);
    const definitions = { get: (id: number) => this.#hintAt(places.rows[id], table.columnAt(places, id)) };
    const repeats = words.inLowerCase(this.options.lang).repeats();
    for (const id of repeats.keys()) this.#skipEntry(places.rows[id], table.columnAt(places, id), "duplicate");
    return {
      format: format ?? this.#formatOf(places),
      list: new WordList(words, { scores, definitions }).fuse(repeats),
      skipped: this.#skipped,
      lostHints: reading.columns.includes("hint") ? this.#findLostHints(words, places, repeats) : [],
      unusedCells: () => this.#unusedCells(),
      lineOf(id) {
        let place = id;
        for (const repeat of repeats.keys()) if (repeat <= place) place++;
        return table.line(places.rows[place]);
      },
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

  /** The cells of the words. It also reports the rows that lack one, and the cells beyond the last column. */
  #findWords(): Places {
    const { table } = this;
    const { columns, rest, omitted } = this.reading;
    const places = table.find(
      [...columns, rest].map((role) => role === "word"),
      omitted.keys(),
    );
    checkEntryCount(places.cells.length, table.name);
    const wordColumns = [...this.#groups.keys()];
    const hasSpares = [...table.irregular.keys()].some((row) => table.width(row) > columns.length);
    const isWhole = !hasSpares && places.cells.length === wordColumns.length * (table.size - omitted.size);
    for (let row = 0; row < table.size && !isWhole; row++) {
      if (omitted.has(row)) continue;
      for (const column of wordColumns) if (table.isEmpty(row, column)) this.#skipEntry(row, column, "no word");
      for (let column = columns.length; rest === "skip" && column < table.width(row); column++) {
        this.#skip(row, [table.cell(row, column)], "unused column");
      }
    }
    return places;
  }

  /** The words without what surrounds them in their cells, and without those that cannot be entries. */
  #tidy(cells: Lines, places: Places): [Lines, Places] {
    const changes = new Map<number, string | undefined>();
    const corrected = this.#correctedWords(cells, places);
    for (const id of new Set([...findUntidy(cells), ...corrected.keys()])) {
      const [row, column, cell] = [places.rows[id], this.table.columnAt(places, id), cells.at(id)];
      const asIs = this.options.asIs || corrected.has(id);
      const { word, note, doubtful }: Tidied = asIs
        ? { word: singleSpaced(corrected.get(id) ?? cell), note: "" }
        : tidyWord(cell, /[,،/]/.test(cell) && this.#hintAt(row, column) !== undefined);
      const objection = objectionTo(word);
      if (objection && !(asIs && objection === "no letters" && word !== "")) {
        this.#skipEntry(row, column, objection);
        changes.set(id, undefined);
        continue;
      }
      if (word !== cell) changes.set(id, word);
      if (doubtful) this.#skip(row, [doubtful], "other form");
      if (note && this.#hintAt(row, column)) this.#skip(row, [note], "grammar note");
      else if (note) this.#notes.set(`${row} ${column}`, note);
    }
    if (changes.size === 0) return [cells, places];
    const isKept = (_: number, id: number): boolean => !changes.has(id) || changes.get(id) !== undefined;
    return [cells.with(changes), { rows: places.rows.filter(isKept), cells: places.cells.filter(isKept) }];
  }

  #correctedWords(cells: Lines, { rows }: Places): Map<number, string> {
    const words = new Map<number, string>();
    const edits = this.options.corrections?.filter(({ word }) => word !== undefined) ?? [];
    const lastLine = Math.max(0, ...edits.map(({ line }) => line));
    for (let id = 0; id < rows.length && this.table.line(rows[id]) <= lastLine; id++) {
      const edit = edits.findLast(
        ({ line, text }) => line === this.table.line(rows[id]) && text === cells.at(id).trim(),
      );
      if (edit?.word !== undefined) words.set(id, edit.word);
    }
    return words;
  }

  #hintAt(row: number, column: number): string | undefined {
    const cells = this.#columnsOf(row, column, "hint").map((each) => this.table.cell(row, each));
    const hint = cells.filter(Boolean).join(", ") || this.#notes.get(`${row} ${column}`);
    return (hint && tidyHint(hint)) || undefined;
  }

  #findLostHints(words: Lines, places: Places, repeats: ReadonlyMap<number, number>): LostHint[] {
    const hintOf = (id: number): string | undefined =>
      this.#hintAt(places.rows[id], this.table.columnAt(places, id))?.toLowerCase();
    const lineOf = (id: number): number => this.table.line(places.rows[id]);
    // The first hint stays, which need not be that of the first entry.
    const hinted = new Map<number, number>();
    const lost: LostHint[] = [];
    for (const [id, first] of repeats) {
      const kept = hinted.get(first) ?? first;
      const [hint, keptHint] = [hintOf(id), hintOf(kept)];
      if (!keptHint) hinted.set(first, id);
      else if (hint && hint !== keptHint) lost.push({ word: words.at(id), line: lineOf(id), keptLine: lineOf(kept) });
    }
    return lost;
  }

  #readScores(places: Places): { scores?: Float64Array; format?: Format } {
    const { table } = this;
    const { rows } = places;
    const offsets = new Map(
      [...this.#groups.keys()].map((word) => [word, this.#columnsOf(0, word, "score")[0] - word]),
    );
    const offset = [...offsets.values()].find(Number.isInteger);
    if (offset === undefined) return {};
    const cellOf = (id: number): string => {
      const column = table.columnAt(places, id);
      const own = offsets.get(column);
      return own ? table.cell(rows[id], column + own) : "";
    };
    const step = Math.ceil(rows.length / SAMPLE_SIZE);
    const sample = Array.from({ length: Math.ceil(rows.length / step) }, (_, at) => cellOf(at * step));
    const read = numberReader(sample);
    const values = sample.flatMap((cell) => read(cell) ?? []);
    const format = few(values, (value) => value > 100 || !Number.isInteger(value)) ? "scored" : "frequency";
    // A row without a number gets the usual crossword score, or among frequencies the lowest.
    const fallback = format === "scored" ? DEFAULT_SCORE : 0;
    const scores = offsets.size === 1 ? table.wholeNumbers(places, offset) : new Float64Array(rows.length).fill(-1);
    for (let id = scores.indexOf(-1); id >= 0; id = scores.indexOf(-1, id + 1)) {
      const score = read(cellOf(id));
      if (score === undefined) this.#skip(rows[id], [cellOf(id)], "not a number");
      scores[id] = score ?? fallback;
    }
    return { scores, format };
  }

  #formatOf(places: Places): Format {
    const { table } = this;
    const rows = [...places.rows.subarray(0, SAMPLE_SIZE)];
    if (atLeastHalf(rows, (row, id) => this.#hintAt(row, table.columnAt(places, id)))) return "definitions";
    return few(rows, (row, id) => id > 0 && table.line(row) === table.line(rows[id - 1])) ? "plain" : "separated";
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
  for (let at = endOfSimpleLines(words.text, 0); at < words.text.length; ) {
    const id = words.indexAt(at);
    ids.push(id);
    at = endOfSimpleLines(words.text, words.starts[id + 1]);
  }
  return ids;
}
