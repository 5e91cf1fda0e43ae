// The ways to set a crossword's clues, which the style sheet draws and `fitPage` chooses among.

export interface ClueStyle {
  /** Its class in the style sheet. */
  readonly name: string;
  /** The two lists stand side by side, flow down the columns one after the other, or are each a paragraph. */
  readonly flow: "side-by-side" | "columns" | "run-in";
  readonly points: number;
  readonly columns: number;
  /** In millimetres. Rather than have smaller squares, a sheet takes the next style. */
  readonly minSquare: number;
}

/** From the easiest to read to the one that takes least room. */
export const CLUE_STYLES: readonly ClueStyle[] = [
  { name: "large", flow: "side-by-side", points: 11, columns: 2, minSquare: 6.8 },
  { name: "medium", flow: "columns", points: 9.5, columns: 3, minSquare: 6.5 },
  { name: "small", flow: "columns", points: 8.5, columns: 3, minSquare: 5.5 },
  { name: "narrow", flow: "columns", points: 7.5, columns: 4, minSquare: 4.4 },
  { name: "dense", flow: "run-in", points: 8.5, columns: 1, minSquare: 4.2 },
  { name: "densest", flow: "run-in", points: 7, columns: 1, minSquare: 3.8 },
];

/** In millimetres. */
export const COLUMN_GAP = 4;
/** In ems. A number's width includes the space after it. */
export const [LINE_HEIGHT, NUMBER_WIDTH] = [1.15, 1.7];
