import type { Crossword } from "../../make/grid/crossword.ts";
import { WRITTEN_FORMATS, writeCrossword } from "../../make/grid/write.ts";
import { crosswordSheet } from "../../make/sheet/crossword.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import type { Letters } from "../../words/letters.ts";
import { openPuzzleFile } from "./puzzle-file.ts";

/** Checks that a crossword can be saved at `path`, and gives the function that saves it. */
export function openOutput(path: string, inputs: readonly string[], letters: Letters): (crossword: Crossword) => void {
  const { format, write } = openPuzzleFile(path, ["html", ...WRITTEN_FORMATS], inputs);
  return (crossword) =>
    write(
      format === "html"
        ? formatSheets([crosswordSheet(crossword, { letters })])
        : writeCrossword(crossword, format, letters),
    );
}
