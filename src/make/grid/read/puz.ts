import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { type PuzCell, parsePuz } from "@xwordly/xword-parser";
import { BLOCK, gridOf, OPEN, slotsOf } from "../grid.ts";
import type { ParsedCrossword } from "./parsed.ts";

/** Where the version, the number of clues and the mark of a missing solution are, counted from the signature. */
const [VERSION, CLUE_COUNT, SOLUTION_STATE] = [0x16, 0x2c, 0x30];
const NO_SOLUTION = 2;

export function parse(bytes: Uint8Array): ParsedCrossword {
  const { grid, across, down, metadata, rebusTable, isScrambled } = parsePuz(bytes, {
    maxGridSize: { width: 255, height: 255 },
  });
  const header = bytes.subarray(new TextDecoder("windows-1252").decode(bytes).indexOf("ACROSS&DOWN"));
  // The parser takes all text for Latin-1, which keeps its bytes.
  const decode = (text = "", encoding = header[VERSION] >= "2".charCodeAt(0) ? "utf-8" : "windows-1252"): string =>
    new TextDecoder(encoding).decode(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));

  // A diagramless puzzle marks its blocks with a colon.
  const isBlock = ({ isBlack, solution }: PuzCell): boolean => isBlack || solution === ":";
  const slots = slotsOf(gridOf(grid.map((row) => row.map((cell) => (isBlock(cell) ? BLOCK : OPEN)))));
  const clueCount = header[CLUE_COUNT] + 256 * header[CLUE_COUNT + 1];
  if (clueCount !== slots.length) throw new Error(`it has ${clueCount} clues for ${slots.length} slots`);
  // The file has its clues by number. The parser hands them out as if all those across came first.
  const texts = [...across, ...down].map(({ text }) => decode(text));
  const hasSolution = header[SOLUTION_STATE] !== NO_SOLUTION;
  const solutionOf = ({ solution, rebusKey = -1 }: PuzCell): string => rebusTable?.get(rebusKey) ?? solution ?? "";
  return {
    rows: grid.map((row) =>
      row.map((cell) => ({
        isBlock: isBlock(cell),
        solution: hasSolution ? decode(solutionOf(cell), "windows-1252") : undefined,
        entered: decode(cell.playerState, "windows-1252"),
        isCircled: cell.isCircled,
      })),
    ),
    clues: slots.map(({ number, direction }, at) => ({ number, direction, text: texts[at] ?? "" })),
    locked: isScrambled && hasSolution,
    title: decode(metadata.title),
    author: decode(metadata.author),
    copyright: decode(metadata.copyright),
    notes: decode(metadata.notes),
  };
}
