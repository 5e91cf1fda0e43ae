// Whether a text is a table: does a separator divide columns, or is it only punctuation?
import { maxBy } from "../../../base/groups.ts";
import { namesColumns, namesWords, readColumnName } from "../names.ts";
import { isNumber, isNumberOrMissing } from "../numbers.ts";
import {
  ARTICLE,
  countWords,
  filledOf,
  isCapitalised,
  isWide,
  OTHER_COMMAS,
  PART_OF_SPEECH,
  startsWithCapital,
  TOP_LINES,
} from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { atLeastHalf, few, most, nearlyAll } from "../shares.ts";
import { type Delimited, parseDelimited } from "./delimited.ts";
import { splitPair, trimLine } from "./typed.ts";

interface Sample {
  readonly lines: readonly string[];
  /** The same without titles, bullets and numbering. */
  readonly body: readonly string[];
  /** The roles that the user gave. */
  readonly columns?: readonly Role[];
}

type Cells = readonly string[];

/** `Animals: cat | dog | hen` is a label and its words. */
const LABELLED = /^[^:\t|]{1,30}: \S+([\t|] ?\S+){2}/;

const IS_PART_OF_SPEECH = new RegExp(`^${PART_OF_SPEECH}\\.?$`);

/** The table that this separator makes, if the lines have a header, a column of numbers or a column of text. */
export function findTable(sample: Sample, separator: string): Delimited | undefined {
  const { lines, body } = sample;
  if (!lines.some((line) => line.includes(separator))) return undefined;
  const rows = cut(separator === "\t" ? body : body.map((line) => withoutPunctuation(line, separator)), separator);
  // A colon is too common in typed lists to make any table but one of scores.
  if (separator !== ":" && hasHeader(lines, rows, separator)) return { separator };
  const shape = findScoredShape(rows);
  if (shape) return { separator, shape };
  return separator !== ":" && hasTextColumns(sample, rows, separator) ? { separator } : undefined;
}

/** No program writes these commas, so they make columns only before scores or at the user's word. */
export function findTableInOtherScript(sample: Sample): Delimited | undefined {
  const areAskedFor = (sample.columns?.length ?? 0) > 1;
  return [...OTHER_COMMAS]
    .map((comma) => findTable(sample, comma))
    .find((table) => table && (table.shape || areAskedFor));
}

function cut(lines: readonly string[], separator: string): Cells[] {
  const table = parseDelimited(`${lines.join("\n")}\n`, "", { separator });
  return Array.from({ length: table.size }, (_, row) => table.cells(row));
}

/** In `To err is human; to forgive, divine;60` the separator has no space after it, so the one that does is punctuation. */
function withoutPunctuation(line: string, separator: string): string {
  const hasScore = line.split(separator).some((cell, at) => at > 0 && /^\d/.test(cell));
  return hasScore ? line.replaceAll(new RegExp(`[${separator}](?= \\D)`, "g"), "") : line;
}

function hasHeader(lines: readonly string[], rows: readonly Cells[], separator: string): boolean {
  const top = lines.slice(0, TOP_LINES).map((line) => ({ line, cells: cut([line], separator)[0] ?? [] }));
  const isTyped = (line: string): boolean => line.includes(`${separator} `);
  const first = top.find(({ cells }) => isWide(cells));
  if (first && !isTyped(first.line) && !most(rows, isWide) && headsBlanks(first.cells, lines, separator)) return true;
  const areAllWords = nearlyAll(rows.flat(), (cell) => /^\p{L}+$/u.test(cell));
  // `question, answer, island` is only a list that happens to hold two names of columns.
  const isList = (line: string, cells: Cells): boolean => areAllWords && isTyped(line) && !cells.every(readColumnName);
  const areFilled = rows.length === 1 || !few(rows, isWide);
  return areFilled && top.some(({ line, cells }) => !isList(line, cells) && headsRows(cells, rows));
}

function headsRows(cells: Cells, rows: readonly Cells[]): boolean {
  const fits = rows.length > 1 && nearlyAll(rows, ({ length }) => length === cells.length);
  return namesColumns(cells) || (fits && isWide(cells) && cells.some(namesWords) && !cells.some(isNumber));
}

/** Whether the cells head columns that are mostly empty, as `Look`, `Cover` and `Write` do on a homework sheet. */
function headsBlanks(cells: Cells, lines: readonly string[], separator: string): boolean {
  const areRuled = most(lines, (line) => line.split(separator).length === cells.length);
  const areNames = cells.some(namesWords) || filledOf(cells).every(startsWithCapital);
  return (areRuled && areNames) || (namesColumns(cells) && cells.every(readColumnName));
}

/** A row with `n` for each number and `t` for each text. */
function shapeOf(cells: Cells): string {
  return cells.map((cell) => (isNumber(cell) ? "n" : "t")).join("");
}

/** Of shapes that are as common, the shortest. */
function commonest(shapes: readonly string[]): string {
  const shortestFirst = new Set(shapes.toSorted((a, b) => a.length - b.length));
  return maxBy(shortestFirst, (shape) => shapes.filter((other) => other === shape).length) ?? "";
}

/** The usual shape of the rows, if they hold both text and numbers. */
function findScoredShape(rows: readonly Cells[]): string | undefined {
  const isScored = (cells: Cells): boolean => /nt|tn/.test(shapeOf(filledOf(cells)));
  if (!atLeastHalf(rows, isScored)) return undefined;
  const shape = commonest(rows.filter(isScored).map(shapeOf));
  // The number in a lone `cat, dog, 1984, hen, owl` does not make a column.
  return rows.length === 1 && shape.length > 4 ? undefined : shape;
}

function hasTextColumns({ body, columns = [] }: Sample, rows: readonly Cells[], separator: string): boolean {
  const lines = body.filter((line) => trimLine(line).includes(separator));
  if (!atLeastHalf(rows, isWide) || most(lines, (line) => LABELLED.test(line))) return false;
  if (separator === "\t" || separator === "|") return true;
  const isInHint = (line: string): boolean => splitPair(trimLine(line))?.[0].includes(separator) === false;
  const isTyped = (line: string): boolean => line[line.indexOf(separator) + 1] === " " && !line.startsWith('"');
  if (!atLeastHalf(lines, (line) => isInHint(line) || (columns.length < 2 && isTyped(line)))) return true;
  // `owl, a night bird` has a space after the comma, but is no list of words.
  const isDefined = ([word, next = "", ...rest]: Cells): boolean => {
    const isClearPair = rest.length === 0 && rows.length > 1;
    const isLonger = countWords(next) > countWords(word) + (isClearPair ? 0 : 1);
    return (
      countWords(word) <= 2 &&
      (isLonger || (rest.length > 0 && IS_PART_OF_SPEECH.test(next)) || (ARTICLE.test(next) && !ARTICLE.test(word)))
    );
  };
  const isPaired = atLeastHalf(lines, (line) => splitPair(trimLine(line)));
  return !isPaired && most(rows, isDefined) && most(rows, ([word]) => countWords(word) === 1);
}

/**
 * The table of `word 500` or `500 word`, if most lines are like that. Beside names the numbers could also be part of
 * the entries, so there is a doubt, with or without a table.
 */
export function findCounts({ body, columns }: Sample): (Delimited & { doubt?: Note }) | { doubt: Note } | undefined {
  const rows = body.map((line) => line.trim().split(/ +/));
  const counted = rows.filter(isCounted);
  const isAskedFor = columns?.some((role) => role === "score" || role === "skip") && counted.length > 0;
  if (columns ? !isAskedFor : !most(rows, isCounted)) return undefined;
  const shapes = counted.map(shapeOf);
  // In `1 6187267 the det` each text is a column. Elsewhere, texts side by side are a phrase.
  const isRegular = new Set(shapes).size === 1 && shapes[0].startsWith("nn");
  const table = { separator: " ", shape: isRegular ? shapes[0] : commonest(shapes.map((s) => s.replace(/t+/, "t"))) };
  if (columns || !nearlyAll(counted, ([first]) => isCapitalised(first))) return table;
  const haveNumbers = nearlyAll(rows, (cells) => isCounted(cells) || isNumberOrMissing(cells[cells.length - 1]));
  if (rows.length > 1 && haveNumbers && few(shapes, (shape) => shape.includes("tt"))) {
    const otherwise = { when: "If they are part of the entries", asIs: true };
    return { ...table, doubt: { message: "The numbers were read as scores.", otherwise } };
  }
  const otherwise = { when: "If they are scores", columns: ["word", "score"] } as const;
  return { doubt: { message: "The numbers were read as part of the entries.", otherwise } };
}

/** Whether numbers stand at an end of the row, with no other separator beside them. */
function isCounted(cells: Cells): boolean {
  const hasSeparator = (cell: string, at: number): boolean =>
    /\d,[^\d]/.test(cell) || (/[,:;]$/.test(cell) && (isNumber(cell) || isNumber(cells[at + 1] ?? "")));
  return /^(n+t+n*|t+n+)$/.test(shapeOf(cells)) && !cells.some(hasSeparator);
}
