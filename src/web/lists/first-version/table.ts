// Tables: lists whose rows have a header or a column of numbers. The job is to say which column is the word.

import { share } from "../../../words/read/shares.ts";
import { type Cells, rejoinPhrases, splitCells } from "./cells.ts";
import { isNumber, numberReader } from "./numbers.ts";
import type { Layout, Piece, Row } from "./rows.ts";
import { TOP_ROWS } from "./titles.ts";

const WORD_COLUMN =
  /^(words?|terms?|entry|entries|lemma|headword|token|ngram|answer|spelling|vocab(ulary)?|mots?|wort|palabra|sana|kelime|λέξη|слово)$/i;
const SCORE_COLUMN = /score|freq|fréq|frec|count|occur|weight|zipf|points|anzahl|häufig/i;
const DEFINITION_COLUMN = /defin|défin|meaning|hint|clue|descri|translat|gloss|sentence|bedeutung/i;

interface Columns {
  readonly count: number;
  readonly word: number;
  /** -1 where there is none, as for `definition`. */
  readonly score: number;
  readonly definition: number;
}

const trimmed = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim());

/** Whether the row names columns, under any separator. */
export function namesColumns({ text }: Row): boolean {
  const cells = text.split(/[\t;,|]/).map((cell) => cell.replaceAll('"', "").trim());
  return isHeader(cells) || isHeader(text.split(" "));
}

function isHeader(cells: readonly string[]): boolean {
  const word = cells.findIndex((cell) => WORD_COLUMN.test(cell));
  const named = (cell: string): boolean =>
    cell.length < 20 && (SCORE_COLUMN.test(cell) || DEFINITION_COLUMN.test(cell));
  return word >= 0 && !cells.some(isNumber) && cells.length < 30 && cells.some(named);
}

/** The layout of a table with this separator, if `sample` looks like one. `top` may hold its header. */
export function tableLayout(top: readonly Row[], sample: readonly Row[], separator: string): Layout | undefined {
  const spaced = separator === " ";
  const heads = [...splitCells(top, separator)].map(({ row, cells }) => ({ row, cells: trimmed(cells) }));
  const named = spaced ? undefined : heads.find(({ cells }) => isHeader(cells));
  const cellsOf = ({ cells }: Cells): string[] => trimmed(named ? cells : rejoinPhrases(cells, separator));
  const body = [...splitCells(sample, separator)].filter(({ row }) => row.line > (named?.row.line ?? 0)).map(cellsOf);

  const scored = body.filter((cells) => (spaced ? isSpacedCount(cells) : /tn|nt/.test(shapeOf(cells))));
  // One `Apollo 13` among two entries is no table.
  if (!named && scored.length < (body.length + Number(spaced)) / 2) return undefined;
  const shape = commonest((named ? body : scored).map(shapeOf)) ?? "";
  const fitting = body.filter((cells) => shapeOf(cells) === shape);
  if (!named && fitting.length === 0) return undefined;

  // Names that mean nothing to us still make a header where they stand over a column of numbers.
  const standsOver = ({ row, cells }: Cells, at: number): boolean =>
    cells.length === shape.length &&
    cells.every((cell) => /^\p{L}[\p{L}\p{M} _()%-]+$/u.test(cell) && !/^(nan|inf|infinity|null|none)$/i.test(cell)) &&
    !/[,;] /.test(row.text) &&
    shapeOf(heads[at + 1]?.cells ?? []) === shape;
  const header = named ?? heads.find(spaced ? ({ row }) => namesColumns(row) : standsOver);
  const columns = chooseColumns(shape, fitting, spaced ? [] : (header?.cells ?? []));
  const scores = fitting.map((cells) => cells[columns.score] ?? "");
  const readNumber = numberReader(scores);
  const rated = share(scores, (cell) => /^\d\d?$|^100$/.test(cell)) > 0.9 && !spaced;
  return {
    scale: columns.score < 0 ? undefined : rated ? "ratings" : "counts",
    *read(rows) {
      for (const line of splitCells(rows, separator)) {
        if (line.row.line === header?.row.line) yield { row: line.row, word: line.row.text, header: true };
        else yield readPiece(line.row, cellsOf(line), columns, separator, readNumber);
      }
    },
  };
}

/** A letter for each cell: `n` for a number and `t` for text. */
function shapeOf(cells: readonly string[]): string {
  return cells.map((cell) => (isNumber(cell) ? "n" : "t")).join("");
}

/** `word 500` or `500 word`, but not `word, 500`, whose separator is the comma. */
function isSpacedCount(cells: readonly string[]): boolean {
  return /^(n+tn*|tn+)$/.test(shapeOf(cells)) && !cells.some((cell) => /[,:;]$/.test(cell));
}

function commonest(values: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, inA], [b, inB]) => inB - inA || b.length - a.length)[0]?.[0];
}

function chooseColumns(shape: string, sample: readonly string[][], names: readonly string[]): Columns {
  // An index column often has no name.
  const unnamed = Number(shape[0] === "n" && names.length > 0 && names.length < shape.length);
  const all = Array.from({ length: names.length + unnamed || shape.length }, (_, at) => at);
  const named = (pattern: RegExp, among: number[]): number | undefined =>
    among.find((at) => pattern.test(names[at - unnamed] ?? ""));
  const texts = all.filter((at) => shape[at] !== "n");
  const word = named(WORD_COLUMN, texts) ?? texts[0];
  const isRank = (at: number): boolean =>
    Number(sample[0][at]) <= TOP_ROWS &&
    sample.length > 1 &&
    sample.every((cells, row) => row === 0 || +cells[at] > +sample[row - 1][at]);
  const numbers = all.filter(
    (at) => shape[at] === "n" && !(at < word && isRank(at)) && !named(/^(rank|no\.?|#|id)$/i, [at]),
  );
  const others = texts.filter((at) => at !== word);
  const wordy = others.find((at) => share(sample, (cells) => /\S \S/.test(cells[at] ?? "")) > 0.5);
  return {
    count: all.length,
    word,
    score: named(SCORE_COLUMN, numbers) ?? numbers[0] ?? -1,
    definition: named(DEFINITION_COLUMN, others) ?? wordy ?? -1,
  };
}

function readPiece(
  row: Row,
  cells: string[],
  columns: Columns,
  separator: string,
  readNumber: (cell: string) => number | undefined,
): Piece {
  if (cells.length === 1 || (separator === " " && cells.length < columns.count))
    return { row, word: row.text, bare: true };
  const surplus = cells.length - columns.count;
  // Cells beyond the usual belong to the word (`Apollo 13 500`) or to an unquoted definition.
  const loose = separator === " " ? columns.word : columns.definition === columns.count - 1 ? columns.definition : -1;
  if (surplus > 0 && loose >= 0) {
    cells.splice(loose, 0, cells.splice(loose, surplus + 1).join(separator === "," ? ", " : separator));
  }
  return {
    row,
    word: cells[columns.word] ?? "",
    score: readNumber(cells[columns.score] ?? ""),
    definition: cells[columns.definition],
  };
}
