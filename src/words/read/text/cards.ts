// Lists in which an entry takes several lines, as on a flash card: labelled fields, an outline, or a paragraph each.
import { groupBy } from "../../../base/groups.ts";
import { readColumnName, splitField } from "../names.ts";
import { countWords, isCapitalised, isComment, MARKER } from "../patterns.ts";
import type { Parsed } from "../reading.ts";
import { most, nearlyAll } from "../shares.ts";
import { type Row, Table } from "../table.ts";
import { parseLine, type Style, splitList, splitPair } from "./typed.ts";

interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  readonly indent: number;
  readonly afterGap: boolean;
  readonly field: ReturnType<typeof splitField>;
}

type Card = readonly Line[];

/** The layout is first judged by this many characters at the start, so that other lists need not be cut into lines. */
const HEAD_SIZE = 2048;
/** A word, its part of speech, a definition and an example. */
const MAX_CARD_LINES = 4;

/** The rows of a text whose entries take several lines, or `undefined` if they do not. */
export function parseCards(text: string, name: string, style: Style): Parsed | undefined {
  const start = text.slice(0, text.indexOf("\n", HEAD_SIZE) + 1 || text.length);
  if (!/:|\n\s/.test(start)) return undefined;
  // The rest must agree with the start, which could be only a novel's table of contents.
  return parseLayout(linesOf(start), name, style) && parseLayout(linesOf(text), name, style);
}

function parseLayout(lines: readonly Line[], name: string, style: Style): Parsed | undefined {
  const labels = findLabels(lines);
  if (labels) return { table: Table.of(fieldRows(lines, labels), name), tabular: true };
  const outline = outlineOf(lines);
  const nested = !style.labels && findNested(outline);
  if (nested) {
    const rows = outline.flatMap((card) => outlineRows(card, nested, style));
    return { table: Table.of(rows, name), columns: ["word", "hint"] };
  }
  const paragraphs = paragraphsOf(lines);
  const isPlain = !Object.values(style).some(Boolean);
  const width = isPlain && findWidth(paragraphs);
  if (!width) return undefined;
  const rows = paragraphs.flatMap((card) => paragraphRows(card, width));
  return { table: Table.of(rows, name), tabular: true };
}

function linesOf(text: string): Line[] {
  return text.split("\n").flatMap((content, at, all) => {
    const indent = content.replaceAll("\t", "    ").search(/\S/);
    if (indent < 0) return [];
    const text = content.trim();
    return { text, line: at + 1, indent, afterGap: all[at - 1]?.trim() === "", field: splitField(text) };
  });
}

function cutIntoCards(lines: readonly Line[], startsCard: (line: Line, card: Card) => boolean): Card[] {
  const cards: Line[][] = [];
  for (const line of lines) {
    const card = cards.at(-1);
    if (card && !startsCard(line, card)) card.push(line);
    else cards.push([line]);
  }
  return cards;
}

const unmarked = ({ text }: Line): string => text.replace(MARKER, "");

/** The labels that stand before several values, and so are not words with their hints. */
function recurringLabels(lines: readonly Line[]): string[] {
  const fields = lines.flatMap(({ field }) => field ?? []);
  return [...groupBy(fields, ({ label }) => label)].flatMap(([label, [first, ...others]]) =>
    others.some(({ value }) => value !== first.value) ? label : [],
  );
}

/** The labels in order, if most lines have one and they come round again. */
function findLabels(lines: readonly Line[]): string[] | undefined {
  const labels = [...new Set(lines.flatMap(({ field }) => field?.label ?? []))];
  const namesWord = labels.some((label) => label === "A" || readColumnName(label)?.role === "word");
  return namesWord && recurringLabels(lines).length > 1 && most(lines, ({ field }) => field) ? labels : undefined;
}

/** A row for each round of the labels, under a header of them. */
function fieldRows(lines: readonly Line[], labels: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let first: number | undefined;
  for (const each of lines) {
    const { label = "", value = "" } = each.field ?? {};
    const [column, { line }] = [labels.indexOf(label), each];
    if (column < 0) {
      rows.push({ cells: [each.text], line, kind: isComment(each.text) ? "comment" : "aside" });
      continue;
    }
    if (first === undefined) rows.push({ cells: labels, line, kind: "header" });
    if (first === undefined || column <= first || cells[column]) {
      [cells, first] = [labels.map(() => ""), column];
      rows.push({ cells, line });
    }
    cells[column] = value;
  }
  return rows;
}

/** Each line with those under it that are indented, or labelled as `Example:` is. One space is only a stray, or aligns numbers. */
function outlineOf(lines: readonly Line[]): Card[] {
  const labels = recurringLabels(lines);
  const isDetail = ({ field }: Line): boolean => field !== undefined && labels.includes(field.label);
  return cutIntoCards(
    lines,
    (line, [head]) => (line.indent < head.indent + 2 && !isDetail(line)) || isComment(head.text),
  );
}

/** What the indented lines are, if most of the others have some. */
function findNested(cards: readonly Card[]): "entries" | "hints" | undefined {
  const parents = cards.filter(({ length }) => length > 1);
  const isShort = ([head]: Card): boolean => countWords(splitPair(unmarked(head))?.[0] ?? unmarked(head)) <= 3;
  if (parents.length < 2 || !most(cards, ({ length }) => length > 1) || !nearlyAll(parents, isShort)) return undefined;
  const children = parents.flatMap((card) => card.slice(1));
  const isDivided = (line: Line): boolean =>
    !line.field && Boolean(splitPair(unmarked(line)) ?? splitList(unmarked(line), { commas: true }));
  const isEntry = (line: Line): boolean => isDivided(line) || (!line.field && countWords(unmarked(line)) <= 2);
  const areSeveral = children.length >= 1.5 * parents.length || most(children, isDivided);
  if (areSeveral && nearlyAll(children, isEntry)) return "entries";
  const isLonger = ([head, child]: Card): boolean =>
    Boolean(child.field) || countWords(unmarked(child)) > countWords(unmarked(head));
  return most(parents, isLonger) ? "hints" : undefined;
}

function outlineRows([head, ...children]: Card, nested: "entries" | "hints", style: Style): Row[] {
  const rowsOf = ({ text, line }: Line): Row[] => parseLine(text, line, style);
  const rows = rowsOf(head);
  if (children.length === 0) return rows;
  if (nested === "entries" || rows[0].kind === "heading")
    return [{ cells: [unmarked(head)], line: head.line, kind: "heading" }, ...children.flatMap(rowsOf)];
  // The first hint counts. Examples and other details after it are reported.
  const [word, ...others] = rows;
  const isHint = ({ field }: Line): boolean => readColumnName(field?.label ?? "")?.role !== "skip";
  const hint = word.cells.length > 1 ? undefined : children.find(isHint);
  const cells = hint ? [word.cells[0], hint.field?.value ?? unmarked(hint)] : word.cells;
  const details = children
    .filter((child) => child !== hint)
    .map((child): Row => ({ cells: [unmarked(child)], line: child.line, kind: "aside" }));
  return [{ ...word, cells }, ...others, ...details];
}

function paragraphsOf(lines: readonly Line[]): Card[] {
  return cutIntoCards(lines, ({ afterGap }) => afterGap);
}

/** How many lines the paragraphs have, if each is a row and its lines are the columns. A title may stand above them. */
function findWidth(cards: readonly Card[]): number | undefined {
  const width = cards[1]?.length ?? 0;
  const isShort = (line: Line): boolean => countWords(unmarked(line)) <= 2;
  // Several short lines are a group of words, perhaps under its name.
  const isRow = (card: Card): boolean =>
    fills(card, width) &&
    !MARKER.test(card[1].text) &&
    !(isCapitalised(card[0].text) && readColumnName(card[0].text)) &&
    (width === 2 ? card.some(isShort) : isShort(card[0]) && !card.every(isShort));
  const isRegular = width >= 2 && width <= MAX_CARD_LINES && nearlyAll(cards.slice(1), isRow);
  return isRegular && cards.filter(isRow).length > 1 ? width : undefined;
}

function fills(card: Card, width: number): boolean {
  return card.length === width && !card.some(({ text }) => isComment(text));
}

function paragraphRows(card: Card, width: number): Row[] {
  if (fills(card, width)) return [{ cells: card.map(unmarked), line: card[0].line }];
  return card.flatMap(({ text, line }) => parseLine(text, line, {}));
}
