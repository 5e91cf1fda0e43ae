// JSON, JSON Lines, and the arrays and objects of a program's source. A row's "line" is its place among the rows.
import { WordwrightError } from "../../../base/errors.ts";
import { readColumnName } from "../names.ts";
import { isNumber } from "../numbers.ts";
import { countWords, SAMPLE_SIZE, share } from "../patterns.ts";
import type { Parsed } from "../reading.ts";
import { type Row, Table } from "../table.ts";

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
type JsonObject = { [key: string]: Json };
type Unnumbered = Omit<Row, "line">;

const MAX_DEPTH = 20;
const TOKEN =
  /```.*|\/\/.*|#.*|\/\*[\s\S]*?\*\/|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[[\]{},:]|[^\s[\]{},:"'][^\n[\]{},:"]*/g;

export function parseJson(source: string, name: string): Parsed {
  let values: Json[];
  try {
    values = JSON.parse(isStrictJson(source) ? `[${source}]` : toStrictJson(source));
  } catch (cause) {
    throw new WordwrightError("unreadable", `${name} starts like JSON, but is not valid. Is it cut short?`, { cause });
  }
  const filled = values.filter((value) => !Array.isArray(value) || value.length > 0);
  const rows = rowsOf(filled.length === 1 ? filled[0] : filled.every(isLongList) ? filled.flat() : filled, 0);
  const isList = rows.every(({ cells, kind }) => cells.length <= 1 || kind === "aside");
  const pairs = rows.slice(0, SAMPLE_SIZE).filter(({ kind }) => !kind);
  const isDictionary =
    isObject(filled[0]) &&
    !rows.some(({ kind }) => kind === "header") &&
    share(pairs, ({ cells }) => cells.length === 2 && !cells.some(isNumber) && !/^(true|false)$/.test(cells[1])) > 0.5;
  const table = Table.of(
    rows.map((row, at) => ({ ...row, line: at + 1 })),
    name,
  );
  return { table, columns: isList ? ["word"] : isDictionary ? ["word", "hint"] : undefined, isData: true };
}

function isStrictJson(source: string): boolean {
  try {
    return JSON.parse(source) !== undefined;
  } catch {
    return false;
  }
}

/** A JSON array of the source's outermost arrays and objects, whatever their quotes, comments and trailing commas. */
function toStrictJson(source: string): string {
  const tokens: string[] = ["["];
  /** Where each open bracket stands. A brace stands as `[` until a colon shows it to be an object's, and not a set's. */
  const open: number[] = [];
  const close = (bracket: string): void => void tokens.splice(tokens.at(-1) === "," ? -1 : tokens.length, 1, bracket);
  for (const [token] of source.matchAll(TOKEN)) {
    if (token === "[" || token === "{") open.push(tokens.push("[") - 1);
    else if (open.length === 0 || /^(```|\/[/*]|#)/.test(token)) continue;
    else if (token === "]" || token === "}") {
      close(tokens[open.pop() ?? 0] === "[" ? "]" : "}");
      if (open.length === 0) tokens.push(",");
    } else if (token === ":") {
      tokens[open[open.length - 1]] = "{";
      tokens.push(":");
    } else if (/^[",]/.test(token)) tokens.push(token);
    else if (token.startsWith("'"))
      tokens.push(
        `"${token.slice(1, -1).replace(/\\'|\\.|"/g, (piece) => ({ "\\'": "'", '"': '\\"' })[piece] ?? piece)}"`,
      );
    else tokens.push(JSON.stringify(token.trim()));
  }
  close("]");
  return tokens.join("");
}

const isObject = (value: Json): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isScalar = (value: Json): boolean => typeof value !== "object" || value === null;
const isLongList = (value: Json): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");

/** A value as one cell. */
function textOf(value: Json | undefined, depth = 0): string {
  if (value === null || value === undefined || depth > MAX_DEPTH) return "";
  if (typeof value !== "object") return String(value);
  return Object.values(value)
    .map((each) => textOf(each, depth + 1))
    .filter(Boolean)
    .join(", ");
}

function rowsOf(value: Json, depth: number): Unnumbered[] {
  if (isScalar(value) || depth > MAX_DEPTH) return [{ cells: [textOf(value)] }];
  if (!Array.isArray(value)) return rowsOfObject(value as JsonObject, depth);
  if (share(value, isObject) <= 0.5)
    return value.map((item) => ({ cells: Array.isArray(item) ? item.map((cell) => textOf(cell)) : [textOf(item)] }));
  const records = value.map((item) => (isObject(item) ? item : { word: item }));
  return records.every(holdsWords) ? records.flatMap((record) => rowsOf(record, depth + 1)) : rowsOfRecords(records);
}

/** Whether an object is a wrapper such as `{"title": "Week 1", "words": [...]}`. */
function holdsWords(object: JsonObject): boolean {
  return Object.entries(object).some(([key, value]) => !isScalar(value) && readColumnName(key)?.role === "word");
}

function rowsOfRecords(records: readonly JsonObject[]): Unnumbered[] {
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  // Objects such as `{"owl": "a bird"}`, whose keys are the words.
  if (
    keys.size > 50 ||
    (keys.size === records.length && keys.size > 1 && records.every((record) => Object.keys(record).length === 1))
  ) {
    return records.flatMap((record) => Object.entries(record).map(([key, value]) => ({ cells: [key, textOf(value)] })));
  }
  const names = [...keys];
  return [
    { cells: names, kind: "header" },
    ...records.map((record) => ({
      cells: names.map((key) => (Object.hasOwn(record, key) ? textOf(record[key]) : "")),
    })),
  ];
}

function rowsOfObject(object: JsonObject, depth: number): Unnumbered[] {
  const entries = Object.entries(object);
  const nested = entries.filter(([, value]) => !isScalar(value));
  const isRecord = (value: Json): boolean =>
    isObject(value) &&
    !holdsWords(value) &&
    Object.keys(value)
      .slice(0, 20)
      .some((key) => readColumnName(key));
  if (nested.length === entries.length && nested.every(([, value]) => isRecord(value))) {
    const isNamed = (record: JsonObject): boolean =>
      Object.keys(record).some((key) => readColumnName(key)?.role === "word");
    return rowsOfRecords(
      nested.map(([key, value]) => ({ [isNamed(value as JsonObject) ? "id" : "word"]: key, ...(value as JsonObject) })),
    );
  }
  const isDefinition = ([, value]: [string, Json]): boolean =>
    Array.isArray(value) &&
    value.length < 30 &&
    countWords(textOf(value[0])) >= 3 &&
    (isScalar(value[0]) || entries.length > 3);
  const isWrapper = nested.length > 0 && (entries.length < 20 || nested.length > entries.length / 2);
  if (!isWrapper || (!holdsWords(object) && share(nested, isDefinition) > 0.5))
    return entries.map(([key, value]) => ({ cells: [key, textOf(value)] }));
  // The lists are the largest value and those named for words or shaped like it. The rest describes the file.
  const sizeOf = (value: Json): number => (isScalar(value) ? 0 : Object.keys(value as object).length);
  const named = nested.filter(([key]) => readColumnName(key)?.role === "word");
  const [, main] = (named.length > 0 ? named : nested).reduce((a, b) => (sizeOf(b[1]) > sizeOf(a[1]) ? b : a));
  const isList = (key: string, value: Json): boolean =>
    value === main ||
    (!isScalar(value) &&
      Array.isArray(value) === Array.isArray(main) &&
      !/^(tags|meta|info|authors?|sources?)/i.test(key));
  return entries.flatMap(([key, value]): Unnumbered[] =>
    isList(key, value)
      ? [{ cells: [key], kind: entries.length > 1 ? "heading" : "comment" }, ...rowsOf(value, depth + 1)]
      : [{ cells: [key, textOf(value)], kind: "aside" }],
  );
}
