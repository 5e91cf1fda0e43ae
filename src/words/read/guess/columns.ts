// Guesses each column's role from its name, or else from what it holds.
import { readColumnName } from "../names.ts";
import { isNumber, isNumbering, isNumberOrMissing, numberReader } from "../numbers.ts";
import { ARTICLE, countWords, isCapitalised, MARKER, PART_OF_SPEECH, SAMPLE_SIZE, share } from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { wordsInCell } from "./lists-in-cells.ts";

/** A `label` is text about a word that is no clue to it: a part of speech, a level, a date, an address. */
type Content = "empty" | "numbering" | "number" | "label" | "text";

export interface Column {
  readonly at: number;
  readonly name: string;
  /** The sampled cells that are not empty. */
  readonly cells: readonly string[];
  readonly content: Content;
}

const LABEL = new RegExp(
  `^(?:\\(?${PART_OF_SPEECH}\\.?\\)?|[abc][12]|true|false|yes|no|[^a-z\\u00c0-\\u1fff\\u3040-\\ud7ff]+|[a-z]|\\d+[-./]\\d+[-./]\\d+.*|\\d+ \\S+ \\d{4}|\\S+ \\d+,? \\d{4}|(?:week|unit|lesson|list|day) ?\\d+|https?:.*|/[^/]+/)$`,
  "i",
);

export function describeColumns(header: readonly string[], rows: readonly (readonly string[])[]): Column[] {
  const width = Math.max(header.length, ...rows.map(({ length }) => length));
  // R and pandas give the column of row numbers no name, and R no cell either.
  const unnamed =
    header.length === width - 1 && share(rows, (cells) => cells.length === width && isNumber(cells[0])) > 0.9;
  return Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row[at]).filter(Boolean);
    const content = contentOf(cells);
    const name = header[at - Number(unnamed && header.length > 0)] ?? "";
    return { at, name, cells: content === "text" ? cells.map((cell) => cell.replace(MARKER, "")) : cells, content };
  });
}

function contentOf(cells: readonly string[]): Content {
  if (cells.length === 0) return "empty";
  if (share(cells, (cell) => /^\(?\d+[.)]$|^#\d+$/.test(cell)) > 0.5) return "numbering";
  if (cells.some(isNumber) && share(cells, isNumberOrMissing) >= 0.5) {
    const read = numberReader(cells);
    return isNumbering(cells.slice(0, SAMPLE_SIZE / 2).flatMap((cell) => read(cell) ?? [])) ? "numbering" : "number";
  }
  return share(cells, (cell) => LABEL.test(cell)) > 0.8 ? "label" : "text";
}

export interface ColumnGuess {
  readonly roles: Role[];
  readonly doubt?: Note;
}

export function guessRoles(columns: readonly Column[], lang: string): ColumnGuess {
  const roles: Role[] = columns.map(() => "skip");
  const words = namedWords(columns, lang) ?? wordsByContent(columns);
  for (const { at } of words.columns) roles[at] = "word";
  const others = columns.filter(({ at }) => roles[at] !== "word");
  const areLists =
    words.columns.some(({ cells }) => share(cells, wordsInCell) > 0.6) && namedFor("hint", others).length === 0;
  for (const { at } of areLists ? [] : findHints(others, words.columns)) roles[at] = "hint";
  const score = findScore(others, words.columns);
  if (score) roles[score.at] = "score";
  if (!words.doubt) return { roles };
  const { message, when, changes } = words.doubt;
  const otherColumns = roles.map((role, at) => changes.get(at) ?? role);
  return { roles, doubt: { message, otherwise: { when, columns: otherColumns } } };
}

interface WordColumns {
  readonly columns: readonly Column[];
  /** The other plausible reading, as the roles that would differ. */
  readonly doubt?: { readonly message: string; readonly when: string; readonly changes: ReadonlyMap<number, Role> };
}

function giving(role: Role, columns: readonly Column[]): [number, Role][] {
  return columns.map(({ at }) => [at, role]);
}

/** The columns whose names claim the role best. */
function namedFor(role: Role, columns: readonly Column[]): Column[] {
  const ranks = columns.map(({ name }) => {
    const known = readColumnName(name);
    return known?.role === role ? known.rank : Infinity;
  });
  return columns.filter((_, at) => ranks[at] < Infinity && ranks[at] === Math.min(...ranks));
}

function namedWords(columns: readonly Column[], lang: string): WordColumns | undefined {
  const named = namedFor(
    "word",
    columns.filter(({ content }) => content !== "number" && content !== "numbering"),
  );
  if (named.length === 0) return undefined;
  const langOf = ({ name }: Column): string | undefined => readColumnName(name.replace(/\bwords?\b|[()]/gi, ""))?.lang;
  const languages = named.filter(langOf);
  // `Word 1` and `Word 2` both hold words. A lone `Spanish` beside an unknown name says less than the contents do.
  if (languages.length < 2)
    return { columns: named.filter(({ name }) => readColumnName(name)?.rank === 0 || name === named[0].name) };
  const chosen = languages.find((column) => langOf(column) === lang.split("-")[0]);
  const [word, other] = chosen ? [chosen, ...languages.filter((column) => column !== chosen)] : languages;
  if (chosen && lang !== "en") return { columns: [chosen] };
  const changes = new Map([...giving("hint", [word]), ...giving("word", [other])]);
  return {
    columns: [word],
    doubt: { message: `The words were taken from the column "${word.name}".`, when: `For "${other.name}"`, changes },
  };
}

/** The median number of words in a cell. */
const usualWords = ({ cells }: Column): number => cells.map(countWords).sort((a, b) => a - b)[cells.length >> 1];
const isShort = ({ cells }: Column): boolean => share(cells, (cell) => countWords(cell) === 1) >= 0.6;
const distinct = ({ cells }: Column): number => new Set(cells).size;

/** Whether a column of text only sorts the words into groups, as `bird` does beside `owl` and `hen`. */
function isCategory(column: Column, others: readonly Column[]): boolean {
  return others.some(
    (other) =>
      other.cells.length >= column.cells.length &&
      2 * distinct(column) <= distinct(other) &&
      (distinct(column) < column.cells.length || (column.at < other.at && column.cells.length < other.cells.length)),
  );
}

/** Whether two columns differ as two languages do: in articles, capitals, accents or script. */
function differ(first: Column, second: Column): boolean {
  const gap = (test: (cell: string) => boolean): number =>
    Math.abs(share(first.cells, test) - share(second.cells, test));
  return (
    gap((cell) => ARTICLE.test(cell)) > 0.3 ||
    gap(isCapitalised) > 0.5 ||
    gap((cell) => /[\u00c0-\u1fff\u3040-\ud7ff]/.test(cell)) > 0.15
  );
}

function wordsByContent(columns: readonly Column[]): WordColumns {
  const unnamed = columns.filter(({ name }) => !readColumnName(name) || /\d$|day$/i.test(name));
  const texts = unnamed.filter(({ content }) => content === "text");
  const candidates = texts.filter((column) => !isCategory(column, texts));
  if (candidates.length === 0) return { columns: unnamed.filter(({ content }) => content === "label").slice(0, 1) };
  const [first, second] = candidates;
  if (!second) return { columns: [first] };
  if (candidates.length === 2 && share(second.cells, wordsInCell) > 0.6 && share(first.cells, wordsInCell) < 0.5)
    return groupsOrHints(first, second);
  const isClue = (column: Column, word: Column): boolean =>
    usualWords(column) >= 3 && usualWords(column) > usualWords(word) + 1;
  const answer = candidates.find(
    (column) => usualWords(column) <= 2 && column.cells.length > 0.7 * first.cells.length && isClue(first, column),
  );
  if (answer) return { columns: [answer] };
  // A table can hold its words and hints twice over, side by side.
  const short = candidates.filter(isShort);
  const paired = short.length > 1 && candidates.every((column, at) => isShort(column) === (at % 2 === 0));
  if (paired && candidates.length % 2 === 0) return { columns: short };
  const isLonger = usualWords(second) > usualWords(first) || differ(first, second);
  if (!isShort(second) && (candidates.length > 2 ? usualWords(second) > 2 : isLonger)) return { columns: [first] };
  const rest = candidates.slice(1).filter((column) => usualWords(column) < 2.5);
  const hasScores = columns.some(({ content }) => content === "number");
  const isGrid = rest.length === candidates.length - 1 && !hasScores;
  if (isGrid && candidates.length > 2 && !differ(first, second)) return { columns: candidates };
  if (
    isGrid &&
    isShort(first) &&
    (candidates.length > 2 || (!differ(first, second) && (!first.name || /\d$|day$|s$/i.test(first.name))))
  ) {
    const doubt = {
      message: "Every column was read as words.",
      when: "If only the first holds words",
      changes: new Map(giving("hint", rest)),
    };
    return { columns: candidates, doubt };
  }
  if (hasScores) return { columns: [first] };
  const doubt = {
    message: `Column ${second.at + 1} was read as hints.`,
    when: "If it holds more words",
    changes: new Map(giving("word", rest)),
  };
  return { columns: [first], doubt };
}

/** `Animals` beside `cat, dog, hen` names a group, while `happy` beside `glad, merry` is a word with its hint. */
function groupsOrHints(heads: Column, lists: Column): WordColumns {
  if (
    share(heads.cells, isCapitalised) > 0.6 &&
    share(lists.cells, isCapitalised) < 0.4 &&
    !differ(lists, { ...heads, cells: heads.cells.map((cell) => cell.toLowerCase()) })
  ) {
    const changes = new Map([...giving("word", [heads]), ...giving("hint", [lists])]);
    const doubt = { message: `Column ${heads.at + 1} was read as labels.`, when: "If it holds the words", changes };
    return { columns: [lists], doubt };
  }
  const changes = new Map([...giving("skip", [heads]), ...giving("word", [lists])]);
  return {
    columns: [heads],
    doubt: { message: `Column ${lists.at + 1} was read as hints.`, when: "If it holds the words", changes },
  };
}

function findHints(others: readonly Column[], words: readonly Column[]): Column[] {
  const named = namedFor("hint", others);
  if (named.length > 0) return words.length > 1 ? named : named.slice(0, 1);
  const texts = others.filter(({ content, name }) => content === "text" && readColumnName(name)?.role !== "skip");
  const candidates = texts.filter((column) => !isCategory(column, words) || usualWords(column) >= 3);
  if (words.length > 1) return candidates;
  const hasScores = others.some(({ content }) => content === "number");
  const wordy = candidates.find((column) => !isShort(column));
  const translation = candidates.find(({ name }) => readColumnName(name)?.lang ?? (!hasScores && !words[0]?.name));
  const sole =
    candidates.length === 1 && !hasScores && !readColumnName(words[0]?.name ?? "") ? candidates[0] : undefined;
  const hint =
    translation && !translation.name && wordy
      ? [translation, wordy].sort((a, b) => a.at - b.at)[0]
      : (translation ?? wordy ?? sole);
  return hint ? [hint] : [];
}

function findScore(others: readonly Column[], words: readonly Column[]): Column | undefined {
  const numbers = others.filter(({ content }) => content === "number" || content === "numbering");
  const [named] = namedFor("score", numbers);
  if (named) return named;
  const unnamed = numbers.filter(({ name }) => !readColumnName(name) && !/year/i.test(name));
  // Rising numbers before the word count the rows. After it they may be scores, as in `cat;1` and `dog;2`.
  return (
    unnamed.find(({ content }) => content === "number") ??
    unnamed.find(({ at, name }) => words.length === 1 && at > words[0].at && !name)
  );
}
