// What HTML, Markdown, Word and spreadsheet files have in common: paragraphs and tables. The list is either the
// largest table, or the paragraphs, which are then read like typed lines.
import { groupBy, maxBy } from "../../../base/groups.ts";
import { DocumentSize } from "../limits.ts";
import { readColumnName, soundsLikeTitle, splitField } from "../names.ts";
import { ARTICLE, COMMENT, countWords, isSentence, MARKER, startsWithCapital } from "../patterns.ts";
import type { Parsed, ReadingChoice } from "../reading.ts";
import { most } from "../shares.ts";
import { type Row, type RowKind, Table } from "../table.ts";
import { parseText } from "../text/text.ts";
import { splitList } from "../text/typed.ts";

/** A paragraph, which has one cell, or a row of the table with the number `table`. */
export interface Block extends Row {
  readonly table?: number;
  /** It is a term and its definition, by the markup. */
  readonly isDefinition?: boolean;
  /** It stands under an item of a list. */
  readonly isNested?: boolean;
}

/** A cell with this many lines holds a list of its own: its table only lays out the page. */
const MIN_LAYOUT_LINES = 4;

/** More words than this under a heading are a section of an article. */
const MAX_DEFINITION_WORDS = 30;

/** Collects blocks from the events of a markup parser. */
export class DocumentBuilder {
  readonly blocks: Block[] = [];
  /** The kind of the paragraph that is open. */
  kind: RowKind = "plain";
  /** How many lists are open. */
  listDepth = 0;
  /** The line of the source that is being read. Without one, blocks are numbered in order. */
  sourceLine: number | undefined;
  /** Whether the text that comes next is bold. */
  isBold = false;
  #text = "";
  /** Where the paragraph's first letters that are not bold were added. */
  #boldEnd: number | undefined;
  #endsInSpace = false;
  #firstLine: number | undefined;
  #tableCount = 0;
  /** The open tables, the innermost last, each with the paragraphs of each cell of its open row. */
  readonly #tables: { readonly number: number; readonly isDefinition: boolean; cells: Block[][] }[] = [];
  readonly #size: DocumentSize;

  constructor(name: string) {
    this.#size = new DocumentSize(name);
  }

  addText(text: string): void {
    this.#size.add(0, text.length);
    if (text.trim() !== "") this.#firstLine ??= this.sourceLine;
    if (!this.isBold && this.#boldEnd === undefined && /\p{L}/u.test(text)) this.#boldEnd = this.#text.trimEnd().length;
    this.#text += text;
  }

  /** Adds text in which any run of white space counts as one space. */
  addFlowingText(text: string): void {
    const spaced = text.replace(/[ \t]+/g, " ");
    this.addText(this.#endsInSpace ? spaced.replace(/^ /, "") : spaced);
    if (spaced !== "") this.#endsInSpace = spaced.endsWith(" ");
  }

  /** Ends a paragraph. An empty one is kept only on request, as a blank line. */
  endParagraph(keepEmpty = false): void {
    const text = withTermApart(this.#text, this.#boldEnd).trim();
    const cell = this.#tables.at(-1)?.cells.at(-1);
    if (text || (keepEmpty && !cell)) {
      // A cell was counted when it opened.
      if (cell?.length !== 0) this.#size.add(1, 0);
      const line = this.#firstLine ?? this.#nextLine();
      (cell ?? this.blocks).push({ cells: text ? [text] : [], line, kind: this.kind, isNested: this.listDepth > 1 });
    }
    [this.#text, this.#firstLine, this.#boldEnd] = ["", undefined, undefined];
  }

  openTable(isDefinition = false): void {
    this.endParagraph();
    this.#tables.push({ number: this.#tableCount++, isDefinition, cells: [] });
  }

  openCell(): void {
    this.endParagraph();
    this.#size.add(1, 0);
    this.#tables.at(-1)?.cells.push([]);
  }

  endRow(): void {
    this.endParagraph();
    const table = this.#tables.at(-1);
    if (!table) return;
    if (table.cells.length === 0) this.#size.add(1, 0);
    const paragraphs = table.cells.flat();
    const cells = table.cells.map((cell) => cell.map((paragraph) => paragraph.cells[0]).join(" "));
    const counts = table.cells
      .filter(({ length }) => length > 0)
      .map((cell) => cell.filter((each) => countWords(each.cells[0]) <= 3).length);
    const isLayout =
      counts.some((count) => count >= MIN_LAYOUT_LINES) || (counts.length > 0 && counts.every((count) => count > 1));
    const kind = paragraphs.length > 0 && paragraphs.every((each) => each.kind === "aside") ? "aside" : "plain";
    if (isLayout) {
      this.#markHeadsOfLists(table.number);
      for (const paragraph of paragraphs) this.blocks.push(paragraph);
    } else
      this.blocks.push({
        cells,
        line: paragraphs[0]?.line ?? this.#nextLine(),
        kind,
        table: table.number,
        isDefinition: table.isDefinition,
      });
    table.cells = [];
  }

  endTable(): void {
    if (this.#tables.at(-1)?.cells.length) this.endRow();
    this.#tables.pop();
    this.endParagraph(this.sourceLine !== undefined);
  }

  /** A row of names above a row of lists heads them, as the names of a class's groups do. */
  #markHeadsOfLists(table: number): void {
    const above = this.blocks.at(-1);
    const areNames = above?.cells.every((cell) => cell === "" || startsWithCapital(cell));
    if (above?.table === table && above.kind === "plain" && areNames) {
      this.blocks[this.blocks.length - 1] = { ...above, kind: "heading" };
    }
  }

  #nextLine(): number {
    return this.sourceLine ?? this.blocks.length + 1;
  }
}

/** A bold term and the text after it are a word and its hint, also without a dash. A tab says so, and leaves prose as it is. */
function withTermApart(text: string, boldEnd = 0): string {
  const [term, rest] = [text.slice(0, boldEnd), text.slice(boldEnd)];
  // A style sheet can put the term on a line of its own, with no space after it.
  const isBetweenWords = /^(?:\p{L} +\p{L}|\p{Ll}\p{Lu})/u.test(term.slice(-1) + rest);
  const isTerm = isBetweenWords && countWords(term) <= 4 && countWords(rest) >= 3;
  return isTerm ? `${term}\t${rest.trimStart()}` : text;
}

const filledCount = ({ cells }: Block): number => cells.filter((cell) => cell.trim() !== "").length;
const lineOf = ({ cells }: Block): string => cells.join("\t").replaceAll("\n", " ");

/** The document's text, as a reader sees it. */
export function textOf(blocks: readonly Block[], between: string): string {
  return `${blocks.map(lineOf).join(between)}\n`;
}

/** The rows of a document, or `undefined` if it is running text. */
export function parseBlocks(blocks: readonly Block[], name: string, choice: ReadingChoice): Parsed | undefined {
  const inList = blocks.filter((block) => filledCount(block) > 0 && block.kind !== "aside" && block.kind !== "heading");
  const tables = [...groupBy(inList, ({ table }) => table)].flatMap(([table, rows]) =>
    table === undefined ? [] : [rows],
  );
  const main = maxBy(tables, (rows) => rows.length) ?? [];
  const widthOf = (rows: readonly Block[]): number =>
    rows.reduce((widest, row) => Math.max(widest, filledCount(row)), 0);
  const width = widthOf(main);
  const alike = new Set(tables.filter((rows) => widthOf(rows) === width).map(([{ table }]) => table));
  const tabled = inList.filter(({ table }) => alike.has(table)).length;
  const items = inList.filter(
    ({ table, kind, cells }) => table === undefined && (kind === "item" || countWords(cells[0]) <= 2),
  );
  if (width > 1 && tabled * width >= items.length)
    return {
      table: Table.of(
        blocks.map((block) => asTableRow(block, alike)),
        name,
      ),
      tabular: true,
      ...(main[0].isDefinition && { columns: ["word", "hint"], isData: true }),
    };
  const glossary = parseGlossary(blocks, name);
  if (glossary) return glossary;
  const others =
    width === 1 && tabled >= items.length
      ? (block: Block): Block => asTableRow(block, alike)
      : (block: Block): Block => block;
  const parsed = parseParagraphs(blocks.map(others), name, choice);
  return parsed && { ...parsed, tabular: parsed.tabular || tabled > 0 };
}

/** The rows of a document whose headings are words, each with a short definition below it. */
function parseGlossary(blocks: readonly Block[], name: string): Parsed | undefined {
  const filled = blocks.filter((block) => filledCount(block) > 0);
  /** The text of `Definition: ...`, which marks a glossary whatever else stands under each heading. */
  const labelled = (at: number): string | undefined => {
    const field = filled[at] && splitField(lineOf(filled[at]));
    return field && readColumnName(field.label)?.role === "hint" ? field.value : undefined;
  };
  const isTerm = (at: number): boolean => {
    if (filled[at].kind !== "heading") return false;
    if (labelled(at + 1) && !soundsLikeTitle(lineOf(filled[at]))) return true;
    if ((filled[at + 1]?.kind ?? "plain") !== "plain") return false;
    const [term, text] = [lineOf(filled[at]), filled[at + 1]?.cells[0] ?? ""];
    const defines =
      (isSentence(text) || ARTICLE.test(text)) && !MARKER.test(text) && !splitList(text, { commas: true });
    return countWords(term) <= 3 && !soundsLikeTitle(term) && defines && countWords(text) <= MAX_DEFINITION_WORDS;
  };
  const terms = new Set([...filled.keys()].filter(isTerm));
  const paragraphs = filled.filter(({ kind }) => kind !== "heading" && kind !== "aside");
  const areLabelled = most([...terms], (at) => labelled(at + 1));
  if (terms.size < 2 || (!areLabelled && 2 * terms.size < paragraphs.length)) return undefined;
  const rows = filled.flatMap((block, at): Row | Row[] => {
    if (terms.has(at)) return { cells: [lineOf(block), labelled(at + 1) ?? lineOf(filled[at + 1])], line: block.line };
    return terms.has(at - 1) ? [] : { ...block, kind: block.kind === "heading" ? "heading" : "aside" };
  });
  const otherwise = { when: "If it is running text", prose: true };
  const notes = [{ message: "The headings were read as the words.", otherwise }];
  return { table: Table.of(rows, name), columns: ["word", "hint"], isData: true, notes };
}

function asTableRow(block: Block, listTables: ReadonlySet<number | undefined>): Block {
  if (filledCount(block) === 1 && COMMENT.test(block.cells[0])) return { ...block, kind: "comment" };
  return listTables.has(block.table) || block.kind === "heading" ? block : { ...block, kind: "aside" };
}

/** Parses the paragraphs as lines of text, and puts back the headings and asides, which must not sway that. */
function parseParagraphs(blocks: readonly Block[], name: string, choice: ReadingChoice): Parsed | undefined {
  const isText = ({ kind }: Block): boolean => kind !== "heading" && kind !== "aside";
  const lines = blocks.map((block) => (isText(block) ? lineOf(block).trim() : ""));
  const marked = lines.map(
    (line, at) => line && `${blocks[at].isNested ? "  " : ""}${blocks[at].kind === "item" ? "• " : ""}${line}`,
  );
  const parsed = parseText(`${marked.join("\n")}\n`, name, choice);
  if (!parsed) return undefined;
  const { table } = parsed;
  const rows: Row[] = [];
  for (let at = 0, row = 0; at < blocks.length; at++) {
    if (lines[at] === "") rows.push(isText(blocks[at]) ? { cells: [], line: blocks[at].line } : blocks[at]);
    for (; row < table.size && table.line(row) === at + 1; row++) {
      rows.push({ cells: table.cells(row), line: blocks[at].line, kind: table.kind(row) });
    }
  }
  return { ...parsed, table: Table.of(rows, name) };
}
