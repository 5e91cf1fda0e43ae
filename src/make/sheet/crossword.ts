import { Letters } from "../../words/letters.ts";
import type { Crossword } from "../grid/crossword.ts";
import { BLOCK, blanked, DIRECTIONS, type Grid, type GridSlot, isLetter, numbersOf, slotsOf } from "../grid/grid.ts";
import { type CrissCross, toCrossword } from "../puzzle/criss-cross.ts";
import { directionOf } from "../text-direction.ts";
import { wordingOf } from "../wording.ts";
import { fitPage } from "./fit-page.ts";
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

/** In a grid with more squares a side, the numbers take more of their squares, to stay legible. */
const LARGE_GRID = 26;

interface CrosswordSheetOptions extends Omit<SheetOptions, "lang"> {
  readonly letters: Letters;
  /** A criss-cross for a pupil has lines for the name and the date, and only its enclosed blocks are drawn. */
  readonly isCrissCross?: boolean;
  /** The words to list for the solver. */
  readonly bank?: readonly string[];
  readonly notes?: readonly string[];
}

/** Any crossword with its clues. With a solution, it is printed empty and has a key. Without, it shows its letters. */
export function crosswordSheet(crossword: Crossword, options: CrosswordSheetOptions): Sheet {
  const { grid, solution, clues, author, copyright } = crossword;
  const { letters, bank, notes, label, isCrissCross } = options;
  const { lang } = letters;
  const wording = wordingOf(lang);
  const title = options.title ?? crossword.title;
  const slots = slotsOf(grid);
  const lists = DIRECTIONS.map((direction) => ({
    heading: wording.headings[direction],
    items: slots
      .filter((slot) => slot.direction === direction)
      .map(({ number, name }) => ({ number, text: clues[name] ?? "" })),
  })).filter(({ items }) => items.length > 0);
  const { style, minSquare, overleaf } = fitPage({ grid, title, bank, clues: lists.map(({ items }) => items) });
  const sections = lists.map(({ heading, items }) => {
    const numbered = items.map(({ number, text }) => numberedItem(number, text));
    return html`<section><h2>${heading}</h2> <ol class="numbered" lang="${lang}">${numbered}</ol></section>`;
  });
  const draw = (name: string, shown: Grid): Html =>
    drawGrid(grid, minSquare, name, drawSquares(crossword, slots, shown, options));
  const puzzle = html`${draw(wording.titles.crossword, solution ? blanked(grid) : grid)}
${bank && wordList("bank", bank, lang)}
<div class="clues ${style.name} ${style.flow}${overleaf && " overleaf"}">${sections}</div>`;
  const key = solution && draw(wording.key, solution);
  const task = [author, copyright].filter(Boolean).join(" · ");
  const parts = { kind: "crossword", task, puzzle, key, notes, fitted: true, nameless: !isCrissCross } as const;
  return makeSheet(parts, { title, lang, label });
}

export function crissCrossSheet(
  puzzle: CrissCross,
  { bank, ...options }: Omit<SheetOptions, "lang"> & { readonly bank?: boolean },
): Sheet {
  const words = bank ? puzzle.entries.map(({ word }) => word) : undefined;
  return crosswordSheet(toCrossword(puzzle), {
    ...options,
    letters: new Letters(puzzle.lang),
    isCrissCross: true,
    bank: words,
    notes: puzzle.notes,
  });
}

/** The crossword's squares and numbers, with the letters of `shown`. */
function drawSquares(
  { grid, solution = grid, circles = [] }: Crossword,
  slots: readonly GridSlot[],
  { width, height, squares }: Grid,
  { letters, isCrissCross }: CrosswordSheetOptions,
): Html {
  const mirrored = directionOf(solution.squares.join("")) === "rtl";
  const rowOf = (square: number): number => Math.floor(square / width);
  const columnOf = (square: number): number => (mirrored ? width - 1 - (square % width) : square % width);
  const x = (square: number): number => columnOf(square) * UNIT;
  const y = (square: number): number => rowOf(square) * UNIT;
  const box = (at: number, kind?: string): Html =>
    html`<rect${kind && html` class="${kind}"`} x="${x(at)}" y="${y(at)}" width="${UNIT}" height="${UNIT}"/>`;
  const blocks = isCrissCross
    ? enclosedBlocks(grid).map((at) => box(at, "hole"))
    : squares.map((held, at) => held === BLOCK && box(at, "block"));
  const boxes = [blocks, squares.map((held, at) => held !== BLOCK && box(at))];
  const rings = circles.map((at) => html`<circle cx="${x(at) + UNIT / 2}" cy="${y(at) + UNIT / 2}" r="${UNIT / 2}"/>`);
  const isLarge = !squares.some(isLetter) && Math.max(width, height) > LARGE_GRID;
  const numbers = Array.from(
    numbersOf(slots),
    ([at, number]) =>
      html`<text x="${x(at) + (mirrored ? UNIT - 0.5 : 0.5)}" y="${y(at) + (isLarge ? 3.6 : 2.8)}">${number}</text>`,
  );
  const answers = squares.map(
    (held, at) => isLetter(held) && drawLetter(rowOf(at), columnOf(at), letters.upper(held), 1.2),
  );
  const numberStyle = html`numbers${isLarge && " large"}${mirrored && " mirrored"}`;
  return html`${boxes}${rings}<g class="${numberStyle}">${numbers}</g><g class="letters">${answers}</g>`;
}

/** The blocks that words enclose. Left white, they would look like squares to write in. */
function enclosedBlocks({ width, height, squares }: Grid): number[] {
  const blocks = [...squares.keys()].filter((at) => squares[at] === BLOCK);
  const isOnEdge = (at: number): boolean => at < width || at >= (height - 1) * width || (at + 1) % width <= 1;
  const outside = new Set(blocks.filter(isOnEdge));
  // Iterating over a set also visits what is added meanwhile.
  for (const at of outside) {
    for (const next of [at - 1, at + 1, at - width, at + width]) if (squares[next] === BLOCK) outside.add(next);
  }
  return blocks.filter((at) => !outside.has(at));
}
