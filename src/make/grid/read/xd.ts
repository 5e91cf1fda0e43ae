import { type Clue, type Tile, xdToJSON } from "xd-crossword-tools-parser";
import { decodeText, unifyLineEnds } from "../../../words/read/decode.ts";
import type { ParsedClue, ParsedCrossword, ParsedSquare } from "./parsed.ts";

/** A brace starts markup, and the parser reads to the end of the line for each one that is not closed. */
const MAX_BRACES_PER_LINE = 100;

export function parse(bytes: Uint8Array): ParsedCrossword {
  // The parser would take a line of spaces for text, where it expects an empty line.
  const lines = unifyLineEnds(decodeText(bytes))
    .split("\n")
    .map((line) => line.trimEnd());
  if (lines.some((line) => line.split("{").length > MAX_BRACES_PER_LINE)) throw new Error("a line has too many braces");
  const { meta, tiles, clues, notes, start, design, report } = xdToJSON(lines.join("\n"));
  if (tiles.length === 0) throw new Error(report.errors[0]?.message ?? "it has no grid");
  const about = (name: string): string | undefined => (meta[name] === "Not set" ? undefined : meta[name]);
  const squareOf = (tile: Tile, row: number, column: number): ParsedSquare => {
    const solution = solutionOf(tile);
    const style = design?.styles[design.positions[row]?.[column]];
    return {
      isBlock: tile.type === "blank" || solution === "_",
      solution,
      entered: start?.[row]?.[column],
      // The format's first version marks a special square by a small letter.
      isCircled: style?.background === "circle" || (meta.special === "circle" && /\p{Ll}/u.test(solution)),
      hasBar: meta.form === "barred" || style?.["bar-top"] === "true" || style?.["bar-left"] === "true",
    };
  };
  const clueOf = ({ number, direction, display }: Clue): ParsedClue => ({
    number,
    direction,
    text: display.map(([type, text]) => (type === "img" ? "" : text)).join(""),
  });
  return {
    rows: tiles.map((row, down) => row.map((tile, across) => squareOf(tile, down, across))),
    clues: [...clues.across, ...clues.down].map(clueOf),
    title: about("title"),
    author: about("author"),
    copyright: about("copyright"),
    notes,
  };
}

function solutionOf(tile: Tile): string {
  if (tile.type === "letter") return tile.letter;
  if (tile.type === "rebus") return tile.word;
  return tile.type === "schrodinger" ? tile.validLetters.join("") : "";
}
