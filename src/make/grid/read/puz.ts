import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { type PuzCell, parsePuz } from "@xwordly/xword-parser";
import { WordwrightError } from "../../../base/errors.ts";
import { BLOCK, gridOf, OPEN, slotsOf } from "../grid.ts";
import { Field, NO_SOLUTION, partChecksums, SIGNATURE, summedText } from "../puz-format.ts";
import type { ParsedCrossword } from "./parsed.ts";

/** The parser takes all text for Latin-1, which keeps its bytes. */
const bytesOf = (text = ""): Uint8Array => Uint8Array.from(text, (byte) => byte.charCodeAt(0));

export function parse(bytes: Uint8Array): ParsedCrossword {
  const { grid, across, down, metadata, rebusTable, isScrambled } = parsePuz(bytes, {
    maxGridSize: { width: 255, height: 255 },
  });
  const file = bytes.subarray(new TextDecoder("windows-1252").decode(bytes).indexOf(SIGNATURE) - Field.Signature);
  const isUtf8 = file[Field.Version] >= "2".charCodeAt(0);
  const decode = (text = "", encoding = isUtf8 ? "utf-8" : "windows-1252"): string =>
    new TextDecoder(encoding).decode(bytesOf(text));

  if (grid.flat().some(({ solution }) => solution === ":")) {
    throw new WordwrightError(
      "bad-grid",
      "The puzzle is diagramless. Only grids that show their blocks are supported.",
    );
  }
  const slots = slotsOf(gridOf(grid.map((row) => row.map((cell) => (cell.isBlack ? BLOCK : OPEN)))));
  // The file has its clues by number. The parser hands them out as if all those across came first.
  const texts = [...across, ...down].map(({ text }) => text);
  checkIntact(file, [metadata.title, metadata.author, metadata.copyright, ...texts, metadata.notes].map(bytesOf));
  const hasSolution = file[Field.SolutionState] !== NO_SOLUTION;
  const solutionOf = ({ solution, rebusKey = -1 }: PuzCell): string => rebusTable?.get(rebusKey) ?? solution ?? "";
  return {
    rows: grid.map((row) =>
      row.map((cell) => ({
        isBlock: cell.isBlack,
        solution: hasSolution ? decode(solutionOf(cell), "windows-1252") : undefined,
        entered: decode(cell.playerState, "windows-1252"),
        isCircled: cell.isCircled,
      })),
    ),
    clues: slots.map(({ number, direction }, at) => ({ number, direction, text: decode(texts[at]) })),
    locked: isScrambled && hasSolution,
    title: decode(metadata.title),
    author: decode(metadata.author),
    copyright: decode(metadata.copyright),
    notes: decode(metadata.notes),
  };
}

/**
 * Some programs write no checksums, some leave the notes out of them, and some do not renew them for the player's
 * letters. Those files are not damaged, and so only the solution and the rest of the text must agree.
 */
function checkIntact(file: Uint8Array, strings: readonly Uint8Array[]): void {
  const stored = file.subarray(Field.PartChecksums, Field.Version);
  const solution = [...file.subarray(Field.End, Field.End + file[Field.Shape] * file[Field.Shape + 1])];
  const agrees = (text: readonly Uint8Array[]): boolean =>
    partChecksums([[], solution, [], summedText(text)]).every((byte, part) => part % 2 === 0 || byte === stored[part]);
  if (stored.some(Boolean) && !agrees(strings) && !agrees(strings.with(-1, new Uint8Array()))) {
    throw new Error("its checksums do not match");
  }
}
