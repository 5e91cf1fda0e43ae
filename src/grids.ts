// `wordwright/grids`: reading, writing, filling and solving crosswords. docs/grids.md has it all.
export {
  countFills,
  entriesForSlot,
  type FillGridOptions,
  fillGrid,
  type GridInput,
  listSlots,
  readCrossword,
  type SlotEntriesOptions,
  type SolveCrosswordOptions,
  solveCrossword,
  writeCrossword,
} from "./library/grids.ts";
export type { Crossword } from "./make/grid/crossword.ts";
export type { Direction, Grid, GridSlot } from "./make/grid/grid.ts";
export type { Blame } from "./solve/crossword/fill/blame.ts";
export type { FillCount, FilledEntry, FillProgress, FillResult, SlotEntries } from "./solve/crossword/fill/fill.ts";
export type { CrosswordHints, Doubt, LikelyEntry, SlotHints } from "./solve/crossword/hints/report.ts";
