import { CellType, type IpuzCell, type IpuzPuzzle, parseIpuz } from "@xwordly/xword-parser";
import { DomUtils } from "htmlparser2";
import { decodeText } from "../../../words/read/decode.ts";
import { checkGridSize } from "../grid.ts";
import { parseMarkup } from "./markup.ts";
import type { ParsedClue, ParsedCrossword, ParsedSquare } from "./parsed.ts";

export function parse(bytes: Uint8Array): ParsedCrossword {
  const file = parseIpuz(decodeText(bytes), { maxGridSize: { width: Infinity, height: Infinity } });
  const { width, height } = file.dimensions;
  checkGridSize(width, height);
  const rows = file.puzzle.map((cells, row) => cells.map((cell, column) => squareOf(file, cell, row, column)));
  if (rows.length !== height || rows[0].length !== width) throw new Error(`its grid is not ${width} by ${height}`);
  return {
    rows,
    clues: cluesOf(file),
    title: textOf(file.title),
    author: textOf(file.author),
    copyright: textOf(file.copyright),
    notes: textOf(file.notes ?? file.intro),
  };
}

function squareOf(file: IpuzPuzzle, cell: IpuzCell, row: number, column: number): ParsedSquare {
  const { block = "#", empty = "0" } = file;
  // A square of the solution or the saved letters is a string, or an object with a value.
  const letterOf = (held: unknown): string | undefined => {
    const { value = held } = Object(held);
    return typeof value === "string" && value !== String(empty) ? value : undefined;
  };
  return {
    isBlock: cell.type !== CellType.NORMAL || cell.value === block,
    solution: letterOf(file.solution?.[row]?.[column]),
    entered: letterOf(file.saved?.[row]?.[column]) || letterOf(cell.value),
    number: Number(cell.number) || undefined,
    isCircled: cell.style?.shapebg === "circle",
    hasBar: Boolean(cell.style?.barred),
  };
}

/** A list of clues is named by its direction, which may be followed by a colon and a heading. */
function cluesOf({ clues }: IpuzPuzzle): ParsedClue[] {
  return Object.entries(clues).flatMap(([name, list]) => {
    const direction = (["across", "down"] as const).find((each) => each === name.split(":")[0].toLowerCase());
    return list.map(({ number, text }) => ({
      number: Number.parseInt(String(number), 10),
      direction,
      text: textOf(text),
    }));
  });
}

/** The format's clues and titles are HTML. */
function textOf(html: unknown): string {
  return DomUtils.textContent(parseMarkup(String(html ?? "")));
}
