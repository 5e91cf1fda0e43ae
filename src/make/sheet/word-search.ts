import { graphemes } from "../../base/graphemes.ts";
import { Letters } from "../../words/letters.ts";
import { advanced, type Line, STEPS } from "../puzzle/compass.ts";
import { instructionFor } from "../puzzle/instruction.ts";
import type { WordSearch, WordSearchEntry } from "../puzzle/word-search.ts";
import { directionOf } from "../text-direction.ts";
import { type Html, html } from "./html.ts";
import { drawGrid, drawLetter, makeSheet, type Sheet, type SheetOptions, UNIT, wordList } from "./sheet.ts";

/** In millimetres. Nothing is written in the squares, so they can be smaller than a crossword's. */
const MIN_SQUARE = 3.8;
const RING_WIDTH = 8;

/** The key rings each word, and greys the filler. */
export function wordSearchSheet(puzzle: WordSearch, options: Omit<SheetOptions, "lang">): Sheet {
  const { grid, entries, notes, lang } = puzzle;
  const letters = new Letters(lang);
  const size = grid.length;
  const mirrored = directionOf(grid.join()) === "rtl";
  const place = (column: number): number => (mirrored ? size - 1 - column : column);
  const lengthOf = ({ word }: WordSearchEntry): number => letters.of(word).length;
  const used = new Set(
    entries.flatMap((entry) =>
      Array.from({ length: lengthOf(entry) }, (_, at) => advanced(entry, at)).map(
        ({ row, column }) => row * size + column,
      ),
    ),
  );
  const squares = grid.flatMap((text, row) =>
    graphemes(text).map((letter, column) => drawLetter(row, place(column), letter)),
  );
  const draw = (name: string, content: Html): Html => {
    const frame = html`<rect width="${size * UNIT}" height="${size * UNIT}" rx="2"/>`;
    return drawGrid(size, size, MIN_SQUARE, name, html`${frame}<g class="letters">${content}</g>`);
  };
  const words = wordList(
    "words",
    entries.map(({ word }) => word),
    lang,
  );
  const marked = html`<g class="filler">${squares.filter((_, at) => !used.has(at))}</g>
<g class="found">${squares.filter((_, at) => used.has(at))}</g>${entries.map((entry) => drawRing({ ...entry, column: place(entry.column) }, lengthOf(entry), mirrored))}`;
  return makeSheet(
    {
      kind: "Word search",
      task: `Find these words in the grid. ${instructionFor(puzzle)}`,
      puzzle: html`${draw("The grid of letters", html`${squares}`)}${words}`,
      key: html`${draw("The grid, with the words ringed", marked)}${words}`,
      notes,
      fitted: true,
    },
    { ...options, lang },
  );
}

function drawRing({ row, column, direction }: Line, length: number, mirrored: boolean): Html {
  const [down, right] = STEPS[direction];
  const angle = Math.round((Math.atan2(down, mirrored ? -right : right) * 180) / Math.PI);
  const long = ((length - 1) * UNIT * Math.hypot(down, right) + RING_WIDTH).toFixed(1);
  const place = `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}) rotate(${angle})`;
  const half = RING_WIDTH / 2;
  return html`<rect x="${-half}" y="${-half}" width="${long}" height="${RING_WIDTH}" rx="${half}" transform="${place}"/>`;
}
