// Across Lite's binary format: a header of 52 bytes, the solution, the player's letters, then strings that end in NUL.
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { WordwrightError } from "../../base/errors.ts";
import type { Letters } from "../../words/letters.ts";
import type { Crossword } from "./crossword.ts";
import { BLOCK, blanked, type Grid, OPEN, slotsOf } from "./grid.ts";

const HEADER_BYTES = 0x34;
const CIRCLED = 0x80;
const NO_SOLUTION = 2;

const windows1252 = createSinglebyteEncoder("windows-1252");

export function writePuz(crossword: Crossword, letters: Letters): Uint8Array {
  const { grid, solution, clues, circles = [], title = "", author = "", copyright = "", notes = "" } = crossword;
  const slots = slotsOf(grid);
  const texts = [title, author, copyright, ...slots.map(({ name }) => clues[name] ?? ""), notes].map(
    (text) => `${text.replaceAll("\0", "")}\0`,
  );
  // Version 2.0 has UTF-8 text, but older programs cannot open it, so it is used only where the text needs it.
  const isWestern = fitsWindows1252(texts.join(""));
  const strings = texts.map((text) => (isWestern ? windows1252(text) : new TextEncoder().encode(text)));
  const [answers, entered] = [solution ?? blanked(grid), grid].map((each) => squareBytes(each, letters));

  const header = new Uint8Array(HEADER_BYTES);
  const view = new DataView(header.buffer);
  header.set(windows1252("ACROSS&DOWN"), 0x02);
  header.set(windows1252(isWestern ? "1.3" : "2.0"), 0x18);
  header.set([grid.width, grid.height], 0x2c);
  view.setUint16(0x2e, slots.length, true);
  view.setUint16(0x30, 1, true);
  view.setUint16(0x32, solution ? 0 : NO_SOLUTION, true);

  // The checksums take a clue without its NUL, and leave out any other string that is empty.
  const isClue = (at: number): boolean => at >= 3 && at < 3 + slots.length;
  const summed = strings.flatMap((bytes, at) => [...(isClue(at) || bytes.length === 1 ? bytes.slice(0, -1) : bytes)]);
  const parts = [[...header.subarray(0x2c)], [...answers], [...entered], summed];
  view.setUint16(0x00, checksum(parts.flat()), true);
  view.setUint16(0x0e, checksum(parts[0]), true);
  const mask = windows1252("ICHEATED");
  for (const [at, sum] of parts.map(checksum).entries()) {
    header[0x10 + at] = mask[at] ^ (sum & 0xff);
    header[0x14 + at] = mask[4 + at] ^ (sum >> 8);
  }

  const marks = grid.squares.map((_, index) => (circles.includes(index) ? CIRCLED : 0));
  const extras = circles.length > 0 ? section("GEXT", marks) : [];
  return Uint8Array.from([header, answers, entered, ...strings, extras].flatMap((bytes) => [...bytes]));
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

/** Rotates the sum right by one of its 16 bits before adding each byte. */
function checksum(bytes: readonly number[]): number {
  return bytes.reduce((sum, byte) => (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff, 0);
}
