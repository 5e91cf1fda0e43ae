import { statSync } from "node:fs";
import { WordwrightError } from "../../base/errors.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { isLetter } from "../../make/grid/grid.ts";
import { readCrossword } from "../../make/grid/read/read.ts";
import { WRITTEN_FORMATS, writeCrossword } from "../../make/grid/write.ts";
import { crosswordSheet } from "../../make/sheet/crossword.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import { readFileBytes } from "../../node/source.ts";
import type { Letters } from "../../words/letters.ts";
import { openPuzzleFile } from "./puzzle-file.ts";

/** Checks that `source`, once filled, can be saved at `path`, and gives the function that saves it. */
export async function openOutput(
  path: string,
  inputs: readonly string[],
  source: Crossword,
  letters: Letters,
): Promise<(crossword: Crossword) => void> {
  const { format, write } = openPuzzleFile(path, ["html", ...WRITTEN_FORMATS], inputs);
  if (format.endsWith("puz") && statSync(path, { throwIfNoEntry: false })?.size) {
    const kept = Object.values(source.clues);
    // A puzzle that cannot be read here, such as one with a rebus, was not written here either.
    const old = await readCrossword(readFileBytes(path), path, letters).catch(() => undefined);
    const refuse = (reason: string): WordwrightError =>
      new WordwrightError("unwritable", `Cannot write the puzzle to ${path}: ${reason} would be lost.`);
    if (!old || Object.values(old.clues).some((clue) => !kept.includes(clue)))
      throw refuse("it holds another, whose clues");
    if (old.grid.squares.some(isLetter)) throw refuse("the letters that have been entered there");
  }
  return (crossword) =>
    write(
      format === "html"
        ? formatSheets([crosswordSheet(crossword, { letters })])
        : writeCrossword(crossword, format, letters),
    );
}
