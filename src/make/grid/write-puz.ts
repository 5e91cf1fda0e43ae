import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { WordwrightError } from "../../base/errors.ts";
import type { Letters } from "../../words/letters.ts";
import type { Crossword } from "./crossword.ts";
import { BLOCK, blanked, type Grid, OPEN, slotsOf } from "./grid.ts";
import { checksum, Field, NO_SOLUTION, partChecksums, SIGNATURE, summedText } from "./puz-format.ts";

const CIRCLED = 0x80;

const windows1252 = createSinglebyteEncoder("windows-1252");

export function writePuz(crossword: Crossword, letters: Letters): Uint8Array {
  const { grid, solution, clues, circles = [], title = "", author = "", copyright = "", notes = "" } = crossword;
  const slots = slotsOf(grid);
  const texts = [title, author, copyright, ...slots.map(({ name }) => clues[name] ?? ""), notes].map((text) =>
    text.replaceAll("\0", ""),
  );
  // Version 2.0 has UTF-8 text, but older programs cannot open it, so it is used only where the text needs it.
  const isWestern = fitsWindows1252(texts.join(""));
  const strings = texts.map((text) => (isWestern ? windows1252(text) : new TextEncoder().encode(text)));
  const [answers, entered] = [solution ?? blanked(grid), grid].map((each) => squareBytes(each, letters));

  const header = new Uint8Array(Field.End);
  const view = new DataView(header.buffer);
  header.set(windows1252(SIGNATURE), Field.Signature);
  header.set(windows1252(isWestern ? "1.3" : "2.0"), Field.Version);
  header.set([grid.width, grid.height], Field.Shape);
  view.setUint16(Field.ClueCount, slots.length, true);
  view.setUint16(Field.Kind, 1, true);
  view.setUint16(Field.SolutionState, solution ? 0 : NO_SOLUTION, true);
  const parts = [[...header.subarray(Field.Shape)], [...answers], [...entered], summedText(strings)];
  view.setUint16(Field.Checksum, checksum(parts.flat()), true);
  view.setUint16(Field.ShapeChecksum, checksum(parts[0]), true);
  header.set(partChecksums(parts), Field.PartChecksums);

  const marks = grid.squares.map((_, index) => (circles.includes(index) ? CIRCLED : 0));
  const extras = circles.length > 0 ? section("GEXT", marks) : [];
  return Uint8Array.from([...header, ...answers, ...entered, ...strings.flatMap((bytes) => [...bytes, 0]), ...extras]);
}

function squareBytes({ squares }: Grid, letters: Letters): Uint8Array {
  const written = squares.map((square) => (square === BLOCK ? "." : square === OPEN ? "-" : letters.upper(square)));
  const misfit = written.find((letter) => letter.length > 1 || !fitsWindows1252(letter));
  if (misfit) throw new WordwrightError("unwritable", `A .puz file cannot hold the letter ${misfit}. Use .ipuz.`);
  return windows1252(written.join(""));
}

function fitsWindows1252(text: string): boolean {
  try {
    windows1252(text);
    return true;
  } catch {
    return false;
  }
}

function section(name: string, data: readonly number[]): number[] {
  const numbers = [data.length, checksum(data)].flatMap((number) => [number & 0xff, number >> 8]);
  return [...windows1252(name), ...numbers, ...data, 0];
}
