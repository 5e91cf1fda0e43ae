import { type Command, Option } from "commander";
import { settersGrid, withSolution } from "../../app/grids.ts";
import { counted, listed } from "../../base/phrases.ts";
import { seededRandom } from "../../base/random.ts";
import { clock } from "../../library/platform.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { type Grid, isLetter } from "../../make/grid/grid.ts";
import { parseRows } from "../../make/grid/text.ts";
import { describeBlame } from "../../solve/crossword/fill/blame.ts";
import { Filler, type FillOptions, type FillProgress, type FillResult } from "../../solve/crossword/fill/fill.ts";
import type { Letters } from "../../words/letters.ts";
import { printColumns, printRest } from "../columns.ts";
import { addExamples, anyNumber, seconds, wholeNumber } from "../command.ts";
import { type LexiconOptions, lexiconFor } from "../find/lexicon.ts";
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

const WEAKEST_SHOWN = 5;

export function define(command: Command): void {
  command
    .argument("<grid>", GRID_ARGUMENT)
    .option("--min-score <n>", "use no entry that scores less (built-in scores go from 0 to 100)", anyNumber)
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
    .option("--output <file>", "save the fill as .txt, .ipuz or .puz")
    .option("--json", "print JSON")
    .action(run);
  addReadingOptions(addDictOption(command));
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
  const save = options.output === undefined ? undefined : await openOutput(options.output, path, options, letters);
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  const filler = new Filler(await lexiconFor(options), clock, random);
  if (options.slot !== undefined) return listEntries(filler, grid, options.slot, options);
  if (options.count) return count(filler, grid, options);

  const describe = ({ fills }: FillProgress): string => (fills === 0 ? "Searching" : "Improving the fill");
  const result = await withStatus(describe, (hooks) => filler.fill(grid, { ...options, ...hooks }));
  if (options.json) printJson(result);
  else if (result.grid) show(result.grid, result, grid);
  tellUnused(result);
  if (result.grid) save?.(withSolution(crossword, parseRows(result.grid, letters)));
  else process.exitCode = Exit.NoResult;
  if (result.blame) tell(describeBlame(result.blame));
}

async function openOutput(
  path: string,
  gridPath: string,
  { dict = [] }: Options,
  letters: Letters,
): Promise<(crossword: Crossword) => void> {
  const [{ openPuzzleFile }, { WRITTEN_FORMATS, writeCrossword }] = await Promise.all([
    import("./puzzle-file.ts"),
    import("../../make/grid/write.ts"),
  ]);
  const file = openPuzzleFile(path, WRITTEN_FORMATS, [gridPath, ...dict]);
  return (crossword) => file.write(writeCrossword(crossword, file.format, letters));
}

function show(rows: readonly string[], { entries }: FillResult, given: Grid): void {
  printGrid(rows, (square) => isLetter(given.squares[square]));
  const scored = entries.flatMap(({ score, ...entry }) => (score === null ? [] : { ...entry, score }));
  if (!process.stdout.isTTY || new Set(scored.map(({ score }) => score)).size < 2) return;
  const mean = scored.reduce((sum, { score }) => sum + score, 0) / scored.length;
  const weakest = scored.sort((a, b) => a.score - b.score).slice(0, WEAKEST_SHOWN);
  const named = weakest.map(({ slot, word, score }) => `${slot} ${word} (${score})`);
  print();
  printSentence(
    `${counted(entries.length, "entry", "entries")}, scoring ${mean.toFixed(1)} on average. The lowest: ${listed(named)}.`,
  );
}

async function count(filler: Filler, grid: Grid, options: Options): Promise<void> {
  const describe = ({ fills }: FillProgress): string => `${counted(fills, "fill")} so far`;
  const result = await withStatus(describe, (hooks) => filler.count(grid, { ...options, ...hooks }));
  if (options.json) printJson(result);
  else print(String(result.count));
  tellUnused(result);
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

function tellUnused({ unusedLetters }: Pick<FillResult, "unusedLetters">): void {
  if (unusedLetters)
    tell(
      `The filler takes 32 different letters at most, so entries with ${listed(unusedLetters.slice(0, 20), "or")} were not used.`,
    );
}
