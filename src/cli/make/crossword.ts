import type { Command } from "commander";
import { blockedWords } from "../../app/blocked-words.ts";
import { withHints } from "../../app/puzzles.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { slotName } from "../../make/grid/grid.ts";
import { WRITTEN_FORMATS, writeCrossword } from "../../make/grid/write.ts";
import { type CrissCross, makeCrissCross, toCrossword } from "../../make/puzzle/criss-cross.ts";
import { crissCrossSheet } from "../../make/sheet/crossword.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import { addExamples } from "../command.ts";
import { printGrid } from "../grid/grid-file.ts";
import { openPuzzleFile } from "../grid/puzzle-file.ts";
import { print, printJson, printSentence } from "../output.ts";
import {
  addMakeOptions,
  copiesFor,
  type MakeOptions,
  readPuzzleList,
  sizeOption,
  tellOutcome,
  withRefused,
} from "./options.ts";

interface Options extends MakeOptions {
  readonly size?: number;
  readonly bank?: boolean;
}

export function define(command: Command): void {
  command.addOption(sizeOption("at most this many squares a side")).option("--bank", "list the words on the sheet");
  addMakeOptions(command, ".ipuz, .puz or .txt").action(run);
  addExamples(command, {
    "make crossword week3.txt": "See the grid and the clues.",
    "make crossword week3.txt --title 'Week 3' --bank --output week3.html": "A sheet with a word bank, and its key.",
    "make crossword week3.txt --copies 4 --output week3.html": "Four different sheets, for neighbours.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const { output, title, size, bank } = options;
  const file = output === undefined ? undefined : openPuzzleFile(output, ["html", ...WRITTEN_FORMATS], [path]);
  const copies = copiesFor(options, file?.format);
  const list = await readPuzzleList(path, options);
  const { letters } = list.language;
  const words = await withHints(list.words, list.language);
  const blocked = await blockedWords(list.language);
  const puzzles = copies.map(({ random }) =>
    withRefused(makeCrissCross(words, { letters, random, size, blocked }), list),
  );
  const crossword = { ...toCrossword(puzzles[0]), title };

  if (file?.format === "html") {
    file.write(formatSheets(copies.map(({ label }, at) => crissCrossSheet(puzzles[at], { title, label, bank }))));
  } else file?.write(writeCrossword(crossword, file.format, letters));
  if (options.json) printJson(puzzles[0]);
  else if (!file) show(puzzles[0], crossword);
  tellOutcome(puzzles, options);
}

function show({ grid, entries }: CrissCross, { clues }: Crossword): void {
  printGrid(grid, () => false);
  for (const heading of ["Across", "Down"]) {
    const own = entries.filter(({ direction }) => direction === heading.toLowerCase());
    if (own.length > 0) print(`\n${heading}`);
    for (const { number, direction } of own) printSentence(`${number}. ${clues[slotName(number, direction)]}`);
  }
}
