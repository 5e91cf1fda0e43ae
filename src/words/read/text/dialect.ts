// Works out from a sample of its lines how a text is punctuated. Every test is of a share of the lines, never of their
// number, so that more lines of the same kind change nothing.
import { maxBy } from "../../../base/groups.ts";
import { namesColumns, readColumnName, soundsLikeTitle } from "../names.ts";
import { isNumber, isNumbering, isNumberOrMissing } from "../numbers.ts";
import {
  ARTICLE,
  COMMENT,
  countWords,
  isCapitalised,
  isSentence,
  RULE,
  SAMPLE_SIZE,
  sampleSkip,
  share,
  TOP_LINES,
} from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { type Delimited, parseDelimited } from "./delimited.ts";
import { isExampleOf, type Style, splitList, splitMarked, splitPair, splitPairs, trimLine } from "./typed.ts";

export type Dialect = { readonly doubt?: Note } & (
  | ({ readonly type: "delimited"; readonly columns?: readonly Role[] } & Delimited)
  | ({ readonly type: "typed" } & Style)
  | { readonly type: "prose" }
);

/** A sampled line is cut to this length. */
const MAX_SAMPLED = 2000;

/** Words that phrases are full of, and lists of separate words are not. */
const SMALL_WORD =
  /^(?:an?|the|of|in|on|at|to|for|with|and|or|is|be|it|no|not|up|off|out|as|my|your|you|i|de|du|la|le|les|el|en|et|y|un|une|der|die|das|und|zu|im|ist|sich)$/i;

/** The first lines that hold something, and as many from all over the rest. */
export function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf("\n", start);
    const line = text.slice(start, Math.min(end, start + MAX_SAMPLED));
    const content = trimLine(line);
    const isUseful = content !== "" && !COMMENT.test(line.trim()) && !RULE.test(content);
    const skip = isUseful ? sampleSkip(lines.push(line), text.length) : 0;
    start = text.indexOf("\n", end + skip) + 1 || text.length;
  }
  return lines;
}

/** `columns` are the roles that the user gave, which show that there are columns to find. */
export function findDialect(lines: readonly string[], columns?: readonly Role[]): Dialect {
  // The commonest file of all needs none of the work below.
  if (!lines.some((line) => /[\s,;:|=•—、，]/.test(line))) return { type: "typed" };
  const entries = lines.filter((line, at) => at >= TOP_LINES || !isAboveList(line));
  const body = entries.length > 0 ? entries : lines;
  const unmarked = body.flatMap((line) => splitMarked(trimLine(line)) ?? [line]);
  const numbers = body
    .slice(0, SAMPLE_SIZE)
    .flatMap((line) => /^\s*(\d+)\s+(?:\D*|[^\s\d]+(?:\s+\d+\s+[^\s\d]+)+\s*)$/.exec(line)?.[1] ?? []);
  const numbered = 2 * numbers.length > Math.min(body.length, SAMPLE_SIZE) && isNumbering(numbers.map(Number));
  const wanted = columns?.length ?? 0;
  // In this order, since `word 0,5` has a decimal comma and `ice cream,12` a phrase.
  const table =
    tableOf(lines, unmarked, "\t", wanted) ??
    tableOf(lines, unmarked, ";", wanted) ??
    tableOf(lines, unmarked, "|", wanted) ??
    (numbered && columns?.[0] !== "score" ? undefined : countsOf(unmarked, columns)) ??
    tableOf(lines, unmarked, ",", wanted) ??
    tableOf(lines, unmarked, ":", 0);
  if (table) return table;
  const items = body
    .flatMap((line) => splitMarked(trimLine(line), { numbered }) ?? [trimLine(line)])
    .flatMap(splitPairs);
  return { ...typedDialect(items, columns), ...(numbered && { numbered }) };
}

function isAboveList(line: string): boolean {
  const text = trimLine(line);
  const isTitle = soundsLikeTitle(text) && !/:.*,|[;,\t] ?\d+$/.test(text);
  return isTitle || namesColumns(text.split(" "));
}

function shapeOf(cells: readonly string[]): string {
  return cells.map((cell) => (isNumber(cell) ? "n" : "t")).join("");
}

function commonest(shapes: readonly string[]): string {
  const count = (shape: string): number => shapes.filter((other) => other === shape).length;
  return maxBy(new Set(shapes), (shape) => count(shape) + 1 / (2 + shape.length)) ?? "";
}

function cut(lines: readonly string[], separator: string): string[][] {
  const table = parseDelimited(`${lines.join("\n")}\n`, "", { separator });
  return Array.from({ length: table.size }, (_, row) => table.cells(row));
}

/** The dialect of a table with this separator, if the lines have a header, numbers or no space after separators. */
function tableOf(
  lines: readonly string[],
  body: readonly string[],
  separator: string,
  wanted: number,
): Dialect | undefined {
  if (!lines.some((line) => line.includes(separator))) return undefined;
  // In `To err is human; to forgive, divine;60` the separator has no space after it, so the one that does is punctuation.
  const unpunctuated = (line: string): string =>
    line
      .split(separator)
      .slice(1)
      .some((cell) => /^\d/.test(cell))
      ? line.replaceAll(new RegExp(`[${separator}](?= \\D)`, "g"), "")
      : line;
  const rows = cut(separator === "\t" ? body : body.map(unpunctuated), separator);
  const isWide = (cells: readonly string[]): boolean => cells.filter(Boolean).length > 1;
  const scored = rows.filter((cells) => isWide(cells) && /nt|tn/.test(shapeOf(cells.filter(Boolean))));
  const header = cut(lines.slice(0, TOP_LINES), separator).find(
    (cells) => namesColumns(cells) || isWordAndOthers(cells, rows),
  );
  if (header && separator !== ":" && (rows.length === 1 || share(rows, ({ length }) => length > 1) > 0.3))
    return { type: "delimited", separator };
  // The first number of `cat, dog, 1984, hen` or `Paris: 3 days` does not make a column.
  const shape = commonest(scored.map(shapeOf));
  if (scored.length > 0 && 2 * scored.length >= rows.length && !(rows.length === 1 && shape.length > 4)) {
    return { type: "delimited", separator, shape };
  }
  if (separator === ":" || share(rows, isWide) < 0.5) return undefined;
  const isPunctuation = (line: string): boolean => {
    const [head] = splitPair(trimLine(line)) ?? [];
    if (head !== undefined && !head.includes(separator)) return true;
    return wanted < 2 && line[line.indexOf(separator) + 1] === " " && !line.startsWith('"');
  };
  const cutLines = body.filter((line) => trimLine(line).includes(separator));
  const isLabelled = share(cutLines, (line) => /^[^:\t|]{1,30}: \S+([\t|] ?\S+){2}/.test(line)) > 0.5;
  if (isLabelled) return undefined;
  if (separator === "\t" || separator === "|" || share(cutLines, isPunctuation) < 0.5)
    return { type: "delimited", separator };
  // `owl, a night bird` has a space after the comma, but is no list of words.
  const defines = ([word, ...rest]: readonly string[]): boolean =>
    countWords(word) <= 2 &&
    rest.length > 0 &&
    (countWords(rest[0]) > countWords(word) + (rest.length === 1 && rows.length > 1 ? 0 : 1) ||
      (ARTICLE.test(rest[0]) && !ARTICLE.test(word)));
  const isPaired = share(cutLines, (line) => splitPair(trimLine(line))) >= 0.5;
  return !isPaired && share(rows, defines) > 0.6 && share(rows, ([word]) => countWords(word) === 1) > 0.5
    ? { type: "delimited", separator }
    : undefined;
}

/** Whether a row such as `word,colour` heads rows of the same width. */
function isWordAndOthers(cells: readonly string[], rows: readonly string[][]): boolean {
  const isWord = (cell: string): boolean =>
    /^\S+$/.test(cell) && readColumnName(cell)?.role === "word" && readColumnName(cell)?.rank === 0;
  return (
    cells.length > 1 &&
    rows.length > 1 &&
    cells.some(isWord) &&
    !cells.some(isNumber) &&
    share(rows, ({ length }) => length === cells.length) > 0.8
  );
}

/** The dialect of `word 500` or `500 word`, if most lines are like that. */
function countsOf(body: readonly string[], columns: readonly Role[] | undefined): Dialect | undefined {
  const rows = body.map((line) => line.trim().split(/ +/));
  const counted = rows.filter(
    (cells) =>
      /^(n+t+n*|t+n+)$/.test(shapeOf(cells)) &&
      !cells.some(
        (cell, at) =>
          /\d,[^\d]/.test(cell) || (/[,:;]$/.test(cell) && (isNumber(cell) || isNumber(cells[at + 1] ?? ""))),
      ),
  );
  if (
    columns
      ? columns.length < 2 || counted.length === 0 || (!columns.includes("score") && !columns.includes("skip"))
      : 2 * counted.length <= rows.length
  )
    return undefined;
  const shapes = counted.map(shapeOf);
  const isRegular = new Set(shapes).size === 1 && shapes[0].startsWith("nn");
  const shape = isRegular ? shapes[0] : commonest(shapes.map((each) => each.replace(/t+/, "t")));
  const areNames = share(counted, (cells) => isCapitalised(cells[0])) > 0.8 && !columns;
  if (!areNames) return { type: "delimited", separator: " ", shape };
  const isDoubtful =
    counted.length <
      0.9 * rows.filter((cells) => !isNumberOrMissing(cells.at(-1) ?? "") || counted.includes(cells)).length ||
    share(shapes, (each) => each.includes("tt")) > 0.25 ||
    rows.length === 1;
  if (isDoubtful) {
    const otherwise = { when: "If they are scores", columns: ["word", "score"] } as const;
    return { type: "typed", doubt: { message: "The numbers were read as part of the entries.", otherwise } };
  }
  const otherwise = { when: "If they are part of the entries", asIs: true };
  return {
    type: "delimited",
    separator: " ",
    shape,
    doubt: { message: "The numbers were read as scores.", otherwise },
  };
}

function typedDialect(items: readonly string[], columns: readonly Role[] | undefined): Dialect {
  const pairs = items.flatMap((item) => splitPair(item)?.slice(0, 2).join("\n") ?? []).map((pair) => pair.split("\n"));
  const shortPairs = pairs.filter(([head, tail]) => countWords(head) <= 5 || countWords(tail) <= 2);
  const below = hintsBelow(items);
  if (shortPairs.length > 0 && 2 * shortPairs.length >= items.length) return pairsDialect(shortPairs, columns);
  if (below) return { type: "typed", below };
  if (columns && columns.length > 1) return spacedDialect(columns);
  if (share(items, (item) => /^[A-ZÀ-Þ]{2,} +(?:[a-z[(<{]|[A-Z][a-z]* [a-z])/.test(item)) > 0.8) {
    return { type: "delimited", separator: " ", shape: "tt", columns: ["word", "hint"] };
  }
  const commas = share(items, (item) => /[,;]/.test(item) && splitList(item, { commas: true })) >= 0.5;
  if (commas) return { type: "typed", commas };
  if (!columns && isProse(items)) return { type: "prose" };
  return columns ? { type: "typed" } : phrasesDialect(items);
}

/** Cuts at spaces because the user named several columns, and the lines have no other separator. */
function spacedDialect(columns: readonly Role[]): Dialect {
  if (columns.every((role) => role === "word")) return { type: "typed", spaces: true, commas: true };
  return { type: "delimited", separator: " ", shape: "t".repeat(columns.length) };
}

function pairsDialect(pairs: readonly string[][], columns: readonly Role[] | undefined): Dialect {
  if (columns) return { type: "typed", pairs: true, labels: columns[0] === "skip" };
  const lists = pairs.map(([, tail]) => splitList(tail, { commas: true }));
  if (share(lists, Boolean) <= 0.6) return { type: "typed", pairs: true };
  // A spelling pattern such as `ai` or `-tion` is in each of its words.
  const isPattern = ([head]: readonly string[], at: number): boolean => {
    const pattern = new RegExp(
      head
        .toLowerCase()
        .replace(/^.* /, "")
        .replace(/[^\p{L}/]+/gu, ".*")
        .replaceAll("/", "|"),
    );
    return share(lists[at] ?? [], (word) => pattern.test(word.toLowerCase())) > 0.6;
  };
  if (share(pairs, isPattern) > 0.5) return { type: "typed", labels: true };
  if (share(pairs, ([head]) => soundsLikeTitle(head) || /day$/.test(head)) > 0.5)
    return { type: "typed", labels: true };
  if (share(pairs, ([head, tail]) => isCapitalised(head) && !isCapitalised(tail) && !ARTICLE.test(tail)) > 0.6) {
    const otherwise = { when: "If it is a word with its hint", columns: ["word", "hint"] } as const;
    return {
      type: "typed",
      labels: true,
      doubt: { message: "The start of each line was read as a label.", otherwise },
    };
  }
  const otherwise = { when: "If they are the words", columns: ["skip", "word"] } as const;
  return { type: "typed", pairs: true, doubt: { message: "The lists after the words were read as hints.", otherwise } };
}

function hintsBelow(items: readonly string[]): Style["below"] {
  const isShort = (item: string): boolean => countWords(item) <= 2 && !splitPair(item);
  const isHeader = (item: string, at: number): boolean =>
    at < 2 && isCapitalised(item) && Boolean(readColumnName(item));
  const heads = items.flatMap((item, at) =>
    isShort(item) && !isHeader(item, at) && at + 1 < Math.min(items.length, SAMPLE_SIZE) ? [at] : [],
  );
  if (share(heads, (at) => isExampleOf(items[at], items[at + 1])) > 0.3) return "examples";
  const isDefined = (at: number): boolean => countWords(items[at + 1]) >= 3 && !splitPair(items[at + 1]);
  const isLonger = (at: number): boolean =>
    countWords(items[at + 1]) > countWords(items[at]) && !splitPair(items[at + 1]);
  // A definition of two words is short too, but follows a shorter line.
  const words = heads.filter((at) => !(heads.includes(at - 1) && isLonger(at - 1)));
  const alternate =
    words.length > 1 &&
    words.length >= 0.4 * Math.min(items.filter((item, at) => !isHeader(item, at)).length, SAMPLE_SIZE);
  return alternate && share(words, isLonger) > 0.8 && share(words, isDefined) > 0.5 ? "definitions" : undefined;
}

/** Long lines in which sentences run on, or tell a story. A list of sayings has long lines too, but does neither. */
function isProse(lines: readonly string[]): boolean {
  const long = lines.filter((line) => countWords(line) >= 5);
  const size = (some: readonly string[]): number => some.join("").length;
  if (size(long) < 0.6 * size(lines) || (!lines.some(isSentence) && !lines.some((line) => /[.!?] /.test(line))))
    return false;
  const runsOn = (line: string): boolean => /\p{Ll}{2}[.!?]["”’»]? +["“«¿¡]?\p{Lu}/u.test(line);
  const continues = (line: string): boolean =>
    /^(?:(?:He|She|They|We|I|It|Then|But|And|So|Once) |\p{Ll}.*[.,!?]$)/u.test(line);
  return (
    share(long, runsOn) >= 0.1 || share(long, continues) >= 0.3 || share(long, (line) => countWords(line) > 20) > 0.5
  );
}

/** Lines with no separator but spaces: phrases, or several words to a line. */
function phrasesDialect(items: readonly string[]): Dialect {
  const keep = (message: string, otherwise: Note["otherwise"]): Dialect => ({
    type: "typed",
    doubt: { message, otherwise },
  });
  const rows = items.map((item) => item.split(/ +/));
  const words = rows.flat();
  const small = share(words, (word) => SMALL_WORD.test(word));
  const isBare = !items.some((item) => /[^\p{L}\p{M}'’ -]/u.test(item)) && share(items, isCapitalised) <= 0.5;
  const areRows =
    share(rows, ({ length }) => length >= 4) > 0.6 || (rows.length > 1 && rows.every(({ length }) => length === 3));
  const isLongLine = share(rows, ({ length }) => length >= 8) > 0.5;
  if (
    areRows &&
    (isLongLine
      ? !items.some((item) => /[,.!?]/.test(item)) && (small < 0.2 || isBare)
      : isBare && (small < 0.1 || small > 0.7))
  ) {
    const otherwise = { when: "If each line is one phrase", asIs: true };
    return { type: "typed", spaces: true, doubt: { message: "Each line was read as several words.", otherwise } };
  }
  const whole = "Each line was read as one entry.";
  if (share(items, isSentence) > 0.6) return keep(whole, { when: "If it is running text", prose: true });
  if (share(rows, ([, ...rest]) => rest.length > 2 && ARTICLE.test(rest.join(" "))) > 0.6)
    return keep(whole, { when: "If it is a word and then its hint", columns: ["word", "hint"] });
  const couldBeWords =
    share(items, (item) => /[,;]/.test(item)) > 0.5 ||
    (isBare && small < 0.1 && rows.every(({ length }) => length > 1));
  return couldBeWords
    ? keep(whole, { when: "If it holds several words", columns: ["word", "word"] })
    : { type: "typed" };
}
