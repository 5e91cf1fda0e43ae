import { graphemes } from "../../base/graphemes.ts";
import { Letters } from "../../words/letters.ts";
import { type Line, STEPS, squaresAlong } from "../puzzle/compass.ts";
import { instructionFor } from "../puzzle/instruction.ts";
import type { WordSearch, WordSearchEntry } from "../puzzle/word-search.ts";
import { directionOf } from "../text-direction.ts";
import { wordingOf } from "../wording.ts";
import { type Html, html } from "./html.ts";
import { drawGrid, drawLetter, makeSheet, type Sheet, type SheetOptions, UNIT, wordList } from "./sheet.ts";

/** In millimetres. Nothing is written in the squares, so they can shrink this far to keep the words on the page. */
const MIN_SQUARE = 3;
const RING_WIDTH = 8;

/** The key rings each word, and greys the filler. */
export function wordSearchSheet(puzzle: WordSearch, options: Omit<SheetOptions, "lang">): Sheet {
  const { grid, entries, notes, lang } = puzzle;
  const letters = new Letters(lang);
  const wording = wordingOf(lang);
  const size = grid.length;
  const mirrored = directionOf(grid.join()) === "rtl";
  const place = (column: number): number => (mirrored ? size - 1 - column : column);
  const lengthOf = ({ word }: WordSearchEntry): number => letters.of(word).length;
  const used = new Set(entries.flatMap((entry) => squaresAlong(entry, lengthOf(entry), size)));
  const squares = grid.flatMap((text, row) =>
    graphemes(text).map((letter, column) => drawLetter(row, place(column), letter)),
  );
  const draw = (name: string, content: Html): Html => {
    const frame = html`<rect width="${size * UNIT}" height="${size * UNIT}" rx="2"/>`;
    return drawGrid({ width: size, height: size }, MIN_SQUARE, name, html`${frame}<g class="letters">${content}</g>`);
  };
  const words = wordList(
    "words",
    entries.map(({ word }) => word),
    lang,
  );
  const rings = entries.map((entry) => drawRing({ ...entry, column: place(entry.column) }, lengthOf(entry), mirrored));
  const marked = html`<g class="filler">${squares.filter((_, at) => !used.has(at))}</g>
<g class="found">${squares.filter((_, at) => used.has(at))}</g>${rings}`;
  return makeSheet(
    {
      kind: "wordSearch",
      task: `${wording.searchTask} ${instructionFor(puzzle, wording)}`,
      puzzle: html`${draw(wording.titles.wordSearch, html`${squares}`)}${words}`,
      key: html`${draw(wording.key, marked)}${words}`,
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
