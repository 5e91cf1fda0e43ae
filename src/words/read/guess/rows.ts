// Guesses which rows are not entries. A title and a phrase look alike, so a row is left out only on evidence, and
// always with a report.
import {
  isFromLetter,
  isHeading,
  isKindOfThing,
  isSignOff,
  namesWords,
  readColumnName,
  soundsLikeTitle,
} from "../names.ts";
import { isNumber, numberReader } from "../numbers.ts";
import {
  ARTICLE,
  countWords,
  filledOf,
  isCapitalised,
  isSentence,
  isTitleCase,
  isWide,
  RULE,
  startsWithCapital,
  TOP_LINES,
} from "../patterns.ts";
import type { SkipReason } from "../reading.ts";
import { atLeastHalf, few, most, nearlyAll } from "../shares.ts";
import type { Table } from "../table.ts";

/** A row that the markup has not ruled out, with its cells. */
export interface Sampled {
  readonly row: number;
  readonly cells: readonly string[];
}

/** Columns beyond this many are not judged one by one. */
export const MAX_COLUMNS = 50;

/** A greeting, a name and perhaps a school. */
const SIGN_OFF_LINES = 3;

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

  /** Omits the rows that the evidence rules out. Gives others that could be titles. */
  omitAll(header: Sampled | undefined, tabular: boolean): number[] {
    this.#omitHeadings(header);
    this.#omitUnmarked();
    this.#omitGroupNames();
    if (!header) this.#omitTitles(tabular);
    this.#omitSignOff();
    this.#omitTotals();
    const lone = this.#findLoneRows();
    return lone.length > 0 || header ? lone : this.#findGroupStarts();
  }

  /** Rows of a table that have one cell, and unlike the words around them a digit or a capital. */
  #findLoneRows(): number[] {
    if (!nearlyAll(this.sample, hasSeveral)) return [];
    const marks = [(text: string): boolean => /\d/.test(text), startsWithCapital].filter((has) =>
      few(this.#words, has),
    );
    return [...this.table.irregular.keys()].filter(
      (row) => !this.omitted.has(row) && marks.some((has) => has(this.#lone(row))),
    );
  }

  /** The first line, and others like it, where each could head the lines below: by its capital or by a gap above. */
  #findGroupStarts(): number[] {
    const { table } = this;
    const headsTwo = (at: number, isMember: (at: number) => boolean): boolean =>
      this.#lone(this.sample[at].row) !== "" && at + 2 < this.sample.length && isMember(at + 1) && isMember(at + 2);
    const isSmall = (at: number): boolean => !startsWithCapital(this.#words[at]);
    const isJoined = (at: number): boolean => at > 0 && !table.isAfterGap(this.sample[at].row);
    const titlesBy = (isMember: (at: number) => boolean): number[] => {
      const others = [...this.sample.keys()].filter((at) => !isMember(at));
      const areTitles = others[0] === 0 && others.every((at) => headsTwo(at, isMember));
      return areTitles ? others.filter((at) => !this.omitted.has(this.sample[at].row)) : [];
    };
    const byGap = titlesBy(isJoined);
    const titles = byGap.length > 1 ? byGap : titlesBy(isSmall);
    return titles.map((at) => this.sample[at].row);
  }

  /** The row's only cell, or "" if it has several. */
  #lone(row: number): string {
    const { table } = this;
    const cells = filledOf(table.cells(row, MAX_COLUMNS));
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
  #omitHeadings(header: Sampled | undefined): void {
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
  #omitUnmarked(): void {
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
  #omitTitles(tabular: boolean): void {
    const { table, sample } = this;
    for (const [at, { row }] of sample.slice(0, Math.min(TOP_LINES, sample.length - 1)).entries()) {
      if (this.omitted.has(row)) continue;
      const reason = this.#titleReason(at, tabular);
      if (!reason) break;
      this.#omit(row, reason);
    }
    const last = table.size - 1;
    const isApart = table.isAfterGap(last) || most(sample, hasSeveral);
    if (isApart && isSentence(this.#lone(last)) && few(this.#words.slice(0, -1), isSentence))
      this.#omit(last, "outside the list");
  }

  /** The end of a letter home, from `Thanks` on. */
  #omitSignOff(): void {
    const { table } = this;
    let isOver = false;
    for (let row = Math.max(1, table.size - SIGN_OFF_LINES); row < table.size; row++) {
      const standsApart = table.isAfterGap(row) && !table.isAfterGap(row - 1);
      const isLetter = [0, table.size - 1].some((end) => isFromLetter(table.cell(end, 0)));
      isOver ||= isSignOff(this.#lone(row)) && (isLetter || (standsApart && !isCapitalised(table.cell(row - 1, 0))));
      if (isOver) this.#omit(row, "outside the list");
    }
  }

  /** Why a line at the top is not an entry, if it is not. */
  #titleReason(at: number, tabular: boolean): SkipReason | undefined {
    const { row } = this.sample[at];
    const text = this.#lone(row);
    if (text === "") return undefined;
    const words = this.#words.slice(at + 1);
    const standsOut = startsWithCapital(text) && !atLeastHalf(words, startsWithCapital);
    const name = readColumnName(text);
    const headsColumn = name?.role === "word" && name.rank > 0 && standsOut && tabular;
    const followsHeader = name?.role === "hint" && standsOut && this.omitted.get(row - 1) === "header";
    if ((namesWords(text) && (tabular || startsWithCapital(text))) || headsColumn || followsHeader) return "header";
    if (soundsLikeTitle(text)) return "title";
    return startsWithCapital(text) && this.#looksLikeTitle(at, standsOut, tabular) ? "title" : undefined;
  }

  /** Whether a line that starts with a capital is unlike those below. `standsOut` says that most of them lack one. */
  #looksLikeTitle(at: number, standsOut: boolean, tabular: boolean): boolean {
    const [text, below, words] = [this.#words[at], this.sample.slice(at + 1), this.#words.slice(at + 1)];
    const isAfterGap = ({ row }: Sampled): boolean => this.table.isAfterGap(row);
    if (isAfterGap(below[0]) && !atLeastHalf(below.slice(1), isAfterGap)) {
      return countWords(text) > 1 || standsOut || (isCapitalised(text) && !words.some(isCapitalised));
    }
    const areWide = nearlyAll(below, hasSeveral);
    if (countWords(text) === 1) return standsOut && ((tabular && areWide) || isKindOfThing(text));
    const areShort = !atLeastHalf(words, (word) => countWords(word.replace(ARTICLE, "x")) > 2);
    if (isSentence(text)) return areShort && !atLeastHalf(words, isSentence);
    if (/[,;] /.test(text)) return false;
    // `Farm animals` heads `cow` and `pig`. `New York` belongs to its list if any other entry has a capital.
    const isName = isTitleCase(text) && words.slice(1).some(startsWithCapital);
    return areWide || (areShort && standsOut && !isName);
  }

  /** `Animals` and `Colours`, where each group of lines starts with a capital that the rest of it lacks. */
  #omitGroupNames(): void {
    const { table } = this;
    const starts = [...table.irregular.keys()].filter(
      (row) =>
        row + 1 < table.size &&
        !table.isAfterGap(row + 1) &&
        (row === 0 || table.isAfterGap(row)) &&
        !this.omitted.has(row),
    );
    const isName = (row: number): boolean =>
      isKindOfThing(this.#lone(row)) || isLouder(this.#lone(row), firstText(table.cells(row + 1, MAX_COLUMNS)));
    const names = starts.filter(isName);
    if (!names.some((row) => row > 0) || names.length + this.omitted.size < 2 || !most(starts, isName)) return;
    for (const row of names) this.#omit(row, "title");
  }

  /** A spreadsheet's last row of sums. */
  #omitTotals(): void {
    const { table } = this;
    const cells = table.cells(table.size - 1, MAX_COLUMNS);
    if (!/^(?:grand )?(?:totals?|sum|summe|gesamt):?$/i.test(filledOf(cells)[0] ?? "")) return;
    const exceedsAll = (cell: string, column: number): boolean => {
      const above = this.sample.filter(({ row }) => row < table.size - 1).map((each) => each.cells[column] ?? "");
      const read = numberReader([cell, ...above]);
      return isNumber(cell) && above.length > 1 && above.every((other) => (read(other) ?? 0) < (read(cell) ?? 0));
    };
    if (cells.some(exceedsAll)) this.#omit(table.size - 1, "outside the list");
  }
}

function hasSeveral({ cells }: Sampled): boolean {
  return isWide(cells);
}

/** Whether the first has more capitals: `Animals` than `cat`, or `ANIMALS` than `Cat`. */
function isLouder(first: string, second: string): boolean {
  const loudness = (text: string): number => (isCapitalised(text) ? 1 : text === text.toUpperCase() ? 2 : 0);
  return startsWithCapital(first) && loudness(first) > loudness(second);
}

function firstText(cells: readonly string[]): string {
  return cells.find((cell) => cell !== "" && !isNumber(cell)) ?? "";
}
