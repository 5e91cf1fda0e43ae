import type { Command } from "commander";
import { hintCrossword } from "../../app/crossword-hints.ts";
import { printable } from "../../base/printable.ts";
import { clock, languageOf } from "../../library/platform.ts";
import { findSlot, isLetter, slotsOf } from "../../make/grid/grid.ts";
import type { SlotHints } from "../../solve/crossword/hints/report.ts";
import { describeChance, describeDoubt } from "../../solve/crossword/hints/sentences.ts";
import { clip } from "../columns.ts";
import { addExamples, seconds } from "../command.ts";
import { type LexiconOptions, lexiconFor } from "../find/lexicon.ts";
import { addDictOption, addReadingOptions, lettersFor } from "../lists.ts";
import { Exit, paint, print, printJson, printSentence, tell } from "../output.ts";
import { GRID_ARGUMENT, printGrid, readGridFile } from "./grid-file.ts";
import { withStatus } from "./status.ts";

interface Options extends LexiconOptions {
  readonly slot?: string;
  readonly time?: number;
  readonly json?: boolean;
}

/** A slot whose best entry has less chance than this is pointed out under the grid. */
const SURE = 0.7;
const MAX_UNSURE_SHOWN = 8;

export function define(command: Command): void {
  command
    .argument("<grid>", GRID_ARGUMENT)
    .option("--slot <slot>", "show only the likely entries for this slot, such as 17A, and spoil nothing else")
    .option("--time <seconds>", "think for this long at most", seconds)
    .option("--json", "print JSON")
    .action(run);
  addReadingOptions(addDictOption(command));
  addExamples(command, {
    "solve crossword monday.puz --slot 17A": "The likely entries for 17 Across, from all the clues and your letters.",
    "solve crossword monday.ipuz": "The likeliest letter for every open square.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const letters = lettersFor(options);
  const { grid, clues } = await readGridFile(path, letters);
  const slot = options.slot === undefined ? undefined : findSlot(slotsOf(grid), options.slot).name;
  const lexicon = await lexiconFor(options, Math.max(grid.width, grid.height));
  const sources = { lexicon, language: languageOf({ letters }), clock };
  if (Object.keys(clues).length === 0) tell("The grid has no clues, so only the letters and the words' scores count.");
  else if (!sources.language.pack.words?.hasDictionary) {
    tell(
      `There is no built-in dictionary for ${sources.language.pack.name}, so the clues count only where your list has definitions.`,
    );
  }
  const hints = await withStatus(
    (done: number) => `Solving: ${Math.floor(100 * done)}%`,
    (hooks) => hintCrossword({ grid, clues }, sources, { time: options.time, ...hooks }),
  );
  const slots = hints.slots.filter((each) => slot === undefined || each.slot === slot);
  const doubts = hints.doubts.filter((each) => slot === undefined || each.slots.includes(slot));
  if (options.json) printJson({ grid: hints.grid, slots, doubts });
  else if (slot) showSlot(slots[0]);
  else {
    printGrid(hints.grid, (square) => isLetter(grid.squares[square]));
    if (process.stdout.isTTY) showUnsure(slots);
  }
  for (const doubt of doubts) tell(describeDoubt(doubt));
  if (slot && slots[0].matches.length === 0) process.exitCode = Exit.NoResult;
}

function showSlot({ slot, clue, matches }: SlotHints): void {
  if (matches.length === 0) tell(`No entry of the word list is likely for ${slot}.`);
  else if (process.stdout.isTTY) printSentence(`${slot} ${clue}`);
  for (const { word, chance, madeUp } of matches) {
    const note = madeUp ? "(not in the word list)" : "";
    if (!process.stdout.isTTY) print([word, chance, note].join("\t").trimEnd());
    else print(`${describeChance(chance).padStart(5)}  ${word} ${paint("dim", note)}`.trimEnd());
  }
}

function showUnsure(slots: readonly SlotHints[]): void {
  const best = ({ matches }: SlotHints): number => matches[0]?.chance ?? 0;
  const unsure = slots.filter((slot) => best(slot) < SURE).sort((a, b) => best(a) - best(b));
  if (unsure.length === 0) return;
  print(`\nLeast sure (${unsure.length} of ${slots.length}; --slot shows more):`);
  for (const { slot, clue, matches } of unsure.slice(0, MAX_UNSURE_SHOWN)) {
    const options = matches.slice(0, 2).map(({ word, chance }) => `${word} ${describeChance(chance)}`);
    const line = `${slot.padStart(4)}  ${options.join(", ") || "no likely entry"}`;
    print(`${line}  ${paint("dim", clip(printable(clue).replace(/\s+/g, " "), line.length))}`);
  }
}
