import { type Command, Option } from "commander";
import { wordSearchIn } from "../../app/puzzles.ts";
import { DEFAULT_SEARCH_LEVEL, SEARCH_LEVELS, type SearchLevel } from "../../make/puzzle/compass.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import { wordSearchSheet } from "../../make/sheet/word-search.ts";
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
  readonly level: SearchLevel;
}

export function define(command: Command): void {
  const level = new Option(
    "--level <level>",
    "easy runs across and down, medium adds diagonals, and hard runs backwards too",
  );
  command
    .addOption(level.choices(SEARCH_LEVELS).default(DEFAULT_SEARCH_LEVEL))
    .addOption(sizeOption("this many squares a side (default: as few as hold the words)"));
  addMakeOptions(command, ".txt").action(run);
  addExamples(command, {
    "make wordsearch week3.txt": "See the grid and its words.",
    "make wordsearch week3.txt --level hard --size 15 --output week3.html": "A hard sheet, and its key.",
    "make wordsearch animaux.txt --lang fr --copies 4 --output animaux.html": "Four different sheets, for neighbours.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const { output, title, size, level } = options;
  const file = output === undefined ? undefined : openPuzzleFile(output, ["html", "txt"], [path]);
  const copies = copiesFor(options, file?.format);
  const list = await readPuzzleList(path, options);
  const { language, words } = list;
  const puzzles = await Promise.all(
    copies.map(async ({ random }) => withRefused(await wordSearchIn(language, words, { random, size, level }), list)),
  );
  const [{ grid, entries }] = puzzles;

  if (file?.format === "html") {
    file.write(formatSheets(copies.map(({ label }, at) => wordSearchSheet(puzzles[at], { title, label }))));
  } else file?.write(`${grid.join("\n")}\n`);
  if (options.json) printJson(puzzles[0]);
  else if (!file) {
    printGrid(grid);
    print();
    for (const { word } of entries) printSentence(word);
  }
  tellOutcome(puzzles, options);
}
