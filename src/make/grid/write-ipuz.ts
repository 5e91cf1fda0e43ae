import type { Letters } from "../../words/letters.ts";
import type { Crossword } from "./crossword.ts";
import { BLOCK, type Direction, type Grid, isLetter, numbersOf, OPEN, slotsOf } from "./grid.ts";

/** A crossword in version 2 of the ipuz format. */
export function writeIpuz(crossword: Crossword, letters: Letters): string {
  const { grid, solution, clues, circles = [], title, author, copyright, notes } = crossword;
  const { width, height } = grid;
  const slots = slotsOf(grid);
  const numbers = numbersOf(slots);
  const table = <Cell>(cell: (index: number) => Cell): Cell[][] =>
    Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, at) => cell(row * width + at)));
  const lettersOf = ({ squares }: Grid): (string | 0)[][] =>
    table((index) => (squares[index] === OPEN ? 0 : letters.upper(squares[index])));
  const cluesOf = (direction: Direction): [number, string][] =>
    slots.filter((slot) => slot.direction === direction).map(({ number, name }) => [number, html(clues[name]) ?? ""]);

  const file = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    title: html(title),
    author: html(author),
    copyright,
    notes: html(notes),
    dimensions: { width, height },
    block: BLOCK,
    empty: 0,
    puzzle: table((index) => {
      const cell = grid.squares[index] === BLOCK ? BLOCK : (numbers.get(index) ?? 0);
      return circles.includes(index) ? { cell, style: { shapebg: "circle" } } : cell;
    }),
    solution: solution && lettersOf(solution),
    saved: grid.squares.some(isLetter) ? lettersOf(grid) : undefined,
    clues: { Across: cluesOf("across"), Down: cluesOf("down") },
  };
  return `${JSON.stringify(file)}\n`;
}

/** The format's clues and titles are HTML. */
function html(text: string | undefined): string | undefined {
  return text?.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
