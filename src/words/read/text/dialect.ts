// Works out from a sample of its lines how a text is punctuated: as a table (tables.ts), or as people type (style.ts).
import { namesColumns, soundsLikeTitle } from "../names.ts";
import { isNumbering } from "../numbers.ts";
import { COMMA, COMMENT, RULE, TOP_LINES } from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { most, SAMPLE_SIZE, sampleSkip } from "../shares.ts";
import type { Delimited } from "./delimited.ts";
import { findStyle } from "./style.ts";
import { findCounts, findTable, findTableInOtherScript } from "./tables.ts";
import { type Style, splitMarked, splitPairs, trimLine } from "./typed.ts";

type Dialect = { readonly doubt?: Note } & (
  | ({ readonly type: "delimited" } & Delimited)
  | { readonly type: "typed"; readonly style: Style }
  | { readonly type: "prose" }
);

/** A sampled line is cut to this length. */
const MAX_SAMPLED = 2000;

/** `1 owl`, or `1 owl 3 pig` in columns. */
const BARE_NUMBER = /^\s*(\d+)\s+(?:\D*|[^\s\d]+(?:\s+\d+\s+[^\s\d]+)+\s*)$/;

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
  if (!most(lines, (line) => /[-/]/.test(line)) && !lines.some((line) => /[\s:|=•—]/.test(line) || COMMA.test(line))) {
    return { type: "typed", style: {} };
  }
  const entries = lines.filter((line, at) => at >= TOP_LINES || !isAboveList(line));
  const body = entries.length > 0 ? entries : lines;
  const numbered = isNumbered(body.slice(0, SAMPLE_SIZE));
  const sample = { lines, body: body.flatMap((line) => splitMarked(trimLine(line)) ?? [line]), columns };
  // In this order, since `word 0,5` has a decimal comma and `ice cream,12` a phrase.
  const table =
    findTable(sample, "\t") ??
    findTable(sample, ";") ??
    findTable(sample, "|") ??
    (numbered && columns?.[0] !== "score" ? undefined : findCounts(sample)) ??
    findTable(sample, ",") ??
    findTable(sample, ":") ??
    findTableInOtherScript(sample);
  if (table) return "separator" in table ? { type: "delimited", ...table } : { type: "typed", style: {}, ...table };
  const items = body.flatMap((line) => splitMarked(trimLine(line), { numbered }) ?? [trimLine(line)]);
  const found = findStyle(items.flatMap(splitPairs), columns);
  if (found === "prose") return { type: "prose" };
  if (found === "cut at spaces") return { type: "delimited", separator: " ", shape: "t".repeat(columns?.length ?? 0) };
  return { type: "typed", style: { ...found.style, ...(numbered && { numbered }) }, doubt: found.doubt };
}

function isAboveList(line: string): boolean {
  const text = trimLine(line);
  const holdsEntries = /:.*,|[;,\t] ?\d+$/.test(text);
  return (soundsLikeTitle(text) && !holdsEntries) || namesColumns(text.split(" "));
}

function isNumbered(lines: readonly string[]): boolean {
  const numbers = lines.map((line) => BARE_NUMBER.exec(line)?.[1]);
  return most(numbers, Boolean) && isNumbering(numbers.filter(Boolean).map(Number));
}
