// Guesses which row names the columns: by the names in it, or else because it is unlike the rows below.
import { isHeading, isKindOfThing, namesColumns, namesWords, readColumnName } from "../names.ts";
import { isNumber, isNumberOrMissing } from "../numbers.ts";
import { ARTICLE, countWords, filledOf, isWide, scriptOf, startsWithCapital, TOP_LINES } from "../patterns.ts";
import { atLeastHalf, few, most, nearlyAll } from "../shares.ts";
import type { Sampled } from "./rows.ts";

export interface Header extends Sampled {
  /** A `likely` header is left out and a `possible` one is kept, both with a doubt. */
  readonly certainty: "sure" | "likely" | "possible";
}

/** Fewer rows than this are often in alphabetical order by chance. */
const MIN_SORTED_ROWS = 8;

export function findHeader(sample: readonly Sampled[]): Header | undefined {
  const top = sample.slice(0, TOP_LINES);
  const named = top.findIndex(({ cells }, at) => namesColumns(cells) && top.slice(0, at).every(isAboveHeader));
  const at = named >= 0 ? named : top.findIndex(({ cells }) => isWide(cells));
  if (at < 0) return undefined;
  const { cells } = top[at];
  const below = sample.slice(at + 1).map((each) => each.cells);
  const columns = cells.map((_, column) => filledOf(below.map((row) => row[column])));
  const certainty = named >= 0 ? judgeNamed(cells, columns) : judgeUnnamed(cells, columns);
  return certainty && { ...top[at], certainty };
}

/** Above a header stand titles and export details, but no entries. */
function isAboveHeader({ cells }: Sampled): boolean {
  return !isWide(cells) || startsWithCapital(filledOf(cells)[0]);
}

type Cells = readonly string[];

/** The names of columns are also words, so the cells below must bear them out. */
function judgeNamed(names: Cells, columns: readonly Cells[]): Header["certainty"] {
  const lacksScores = (name: string, at: number): boolean =>
    readColumnName(name)?.role === "score" && nearlyAll(columns[at], (cell) => /^\p{L}+$/u.test(cell));
  const areAllWords = columns.every((cells) => nearlyAll(cells, (cell) => /^\p{L}+$/u.test(cell)));
  const areAllNames = columns.every((cells) => most(cells, readColumnName));
  return areAllWords && (areAllNames || names.some(lacksScores)) ? "possible" : "sure";
}

function judgeUnnamed(cells: Cells, columns: readonly Cells[]): Header["certainty"] | undefined {
  const names = filledOf(cells);
  const cannotBeName = (cell: string): boolean => isNumberOrMissing(cell) || countWords(cell) > 4 || ARTICLE.test(cell);
  if (columns.flat().length === 0 || names.some(cannotBeName)) return undefined;
  const some = (test: (name: string, below: Cells) => boolean): boolean =>
    cells.some((name, at) => name !== "" && test(name, columns[at]));

  const isOverHints = some((name, below) => readColumnName(name)?.role === "hint" && most(below, isPhrase));
  if (isOverHints || names.every(isHeading)) return "sure";
  const isLouder = names.every(startsWithCapital) && few(columns.flat(), startsWithCapital);
  if (isLouder || some(isOverNumbers)) return names.some(readColumnName) ? "sure" : "likely";

  const isName = (cell: string): boolean => isKindOfThing(cell) || readColumnName(cell) !== undefined;
  const areNames = nearlyAll(names, isName) && few(columns.flat(), isName);
  const isForeign = !names.some(isPhrase) && some(isInOtherScript);
  if (areNames || names.some(namesWords) || isForeign || isOutOfOrder(cells[0], columns[0])) return "likely";
  // Under a row of capitals, more capitals say nothing either way.
  const couldBeNames = names.every((name) => startsWithCapital(name) && countWords(name) <= 2);
  return couldBeNames || (atLeastHalf(names, isName) && !names.some(isPhrase)) ? "possible" : undefined;
}

function isPhrase(cell: string): boolean {
  return countWords(cell) > 1;
}

function isOverNumbers(name: string, below: Cells): boolean {
  return !/\d/.test(name) && nearlyAll(below, isNumber);
}

function isInOtherScript(name: string, below: Cells): boolean {
  return below.length > 1 && few(below, (cell) => scriptOf(cell) === scriptOf(name));
}

/** Whether the column is in alphabetical order, but for its first cell. */
function isOutOfOrder(first: string, below: Cells): boolean {
  const keys = [first, ...below.slice(0, MIN_SORTED_ROWS)].map((cell) => cell.toLowerCase().slice(0, 1));
  return keys.length > MIN_SORTED_ROWS && keys.slice(1).every((key, at) => key < keys[at] === (at === 0));
}
