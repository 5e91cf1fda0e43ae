import * as v from "valibot";
import { crosswordIn, wordSearchIn } from "../app/puzzles.ts";
import { checkOptions, checkValue, flag, oneOf, rule, text } from "../base/options.ts";
import type { Random } from "../base/random.ts";
import { MAX_GRID_SIZE } from "../make/grid/grid.ts";
import { COMPASS_POINTS, SEARCH_LEVELS, type SearchLevel } from "../make/puzzle/compass.ts";
import type { CrissCross } from "../make/puzzle/criss-cross.ts";
import type { WordSearch } from "../make/puzzle/word-search.ts";
import { crissCrossSheet } from "../make/sheet/crossword.ts";
import { formatSheets } from "../make/sheet/sheet.ts";
import { wordSearchSheet } from "../make/sheet/word-search.ts";
import { worksheetSheet } from "../make/sheet/worksheet.ts";
import type { Question } from "../make/worksheet.ts";
import { LANGUAGE_OPTIONS } from "../words/language-options.ts";
import { type LanguageOptions, lettersOf } from "../words/letters.ts";
import { checkHinted, type HintedWord, RandomOption } from "./checks.ts";
import { languageOf } from "./platform.ts";

export interface CrosswordOptions extends LanguageOptions {
  /** The most squares a side. */
  readonly size?: number;
  readonly random?: Random;
}

export interface WordSearchOptions extends CrosswordOptions {
  readonly level?: SearchLevel;
}

/** A crossword, a word search, or the questions of `makeWorksheet`. */
export type Printable = CrissCross | WordSearch | readonly Question[];

/** The language is a worksheet's. A crossword or a word search knows its own. */
export interface SheetOptions extends LanguageOptions {
  readonly title?: string;
  /** Printed in the corner of the sheet and of its key. */
  readonly label?: string;
  /** Lists the words, on a crossword or a worksheet. */
  readonly bank?: boolean;
  /** `false` leaves a worksheet's jumbled letters out, where a word has a clue. */
  readonly jumbles?: boolean;
}

const PUZZLE_OPTIONS = {
  ...LANGUAGE_OPTIONS,
  size: rule(
    `a whole number from 2 to ${MAX_GRID_SIZE}`,
    (size) => Number.isInteger(size) && Number(size) >= 2 && Number(size) <= MAX_GRID_SIZE,
  ),
  random: RandomOption,
};
const SHEET_OPTIONS = { ...LANGUAGE_OPTIONS, title: text, label: text, bank: flag, jumbles: flag };

const placed = { word: text, row: v.number(), column: v.number() };
const puzzle = { lang: text, grid: v.array(text), notes: v.array(text) };
const PrintableSchema = v.union([
  v.object({
    ...puzzle,
    entries: v.array(v.object({ ...placed, direction: text, number: v.number(), clue: text })),
    level: v.optional(v.never()),
  }),
  v.object({
    ...puzzle,
    entries: v.array(v.object({ ...placed, direction: v.picklist(COMPASS_POINTS) })),
    level: v.picklist(SEARCH_LEVELS),
  }),
  v.array(
    v.object({ answer: text, clue: text, slots: v.array(v.object({ text, shown: flag })), jumble: v.array(text) }),
  ),
]);

/** A criss-cross of the words, with their hints as clues. A word with no hint gets the dictionary's. */
export async function makeCrossword(list: Iterable<HintedWord>, options: CrosswordOptions = {}): Promise<CrissCross> {
  const { size, random = Math.random } = checkOptions("makeCrossword", options, PUZZLE_OPTIONS);
  return crosswordIn(languageOf(options), checkHinted("makeCrossword", list), { random, size });
}

/** A square of letters in which each word can be read exactly once. */
export async function makeWordSearch(list: Iterable<HintedWord>, options: WordSearchOptions = {}): Promise<WordSearch> {
  const schemas = { ...PUZZLE_OPTIONS, level: oneOf(SEARCH_LEVELS) };
  const { size, level, random = Math.random } = checkOptions("makeWordSearch", options, schemas);
  return wordSearchIn(languageOf(options), checkHinted("makeWordSearch", list), { random, size, level });
}

/** A whole HTML file: the pupil's page, and the key on a page of its own. */
export function formatSheet(printable: Printable, options: SheetOptions = {}): string {
  const expected = "what makeCrossword, makeWordSearch or makeWorksheet gave";
  checkValue(
    "The puzzle of formatSheet",
    printable,
    rule(expected, (value) => v.is(PrintableSchema, value)),
  );
  checkOptions("formatSheet", options, SHEET_OPTIONS);
  if (!("grid" in printable))
    return formatSheets([worksheetSheet(printable, { ...options, lang: lettersOf(options).lang })]);
  return formatSheets([
    "level" in printable ? wordSearchSheet(printable, options) : crissCrossSheet(printable, options),
  ]);
}
