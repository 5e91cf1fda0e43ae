import { Letters } from "../../words/letters.ts";
import type { Crossword } from "../grid/crossword.ts";
import { BLOCK, type Grid, type GridSlot, isLetter, numbersOf, slotsOf } from "../grid/grid.ts";
import { type CrissCross, toCrossword } from "../puzzle/criss-cross.ts";
import { directionOf } from "../text-direction.ts";
import { type Html, html } from "./html.ts";
import {
  drawGrid,
  drawLetter,
  makeSheet,
  numberedItem,
  type Sheet,
  type SheetOptions,
  UNIT,
  wordList,
} from "./sheet.ts";

/** In millimetres. Rather than have smaller squares, the clues run on to a second page. */
const MIN_SQUARE = 6;
const ROOMY_SQUARE = 9;
/** Clues of this many characters in all are set in smaller type, and of twice as many need a second page anyway. */
const WORDY = 800;
/** In a grid with more squares a side, the numbers take more of their squares, to stay legible. */
const LARGE_GRID = 26;

interface CrosswordSheetOptions extends Omit<SheetOptions, "lang"> {
  readonly letters: Letters;
  /** Leaves the blocks undrawn, as a criss-cross does. */
  readonly sparse?: boolean;
  /** The words to list for the solver. */
  readonly bank?: readonly string[];
  readonly notes?: readonly string[];
}

/** Any crossword, empty, with its clues. It has a key if it has a solution. */
export function crosswordSheet(crossword: Crossword, options: CrosswordSheetOptions): Sheet {
  const { grid, solution, clues, author, copyright } = crossword;
  const { letters, bank, notes, label, title = crossword.title } = options;
  const { lang } = letters;
  const slots = slotsOf(grid);
  const mirrored = directionOf((solution ?? grid).squares.join("")) === "rtl";
  const lists = (["Across", "Down"] as const).map((heading) => {
    const own = slots.filter(({ direction }) => direction === heading.toLowerCase());
    const items = own.map(({ number, name }) => numberedItem(number, clues[name] ?? ""));
    return (
      own.length > 0 && html`<section><h2>${heading}</h2><ol class="numbered" lang="${lang}">${items}</ol></section>`
    );
  });
  const puzzle = html`${drawSquares(crossword, slots, { ...options, mirrored })}
${bank && wordList("bank", bank, lang)}
<div class="clues${textLength(clues) > WORDY && " wordy"}">${lists}</div>`;
  const key = solution && drawSquares(crossword, slots, { ...options, mirrored }, solution);
  const task = [author, copyright].filter(Boolean).join(" · ");
  return makeSheet({ kind: "Crossword", task, puzzle, key, notes, fitted: true }, { title, lang, label });
}

export function crissCrossSheet(
  puzzle: CrissCross,
  { bank, ...options }: Omit<SheetOptions, "lang"> & { readonly bank?: boolean },
): Sheet {
  const words = bank ? puzzle.entries.map(({ word }) => word) : undefined;
  return crosswordSheet(toCrossword(puzzle), {
    ...options,
    letters: new Letters(puzzle.lang),
    sparse: true,
    bank: words,
    notes: puzzle.notes,
  });
}

function textLength(clues: Crossword["clues"]): number {
  return Object.values(clues).join("").length;
}

function drawSquares(
  { grid: { width, height, squares }, clues, circles = [] }: Crossword,
  slots: readonly GridSlot[],
  { letters, sparse, mirrored }: CrosswordSheetOptions & { readonly mirrored: boolean },
  solution?: Grid,
): Html {
  const rowOf = (square: number): number => Math.floor(square / width);
  const columnOf = (square: number): number => (mirrored ? width - 1 - (square % width) : square % width);
  const x = (square: number): number => columnOf(square) * UNIT;
  const y = (square: number): number => rowOf(square) * UNIT;
  const boxes = squares.map((held, at) => {
    if (held === BLOCK && sparse) return false;
    return html`<rect${held === BLOCK && html` class="block"`} x="${x(at)}" y="${y(at)}" width="${UNIT}" height="${UNIT}"/>`;
  });
  const rings = circles.map((at) => html`<circle cx="${x(at) + UNIT / 2}" cy="${y(at) + UNIT / 2}" r="${UNIT / 2}"/>`);
  const isLarge = !solution && Math.max(width, height) > LARGE_GRID;
  const numbers = Array.from(
    numbersOf(slots),
    ([at, number]) =>
      html`<text x="${x(at) + (mirrored ? UNIT - 0.5 : 0.5)}" y="${y(at) + (isLarge ? 3.6 : 2.8)}">${number}</text>`,
  );
  const answers = solution?.squares.map(
    (held, at) => isLetter(held) && drawLetter(rowOf(at), columnOf(at), letters.upper(held), 1.2),
  );
  const content = html`${boxes}${rings}<g class="numbers${isLarge && " large"}${mirrored && " mirrored"}">${numbers}</g><g class="letters">${answers}</g>`;
  const minSquare = textLength(clues) > 2 * WORDY ? ROOMY_SQUARE : MIN_SQUARE;
  return drawGrid(width, height, minSquare, solution ? "The filled grid" : "The empty grid", content);
}
