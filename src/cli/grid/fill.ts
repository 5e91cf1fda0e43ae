import { type Command, Option } from "commander";
import { settersGrid, withSolution } from "../../app/grids.ts";
import { counted } from "../../base/phrases.ts";
import { seededRandom } from "../../base/random.ts";
import { clock } from "../../library/platform.ts";
import { type Grid, isLetter, OPEN } from "../../make/grid/grid.ts";
import { parseRows } from "../../make/grid/text.ts";
import { Filler, type FillOptions, type FillProgress, type FillResult } from "../../solve/crossword/fill/fill.ts";
import { describeFill, describeUnused } from "../../solve/crossword/fill/sentences.ts";
import { printColumns, printRest } from "../columns.ts";
import { addExamples, seconds, wholeNumber } from "../command.ts";
import { type LexiconOptions, lexiconFor } from "../find/lexicon.ts";
import { addEntryOptions } from "../find/options.ts";
import { addDictOption, addReadingOptions, lettersFor } from "../lists.ts";
import { Exit, paint, print, printAll, printJson, printSentence, tell } from "../output.ts";
import { GRID_ARGUMENT, printGrid, readGridFile } from "./grid-file.ts";
import { withStatus } from "./status.ts";

interface Options extends LexiconOptions, FillOptions {
  readonly seed?: string;
  readonly slot?: string;
  readonly limit?: number;
  readonly count?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<grid>", GRID_ARGUMENT)
    .option("--time <seconds>", "go on improving the fill for this long; Ctrl-C gives the best so far", seconds)
    .option("--seed <text>", "get the same first fill each time")
    .option("--region <slot>", "fill only the open area that this slot, such as 17A, is in")
    .addOption(
      new Option("--slot <slot>", "list the entries for this slot that leave the crossings fillable").conflicts([
        "region",
        "time",
        "output",
      ]),
    )
    .option("--limit <n>", "with --slot, show at most this many", wholeNumber(1))
    .addOption(new Option("--count", "print only the number of different fills").conflicts("output"))
    .option("--output <file>", "save the fill as .puz, .ipuz, .txt, or .html to print")
    .option("--json", "print JSON")
    .action(run);
  addReadingOptions(addDictOption(addEntryOptions(command)));
  command.addHelpText("after", "\nWith the built-in words alone, --min-score is 30 unless you give another.");
  addExamples(command, {
    "fill grid.txt": "Fill the open squares around your own entries.",
    "fill grid.txt --time 10 --min-score 40 --output daily.puz": "Spend ten seconds on better entries, and save.",
    "fill grid.txt --slot 17A": "See what can go in 17 Across.",
    "fill grid.txt --region 1A --dict mine.dict": "Fill one corner from your own list.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const letters = lettersFor(options);
  const crossword = await readGridFile(path, letters);
  const grid = settersGrid(crossword);
  const inputs = [path, ...(options.dict ?? []), ...(options.ban ?? [])];
  const save =
    options.output === undefined
      ? undefined
      : await (await import("./output.ts")).openOutput(options.output, inputs, crossword, letters);
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  const filler = new Filler(await lexiconFor(options, Math.max(grid.width, grid.height)), clock, random);
  if (options.slot !== undefined) return listEntries(filler, grid, options.slot, options);
  if (options.count) return count(filler, grid, options);

  const describe = ({ fills }: FillProgress): string => (fills === 0 ? "Searching" : "Improving the fill");
  const result = await withStatus(describe, (hooks) => filler.fill(grid, { ...options, ...hooks }));
  if (options.json) printJson(result);
  else if (result.grid) show(result.grid, result, grid);
  if (result.unusedLetters) tell(describeUnused(result.unusedLetters));
  if (result.grid) save?.(withSolution(crossword, parseRows(result.grid, letters)));
  else process.exitCode = Exit.NoResult;
  if (options.region === undefined && result.grid?.some((row) => row.includes(OPEN))) {
    tell("A square with no open neighbour is in no slot, and has been left open.");
  }
  if (result.blame) tell(describeFill(result));
}

function show(rows: readonly string[], result: FillResult, given: Grid): void {
  printGrid(rows, (square) => isLetter(given.squares[square]));
  if (!process.stdout.isTTY) return;
  print();
  printSentence(describeFill(result));
}

async function count(filler: Filler, grid: Grid, options: Options): Promise<void> {
  const describe = ({ fills }: FillProgress): string => `${counted(fills, "fill")} so far`;
  const result = await withStatus(describe, (hooks) => filler.count(grid, { ...options, ...hooks }));
  if (options.json) printJson(result);
  else print(String(result.count));
  if (result.unusedLetters) tell(describeUnused(result.unusedLetters));
  if (!result.proven) tell("The count is not complete: there may be more fills.");
  if (result.count === 0) process.exitCode = Exit.NoResult;
}

async function listEntries(filler: Filler, grid: Grid, slot: string, options: Options): Promise<void> {
  const { count, matches } = filler.entriesFor(grid, slot, options, options.limit);
  if (count === 0) process.exitCode = Exit.NoResult;
  if (options.json) printJson({ count, matches });
  else if (options.count) print(String(count));
  else if (count === 0)
    tell("No entry leaves the crossings fillable. Leave out --slot to see which slots are to blame.");
  else if (!process.stdout.isTTY) await printAll(matches.map(({ word }) => word));
  else {
    const items = matches.map(({ word, score }) => `${word} ${paint("dim", String(score))}`);
    const shown = printColumns(items, options.limit !== undefined);
    if (shown < count) printRest(shown, count);
  }
}
