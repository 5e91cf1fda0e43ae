import type { Command } from "commander";
import { crosswordIn } from "../../app/puzzles.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { DIRECTIONS, slotName } from "../../make/grid/grid.ts";
import { WRITTEN_FORMATS, writeCrossword } from "../../make/grid/write.ts";
import { type CrissCross, toCrossword } from "../../make/puzzle/criss-cross.ts";
import { crissCrossSheet } from "../../make/sheet/crossword.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import { wordingOf } from "../../make/wording.ts";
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
    'make crossword week3.txt --title "Week 3" --bank --output week3.html': "A sheet with a word bank, and its key.",
    "make crossword week3.txt --copies 4 --output week3.html": "Four different sheets, for neighbours.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const { output, title, size, bank } = options;
  const file = output === undefined ? undefined : openPuzzleFile(output, ["html", ...WRITTEN_FORMATS], [path]);
  const copies = copiesFor(options, file?.format);
  const list = await readPuzzleList(path, options);
  const { language, words } = list;
  const puzzles = await Promise.all(
    copies.map(async ({ random }) => withRefused(await crosswordIn(language, words, { random, size }), list)),
  );
  const crossword = { ...toCrossword(puzzles[0]), title };

  if (file?.format === "html") {
    file.write(formatSheets(copies.map(({ label }, at) => crissCrossSheet(puzzles[at], { title, label, bank }))));
  } else file?.write(writeCrossword(crossword, file.format, language.letters));
  if (options.json) printJson(puzzles[0]);
  else if (!file) show(puzzles[0], crossword);
  tellOutcome(puzzles, options);
}

function show({ grid, entries, lang }: CrissCross, { clues }: Crossword): void {
  printGrid(grid);
  for (const direction of DIRECTIONS) {
    const own = entries.filter((entry) => entry.direction === direction);
    if (own.length > 0) print(`\n${wordingOf(lang).headings[direction]}`);
    for (const { number } of own) printSentence(`${number}. ${clues[slotName(number, direction)]}`);
  }
}
