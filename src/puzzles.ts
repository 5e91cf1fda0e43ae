// `wordwright/puzzles`: crosswords and word searches from a list, and the sheets that print them.
export type { PuzzleWord } from "./app/puzzles.ts";
export {
  type CrosswordOptions,
  formatSheet,
  makeCrossword,
  makeWordSearch,
  type Printable,
  type SheetOptions,
  type WordSearchOptions,
} from "./library/puzzles.ts";
export type { CompassPoint, SearchLevel } from "./make/puzzle/compass.ts";
export type { CrissCross, CrissCrossEntry } from "./make/puzzle/criss-cross.ts";
export type { WordSearch, WordSearchEntry } from "./make/puzzle/word-search.ts";
