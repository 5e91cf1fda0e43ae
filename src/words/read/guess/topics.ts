// In a typed list, a title such as `Topic: Space` is cut like a word and its hint, and then looks like a header too.
import { namesColumns, namesTopic, readColumnName } from "../names.ts";
import { countWords, isCapitalised, isTitleCase, startsWithCapital, TOP_LINES } from "../patterns.ts";
import { atLeastHalf, few, hardlyAny, most } from "../shares.ts";
import type { Table } from "../table.ts";
import type { Sampled } from "./rows.ts";

export interface Topics {
  /** The rows that are titles. */
  readonly sure: readonly number[];
  /** The row that could also be an entry. */
  readonly possible?: number;
}

/** The titles among the pairs at the top, and the later rows that have the same label. */
export function findTopics(table: Table, sample: readonly Sampled[]): Topics {
  const labels = new Set<string>();
  let possible: number | undefined;
  for (const [at, { row, cells }] of sample.slice(0, Math.min(TOP_LINES, sample.length - 1)).entries()) {
    if (table.kind(row) !== "plain" || sample[at + 1].cells[0] === cells[0]) break;
    // Other lines of a title may stand above it.
    if (cells.length !== 2 && startsWithCapital(cells[0])) continue;
    const certainty = judge(cells, sample.slice(at + 1));
    if (certainty === "possible") possible = row;
    if (certainty !== "sure") break;
    labels.add(cells[0]);
  }
  const sure: number[] = [];
  for (let row = 0; row < table.size && labels.size > 0; row++) {
    if (table.width(row) === 2 && labels.has(table.cell(row, 0))) sure.push(row);
  }
  return { sure, possible };
}

function judge(cells: readonly string[], below: readonly Sampled[]): "sure" | "possible" | undefined {
  const [label, value] = cells;
  if (cells.length !== 2 || cells.some((cell) => readColumnName(cell)?.role === "hint")) return undefined;
  const [words, hints] = [0, 1].map((column) => below.flatMap((each) => each.cells[column] ?? []));
  if (namesTopic(label)) {
    if (!startsWithCapital(label)) {
      return most(hints, (hint) => countWords(hint) > countWords(value)) ? "possible" : undefined;
    }
    // `Theme: the idea of a story` can open a glossary.
    const isDefined = countWords(value) >= 3 && !isTitleCase(value) && atLeastHalf(words, startsWithCapital);
    return isDefined ? "possible" : "sure";
  }
  if (namesColumns(cells) || !cells.every(isCapitalised) || !few([...words, ...hints], startsWithCapital)) {
    return undefined;
  }
  if (cells.some(readColumnName)) return "sure";
  return hardlyAny(words, startsWithCapital) ? "possible" : undefined;
}
