import type { Letters } from "../../words/letters.ts";
import type { Crossword } from "./crossword.ts";
import { formatRows } from "./text.ts";
import { writeIpuz } from "./write-ipuz.ts";
import { writePuz } from "./write-puz.ts";

export const WRITTEN_FORMATS = ["txt", "ipuz", "puz"] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];

/** A crossword as the bytes of a file. Text has no clues, and holds the solution if there is one. */
export function writeCrossword(crossword: Crossword, format: WrittenFormat, letters: Letters): Uint8Array {
  if (format === "puz") return writePuz(crossword, letters);
  const text =
    format === "ipuz"
      ? writeIpuz(crossword, letters)
      : `${formatRows(crossword.solution ?? crossword.grid, letters).join("\n")}\n`;
  return new TextEncoder().encode(text);
}
