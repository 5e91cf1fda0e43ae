import * as v from "valibot";
import type { HintOptions } from "../app/crossword-hints.ts";
import { openLexicon } from "../app/finder.ts";
import { settersGrid, withSolution } from "../app/grids.ts";
import { callback, checkOptions, checkValue, limit, oneOf, rule, text } from "../base/options.ts";
import type { Random } from "../base/random.ts";
import { Lexicon } from "../find/lexicon.ts";
import { ENTRY_OPTIONS, type EntryOptions } from "../find/options.ts";
import { type Crossword, CrosswordSchema } from "../make/grid/crossword.ts";
import { type Grid, type GridSlot, rowsOf, slotsOf } from "../make/grid/grid.ts";
import * as reading from "../make/grid/read/read.ts";
import { parseRows } from "../make/grid/text.ts";
import * as writing from "../make/grid/write.ts";
import {
  type FillCount,
  Filler,
  type FillOptions,
  type FillResult,
  type SlotEntries,
} from "../solve/crossword/fill/fill.ts";
import type { CrosswordHints } from "../solve/crossword/hints/report.ts";
import { checkLetters, LANGUAGE_OPTIONS } from "../words/language-options.ts";
import { type LanguageOptions, type Letters, lettersOf } from "../words/letters.ts";
import { RandomOption } from "./checks.ts";
import { lexiconData } from "./data.ts";
import { clock, languageFrom, languageOf } from "./platform.ts";

/** A crossword, or a grid's rows: `#` for a block, `.` for an open square, or a letter. */
export type GridInput = Crossword | readonly string[];

interface WordOptions extends LanguageOptions {
  /** The words to use, whose language then applies. The default is the built-in lexicon of `lang`. */
  readonly lexicon?: Lexicon;
}

export type FillGridOptions = WordOptions & FillOptions & { readonly random?: Random };
export type SlotEntriesOptions = WordOptions & EntryOptions & { readonly limit?: number };
export type SolveCrosswordOptions = WordOptions & HintOptions;

const GRID = rule("an array of rows, or a crossword as readCrossword gives it", (value) =>
  v.is(v.union([v.array(v.string()), CrosswordSchema]), value),
);
const CONTENTS = rule("a string or a Uint8Array", (value) => typeof value === "string" || value instanceof Uint8Array);
const WORD_OPTIONS = { ...LANGUAGE_OPTIONS, lexicon: rule("a Lexicon", (value) => value instanceof Lexicon) };
const SEARCH_OPTIONS = {
  ...WORD_OPTIONS,
  time: rule("a number of seconds above 0", (value) => typeof value === "number" && value > 0),
  signal: rule("an AbortSignal", (value) => value instanceof AbortSignal),
  onProgress: callback(),
};
const FILL_OPTIONS = { ...SEARCH_OPTIONS, ...ENTRY_OPTIONS, region: text, random: RandomOption };

/** A crossword from the contents of a `.puz`, `.ipuz`, `.jpz`, `.xd` or text file. `name` helps to tell which it is. */
export async function readCrossword(
  contents: Uint8Array | string,
  options: LanguageOptions & { readonly name?: string } = {},
): Promise<Crossword> {
  checkValue("The contents", contents, CONTENTS);
  const { name = "The file" } = checkOptions("readCrossword", options, { ...LANGUAGE_OPTIONS, name: text });
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return reading.readCrossword(bytes, name, lettersOf(options));
}

/** The bytes of a file. Rows are taken for the solution. */
export function writeCrossword(
  grid: GridInput,
  format: writing.WrittenFormat,
  options: LanguageOptions = {},
): Uint8Array {
  const letters = checkLetters("writeCrossword", options);
  checkValue("The format", format, oneOf(writing.WRITTEN_FORMATS));
  const crossword = crosswordOf(grid, letters);
  return writing.writeCrossword(
    Array.isArray(grid) ? withSolution(crossword, crossword.grid) : crossword,
    format,
    letters,
  );
}

/** The grid's slots, by number. */
export function listSlots(grid: GridInput, options: LanguageOptions = {}): GridSlot[] {
  return slotsOf(crosswordOf(grid, checkLetters("listSlots", options)).grid);
}

/** Fills the open squares around the setter's own letters. */
export async function fillGrid(grid: GridInput, options: FillGridOptions = {}): Promise<FillResult> {
  const [filler, squares] = await prepare(grid, checkOptions("fillGrid", options, FILL_OPTIONS));
  return filler.fill(squares, options);
}

export async function countFills(grid: GridInput, options: Omit<FillGridOptions, "random"> = {}): Promise<FillCount> {
  const { random, ...schemas } = FILL_OPTIONS;
  const [filler, squares] = await prepare(grid, checkOptions("countFills", options, schemas));
  return filler.count(squares, options);
}

/** The entries for a slot, such as `17A`, that leave the crossings fillable. */
export async function entriesForSlot(
  grid: GridInput,
  slot: string,
  options: SlotEntriesOptions = {},
): Promise<SlotEntries> {
  checkValue("The slot", slot, text);
  checkOptions("entriesForSlot", options, { ...WORD_OPTIONS, ...ENTRY_OPTIONS, limit: limit(0) });
  const [filler, squares] = await prepare(grid, options);
  return filler.entriesFor(squares, slot, options, options.limit);
}

/** The likely entries of each slot, from the clues and the letters entered so far. */
export async function solveCrossword(grid: GridInput, options: SolveCrosswordOptions = {}): Promise<CrosswordHints> {
  const letters = lettersOf(checkOptions("solveCrossword", options, SEARCH_OPTIONS).lexicon ?? options);
  const crossword = crosswordOf(grid, letters);
  const sources = { lexicon: await lexiconOf(options), language: languageOf({ letters }), clock };
  return (await import("../app/crossword-hints.ts")).hintCrossword(crossword, sources, options);
}

function crosswordOf(grid: GridInput, letters: Letters): Crossword {
  checkValue("The grid", grid, GRID);
  if (!("grid" in grid)) return { grid: parseRows(grid, letters), clues: {} };
  // A program may have written capitals or accents into the squares.
  const fold = (each: Grid): Grid =>
    parseRows(
      rowsOf(each).map((row) => row.join("")),
      letters,
    );
  return { ...grid, grid: fold(grid.grid), solution: grid.solution && fold(grid.solution) };
}

async function lexiconOf(options: WordOptions): Promise<Lexicon> {
  return options.lexicon ?? openLexicon(languageFrom(lexiconData, options));
}

async function prepare(grid: GridInput, options: WordOptions & { readonly random?: Random }): Promise<[Filler, Grid]> {
  const squares = settersGrid(crosswordOf(grid, lettersOf(options.lexicon ?? options)));
  return [new Filler(await lexiconOf(options), clock, options.random ?? Math.random), squares];
}
