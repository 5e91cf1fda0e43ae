// JSON, JSON Lines, and the arrays and objects of a program's source. A row's "line" is its place among the rows.
import { WordwrightError } from "../../../base/errors.ts";
import { readColumnName } from "../names.ts";
import { isNumber } from "../numbers.ts";
import { countWords } from "../patterns.ts";
import type { Parsed } from "../reading.ts";
import { most, SAMPLE_SIZE } from "../shares.ts";
import { type Row, Table } from "../table.ts";

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
type JsonObject = { [key: string]: Json };
type Unnumbered = Omit<Row, "line">;

const MAX_DEPTH = 20;
/** An object with more keys than this holds words in them, not the names of fields. */
const MAX_KEYS = 50;
/** Most words have no more definitions than this. A longer array is a list of phrases. */
const MAX_MEANINGS = 10;
const COMMENT = /```.*|\/\/.*|#.*|\/\*[\s\S]*?(?:\*\/|$)/;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`\n]*`/;
/** A round bracket counts only before a string, as in `listOf("owl")`. */
const BRACKET_OR_BARE_WORD = /[[\]{}),:]|\((?=\s*["'])|[^\s[\]{}(),:"'][^\n[\]{}(),:"]*/;
const TOKEN = new RegExp([COMMENT, STRING, BRACKET_OR_BARE_WORD].map(({ source }) => source).join("|"), "g");

export function parseJson(source: string, name: string): Parsed {
  let values: Json[];
  try {
    values = parseValues(source);
  } catch (cause) {
    throw new WordwrightError("unreadable", `${name} starts like JSON, but is not valid. Is it cut short?`, { cause });
  }
  const filled = values.filter((value) => !Array.isArray(value) || value.length > 0);
  const rows = rowsOf(filled.length === 1 ? filled[0] : filled.every(isLongList) ? filled.flat() : filled, 0);
  const isList = rows.every(({ cells, kind }) => cells.length <= 1 || kind === "aside" || kind === "comment");
  const pairs = rows.slice(0, SAMPLE_SIZE).filter(({ kind }) => !kind);
  const isDictionary =
    isObject(filled[0]) &&
    !rows.some(({ kind }) => kind === "header") &&
    most(pairs, ({ cells }) => cells.length === 2 && !cells.some(isNumber) && !/^(true|false)$/.test(cells[1]));
  const table = Table.of(
    rows.map((row, at) => ({ ...row, line: at + 1 })),
    name,
  );
  return { table, columns: isList ? ["word"] : isDictionary ? ["word", "hint"] : undefined, isData: true };
}

function parseValues(source: string): Json[] {
  try {
    return [JSON.parse(source)];
  } catch {
    return JSON.parse(toStrictJson(source));
  }
}

/** A JSON array of the source's outermost arrays and objects, whatever their quotes, comments and trailing commas. */
function toStrictJson(source: string): string {
  const values: string[][] = [];
  /** Each open bracket, and where it stands. A brace stands as `[` until a colon shows it to be an object's. */
  const open: { readonly bracket: string; readonly at: number }[] = [];
  let tokens: string[] = [];
  for (const [token] of source.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (/^[[{(]$/.test(token)) open.push({ bracket: token, at: tokens.push("[") - 1 });
    else if (!inner || /^(```|\/[/*]|#)/.test(token) || (token === ")" && inner.bracket !== "(")) continue;
    else if (/^[\]})]$/.test(token)) {
      if (tokens.at(-1) === ",") tokens.pop();
      tokens.push(tokens[inner.at] === "[" ? "]" : "}");
      open.pop();
      if (open.length === 0) {
        values.push(tokens);
        tokens = [];
      }
    } else {
      if (token === ":") tokens[inner.at] = "{";
      tokens.push(token);
    }
  }
  if (open.length > 0) throw new SyntaxError("A bracket is not closed.");
  // Beside its strings, a program has other brackets, such as those of `words[0]`.
  const quoted = values.filter((value) => value.some((token) => /^["'`]/.test(token)));
  return `[${(quoted.length > 0 ? quoted : values).map((value) => value.map(toStrictToken).join("")).join()}]`;
}

function toStrictToken(token: string): string {
  if (/^["[\]{},:]/.test(token)) return token;
  if (!/^['`]/.test(token)) return JSON.stringify(token.trim());
  return `"${token.slice(1, -1).replace(/\\'|\\.|"/g, (piece) => ({ "\\'": "'", '"': '\\"' })[piece] ?? piece)}"`;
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
  // Nothing has so many columns, so these are several lists.
  if (most(value, (item) => Array.isArray(item) && item.length > MAX_KEYS && isLongList(item))) {
    return rowsOf(value.flat(), depth + 1);
  }
  if (!most(value, isObject))
    return value.map((item) => ({ cells: Array.isArray(item) ? item.map((cell) => textOf(cell)) : [textOf(item)] }));
  const records = value.map((item) => (isObject(item) ? item : { word: item }));
  const isWrapper = (record: JsonObject): boolean =>
    holdsWords(record) || most(Object.values(record), (each) => isObject(each) && holdsWords(each));
  if (records.every(isWrapper)) return records.flatMap((record) => rowsOf(record, depth + 1));
  // Objects that only wrap a list, or hold one key each, are the pieces of one object.
  const pieces = records.flatMap((record) => Object.entries(record));
  const whole = Object.fromEntries(pieces);
  const arePieces = Object.keys(whole).length === pieces.length && !pieces.some(([, each]) => isScalar(each));
  return arePieces ? rowsOf(whole, depth + 1) : rowsOfRecords(records);
}

const namesList = (key: string): boolean => readColumnName(key)?.role === "word" || /^(?:list|items|cards)$/i.test(key);

/** Whether an object is a wrapper such as `{"title": "Week 1", "words": [...]}`. */
function holdsWords(object: JsonObject): boolean {
  return Object.entries(object).some(([key, value]) => !isScalar(value) && namesList(key));
}

function rowsOfRecords(records: readonly JsonObject[]): Unnumbered[] {
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  // Objects such as `{"owl": "a bird"}`, whose keys are the words.
  if (
    keys.size > MAX_KEYS ||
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

/** Whether the objects have the same few keys, as the rows of a table do. */
function areRecords(values: readonly Json[]): values is JsonObject[] {
  if (!values.every(isObject) || values.some(holdsWords)) return false;
  const keysOf = (object: JsonObject): string[] => Object.keys(object).slice(0, MAX_KEYS);
  const areAlike = values.length > 1 && values.every((object) => `${keysOf(object)}` === `${keysOf(values[0])}`);
  return areAlike || values.every((object) => keysOf(object).some(readColumnName));
}

function rowsOfObject(object: JsonObject, depth: number): Unnumbered[] {
  const entries = Object.entries(object);
  const values = Object.values(object);
  if (areRecords(values)) {
    const key = Object.keys(values[0] ?? {}).some((name) => readColumnName(name)?.role === "word") ? "id" : "word";
    return rowsOfRecords(values.map((record, at) => ({ [key]: entries[at][0], ...record })));
  }
  const nested = entries.filter(([, value]) => !isScalar(value));
  const isDefinition = ([, value]: [string, Json]): boolean =>
    Array.isArray(value) && value.length <= MAX_MEANINGS && isScalar(value[0]) && countWords(textOf(value[0])) >= 3;
  // A file has a few groups of many words, while a dictionary has many words with a few meanings each.
  const areMeanings = most(nested, ([, value]) => Array.isArray(value) && 2 * value.length < nested.length);
  const isWrapper = nested.length > 0 && (entries.length < MAX_KEYS || most(values, (value) => !isScalar(value)));
  if (!isWrapper || (!holdsWords(object) && (areMeanings || most(nested, isDefinition)))) {
    return entries.map(([key, value]) => ({ cells: [key, textOf(value)] }));
  }
  // The lists are the largest value and those named for words or shaped like it. The rest describes the file.
  const sizeOf = (value: Json): number => (isScalar(value) ? 0 : Object.keys(value as object).length);
  const named = nested.filter(([key]) => namesList(key));
  const [, main] = (named.length > 0 ? named : nested).reduce((a, b) => (sizeOf(b[1]) > sizeOf(a[1]) ? b : a));
  const isList = (key: string, value: Json): boolean =>
    value === main ||
    (!isScalar(value) &&
      Array.isArray(value) === Array.isArray(main) &&
      !/^(tags|meta|info|authors?|sources?)/i.test(key));
  return entries.flatMap(([key, value]): Unnumbered[] =>
    isList(key, value)
      ? [
          { cells: [key], kind: nested.length > 1 && named.length === 0 ? "heading" : "comment" },
          ...rowsOf(value, depth + 1),
        ]
      : [{ cells: [key, textOf(value)], kind: isScalar(value) ? "comment" : "aside" }],
  );
}
