// Guesses which rows are not entries. A title and a phrase look alike, so a row is left out only on evidence, and
// always with a report.
import { isHeading, isSignOff, namesColumns, readColumnName, soundsLikeTitle } from "../names.ts";
import { isNumber, isNumberOrMissing, numberReader } from "../numbers.ts";
import {
  ARTICLE,
  countWords,
  isCapitalised,
  isSentence,
  RULE,
  share,
  startsWithCapital,
  TOP_LINES,
} from "../patterns.ts";
import type { SkipReason } from "../reading.ts";
import type { Table } from "../table.ts";

/** A row that the markup has not ruled out, with its cells. */
export interface Sampled {
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Header {
  readonly row: number;
  readonly cells: readonly string[];
  /** Whether it could also be a row of entries. */
  readonly doubtful: boolean;
}

/** A greeting, a name and perhaps a school. */
const SIGN_OFF_LINES = 3;

const filledOf = (cells: readonly string[]): string[] => cells.filter(Boolean);

export function findHeader(sample: readonly Sampled[]): Header | undefined {
  const top = sample.slice(0, TOP_LINES);
  const named = top.find(({ cells }, at) => namesColumns(cells) && top.slice(0, at).every(isAboveHeader));
  if (named) return { ...named, doubtful: false };
  const at = top.findIndex(({ cells }) => filledOf(cells).length > 1);
  if (at < 0 || at === sample.length - 1) return undefined;
  const { cells } = top[at];
  const names = filledOf(cells);
  const below = sample.slice(at + 1).map((each) => each.cells);
  if (names.some((cell) => isNumberOrMissing(cell) || countWords(cell) > 4 || ARTICLE.test(cell))) return undefined;
  const overNumbers = cells.filter(
    (cell, column) => cell && !/\d/.test(cell) && share(below, (row) => isNumber(row[column] ?? "")) > 0.8,
  );
  if (overNumbers.length > 0) return { ...top[at], doubtful: !names.some(readColumnName) };
  if (names.every(isHeading)) return { ...top[at], doubtful: false };
  const overSmallLetters = names.every(startsWithCapital) && share(below.flatMap(filledOf), startsWithCapital) < 0.2;
  const overLongText = (cell: string, column: number): boolean =>
    readColumnName(cell)?.role === "hint" && share(below, (row) => countWords(row[column] ?? "") > 1) > 0.5;
  const namesWord = names.some((cell) => readColumnName(cell)?.role === "word" && readColumnName(cell)?.rank === 0);
  if (cells.some(overLongText) || (overSmallLetters && names.some(readColumnName)))
    return { ...top[at], doubtful: false };
  return overSmallLetters || namesWord ? { ...top[at], doubtful: true } : undefined;
}

/** Above a header stand titles and export details, but no entries. */
function isAboveHeader({ cells }: Sampled): boolean {
  return filledOf(cells).length <= 1 || startsWithCapital(filledOf(cells)[0]);
}

/** The rows that the file's own markup rules out. */
export function omitMarkup(table: Table, omitted: Map<number, SkipReason>): void {
  const reasons = { comment: "comment", heading: "title", header: "header", aside: "outside the list" } as const;
  for (const [row, { kind }] of table.irregular)
    if (kind !== "plain" && kind !== "item") omitted.set(row, reasons[kind]);
}

/** Finds the titles, headings and other text among the rows below the header. */
export class RowJudge {
  /** The first cell with letters in each sampled row. */
  readonly #words: readonly string[];

  constructor(
    readonly table: Table,
    readonly sample: readonly Sampled[],
    readonly omitted: Map<number, SkipReason>,
  ) {
    this.#words = sample.map(({ cells }) => firstText(cells));
  }

  /** The row's only cell, or "" if it has several. */
  #lone(row: number): string {
    const { table } = this;
    const cells = filledOf(table.cells(row, 50));
    const sharesLine = [row - 1, row + 1].some(
      (other) =>
        other >= 0 && other < table.size && table.line(other) === table.line(row) && table.kind(other) === "plain",
    );
    return cells.length === 1 && table.kind(row) !== "item" && !sharesLine ? cells[0] : "";
  }

  #omit(row: number, reason: SkipReason): void {
    if (!this.omitted.has(row)) this.omitted.set(row, reason);
  }

  /** Headings such as `Week 2` in any row, and the header where a second table repeats it. */
  omitHeadings(header: Header | undefined): void {
    const { table } = this;
    for (const row of table.irregular.keys()) {
      if (table.kind(row) === "item") continue;
      const lone = this.#lone(row);
      const underlined =
        row + 1 < table.size && (row === 0 || !table.isAfterGap(row + 1)) && RULE.test(table.cell(row + 1, 0));
      const opens = row === 0 || table.isAfterGap(row);
      if (lone && (isHeading(lone) || (opens && underlined && startsWithCapital(lone)))) this.#omit(row, "title");
      else if (header?.cells.every((name, column) => name === table.cell(row, column))) this.#omit(row, "header");
    }
  }

  /** Where most entries have bullets or numbers, the other rows are not entries, but for a word typed in between. */
  omitUnmarked(): void {
    const { table, sample } = this;
    const items = sample.filter(({ row }) => table.kind(row) === "item");
    const others = sample.filter(
      ({ row }, at) => table.kind(row) !== "item" && countWords(this.#words[at]) <= 2 && !this.omitted.has(row),
    );
    const lines = (some: readonly Sampled[]): number => new Set(some.map(({ row }) => table.line(row))).size;
    // A line such as `Bonus: gnu, yacht` marks its words too, but does not show how the rest were typed.
    const bulleted = items.filter(
      ({ row }) =>
        !(this.omitted.has(row - 1) && table.line(row - 1) === table.line(row)) &&
        (row === 0 || table.line(row - 1) !== table.line(row)),
    );
    if (bulleted.length === 0 || lines(bulleted) < lines(others)) return;
    for (let row = 0; row < table.size; row++) {
      if (table.kind(row) === "item") continue;
      const word = table.cell(row, 0);
      const headsItems =
        row + 1 < table.size &&
        table.kind(row + 1) === "item" &&
        (row === 0 || table.kind(row - 1) !== "item" || table.isAfterGap(row));
      const isEntry = row > items[0].row && !headsItems && countWords(word) <= 2 && !startsWithCapital(word);
      if (!isEntry) this.#omit(row, row < items[0].row ? "title" : "outside the list");
    }
  }

  /** Titles at the top, and a closing sentence that stands apart. */
  omitTitles(tabular: boolean): void {
    const { table, sample } = this;
    for (const [at, { row }] of sample.slice(0, Math.min(TOP_LINES, sample.length - 1)).entries()) {
      if (this.omitted.has(row)) continue;
      const reason = this.#titleReason(at, tabular);
      if (!reason) break;
      this.#omit(row, reason);
    }
    const last = table.size - 1;
    const isApart = table.isAfterGap(last) || share(sample, ({ cells }) => filledOf(cells).length > 1) > 0.6;
    if (isApart && isSentence(this.#lone(last)) && share(this.#words.slice(0, -1), isSentence) < 0.1)
      this.#omit(last, "outside the list");
  }

  /** The end of a letter home, from `Thanks` on. */
  omitSignOff(): void {
    const { table } = this;
    let isOver = false;
    for (let row = Math.max(1, table.size - SIGN_OFF_LINES); row < table.size; row++) {
      const standsApart = table.isAfterGap(row) && !table.isAfterGap(row - 1);
      isOver ||= standsApart && isSignOff(this.#lone(row)) && !isCapitalised(table.cell(row - 1, 0));
      if (isOver) this.#omit(row, "outside the list");
    }
  }

  #titleReason(at: number, tabular: boolean): SkipReason | undefined {
    const { table, sample } = this;
    const { row } = sample[at];
    const text = this.#lone(row);
    if (text === "") return undefined;
    const below = sample.slice(at + 1);
    const words = this.#words.slice(at + 1);
    const name = readColumnName(text);
    const standsOut = startsWithCapital(text) && share(words, startsWithCapital) < 0.5;
    const isApart = table.isAfterGap(below[0].row) && share(below.slice(1), (each) => table.isAfterGap(each.row)) < 0.4;
    if (
      name?.role === "word" &&
      (name.rank === 0 ? /^\S+$/.test(text) && (tabular || startsWithCapital(text)) : standsOut && tabular)
    )
      return "header";
    if (name?.role === "hint" && standsOut && this.omitted.get(row - 1) === "header") return "header";
    if (soundsLikeTitle(text)) return "title";
    if (!startsWithCapital(text) || (/[,;] /.test(text) && !isApart && !isSentence(text))) return undefined;
    const size = countWords(text);
    const areShort = share(words, (word) => countWords(word.replace(ARTICLE, "x")) > 2) < 0.3;
    if (isApart)
      return size > 1 || standsOut || (isCapitalised(text) && !words.some(isCapitalised)) ? "title" : undefined;
    const areWide = share(below, ({ cells }) => filledOf(cells).length > 1) > 0.8;
    if (size === 1) return tabular && areWide && standsOut ? "title" : undefined;
    if (isSentence(text)) return share(words, isSentence) < 0.4 && areShort ? "title" : undefined;
    if (areWide) return "title";
    // `Farm animals` heads `cow` and `pig`. `New York` belongs to its list if any other entry has a capital.
    const isName =
      text.split(" ").every((word) => startsWithCapital(word) || word.length <= 3) &&
      startsWithCapital(text.split(" ").at(-1) ?? "");
    return areShort && standsOut && !(isName && words.slice(1).some(startsWithCapital)) ? "title" : undefined;
  }

  /** `Animals` and `Colours`, where each group of lines starts with a capital that the rest of it lacks. */
  omitGroupNames(): void {
    const { table } = this;
    const starts = [...table.irregular.keys()].filter(
      (row) =>
        row + 1 < table.size &&
        !table.isAfterGap(row + 1) &&
        (row === 0 || table.isAfterGap(row)) &&
        !this.omitted.has(row),
    );
    const loudness = (text: string): number => (isCapitalised(text) ? 1 : text === text.toUpperCase() ? 2 : 0);
    const names = starts.filter(
      (row) =>
        startsWithCapital(this.#lone(row)) && loudness(this.#lone(row)) > loudness(firstText(table.cells(row + 1, 5))),
    );
    if (!names.some((row) => row > 0) || names.length + this.omitted.size < 2 || names.length < 0.75 * starts.length)
      return;
    for (const row of names) this.#omit(row, "title");
  }

  /** A spreadsheet's last row of sums. */
  omitTotals(): void {
    const { table } = this;
    const cells = table.cells(table.size - 1, 50);
    if (!/^(?:grand )?(?:totals?|sum|summe|gesamt):?$/i.test(filledOf(cells)[0] ?? "")) return;
    const exceedsAll = (cell: string, column: number): boolean => {
      const above = this.sample.filter(({ row }) => row < table.size - 1).map((each) => each.cells[column] ?? "");
      const read = numberReader([cell, ...above]);
      return isNumber(cell) && above.length > 1 && above.every((other) => (read(other) ?? 0) < (read(cell) ?? 0));
    };
    if (cells.some(exceedsAll)) this.#omit(table.size - 1, "outside the list");
  }
}

function firstText(cells: readonly string[]): string {
  return cells.find((cell) => cell !== "" && !isNumber(cell)) ?? "";
}
