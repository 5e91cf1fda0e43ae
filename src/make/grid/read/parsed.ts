// What the parser of each format gives, and the checks that turn it into a `Crossword`.
import { WordwrightError } from "../../../base/errors.ts";
import { counted, listed } from "../../../base/phrases.ts";
import type { Letters } from "../../../words/letters.ts";
import type { Crossword } from "../crossword.ts";
import { BLOCK, type Direction, type Grid, gridOf, isLetter, OPEN, slotName, slotsOf } from "../grid.ts";

export interface ParsedSquare {
  readonly isBlock: boolean;
  readonly solution?: string;
  readonly entered?: string;
  /** The number printed in the square, in formats that store it. */
  readonly number?: number;
  readonly isCircled?: boolean;
  readonly hasBar?: boolean;
}

export interface ParsedClue {
  readonly number: number;
  /** None for a clue of a variety puzzle, under a heading such as "Rows" or "Bands". */
  readonly direction?: Direction;
  readonly text: string;
}

export interface ParsedCrossword extends Pick<Crossword, "title" | "author" | "copyright" | "notes" | "locked"> {
  readonly rows: readonly (readonly ParsedSquare[])[];
  readonly clues: readonly ParsedClue[];
}

export function toCrossword({ rows, clues, locked, ...about }: ParsedCrossword, letters: Letters): Crossword {
  const squares = rows.flat();
  if (squares.some(({ hasBar }) => hasBar)) {
    throw new WordwrightError("bad-grid", "The grid has bars between squares. Only grids with blocks are supported.");
  }
  const layer = (name: "solution" | "entered"): Grid =>
    gridOf(
      rows.map((row, down) =>
        row.map((square, across) => {
          const held = square.isBlock ? [BLOCK] : letters.of(square[name] ?? "");
          if (held.length <= 1) return held[0] ?? OPEN;
          const rebus = `The square in row ${down + 1}, column ${across + 1} is a rebus: it holds several letters.`;
          throw new WordwrightError("bad-grid", `${rebus} Only grids with one letter a square are supported.`);
        }),
      ),
    );
  const grid = layer("entered");
  const solution = locked ? undefined : layer("solution");
  const named = clues.flatMap(({ number, direction, text }) =>
    direction && Number.isInteger(number) ? [[slotName(number, direction), text.trim()] as const] : [],
  );
  const texts = new Map(named);
  const unnamed = counted(
    clues.length - named.length,
    "clue has no number across or down, and was",
    "clues have no number across or down, and were",
  );
  // Each slot's name here, and its name in the file.
  const names = slotsOf(grid).map(({ name, number, direction, squares: [first] }) => [
    name,
    slotName(squares[first].number ?? number, direction),
  ]);
  const clued = names.map(([name, own]) => [name, texts.get(own)]);
  const renamed = names.find(([name, own]) => name !== own);
  const strays = [...texts.keys()].filter((clue) => !names.some(([, own]) => own === clue));
  const warnings = [
    ...(renamed ? [`The slots have been numbered in the usual way: ${renamed[1]} is now ${renamed[0]}.`] : []),
    ...(strays.length > 0 ? [`These clues have no slot, and were left out: ${listed(strays.slice(0, 20))}.`] : []),
    ...(named.length < clues.length ? [`${unnamed} left out.`] : []),
  ];
  const circles = [...squares.keys()].filter((index) => squares[index].isCircled);
  return {
    grid,
    clues: Object.fromEntries(clued.filter(([, text]) => text)),
    ...(solution?.squares.some(isLetter) && { solution }),
    ...(circles.length > 0 && { circles }),
    ...(warnings.length > 0 && { warnings }),
    ...(locked && { locked }),
    ...Object.fromEntries(Object.entries(about).filter(([, text]) => text)),
  };
}
