// What the puzzles of `make` share: their list, their seeds and their output.
import { type Command, Option } from "commander";
import { selectForClass } from "../../app/class-words.ts";
import type { PuzzleWord } from "../../app/puzzles.ts";
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import { type Random, seededRandom } from "../../base/random.ts";
import type { Language } from "../../languages/language.ts";
import { languageOf } from "../../library/platform.ts";
import { MAX_GRID_SIZE } from "../../make/grid/grid.ts";
import { checkWordCount, describeOmissions, type Omissions } from "../../make/puzzle/answers.ts";
import { wholeNumber } from "../command.ts";
import { addReadingOptions, type ReadingOptions, readNamedList } from "../lists.ts";
import { tell } from "../output.ts";

const MAX_COPIES = 40;

export interface MakeOptions extends ReadingOptions {
  readonly title?: string;
  readonly seed?: string;
  readonly copies?: number;
  readonly output?: string;
  readonly json?: boolean;
}

/** One of the different sheets that were asked for. Its label is the seed that makes it again. */
export interface Copy {
  readonly label: string;
  readonly random: Random;
}

export interface PuzzleList extends Omissions {
  readonly language: Language;
  readonly words: readonly PuzzleWord[];
}

export const sizeOption = (description: string): Option =>
  new Option("--size <n>", description).argParser(wholeNumber(2, MAX_GRID_SIZE));

export function addMakeOptions(command: Command, formats: string): Command {
  command
    .argument("<list>", 'a list of up to 100 words, with or without hints ("-" is standard input)')
    .option("--title <text>", "the heading of the sheet")
    .option("--seed <text>", "get the same puzzle each time; a sheet shows its seed in the corner")
    .addOption(
      new Option("--copies <n>", "put this many different sheets in one .html file")
        .argParser(wholeNumber(1, MAX_COPIES))
        .conflicts("json"),
    )
    .option("--output <file>", `save as .html, to print with its key, or as ${formats}`)
    .option("--json", "print JSON");
  return addReadingOptions(command);
}

export function copiesFor({ seed, copies = 1 }: MakeOptions, format: string | undefined): Copy[] {
  if (copies > 1 && format !== "html")
    throw new WordwrightError("bad-option", "Several copies need a file to print. Add --output FILE.html.");
  const first = seed ?? String(1000 + Math.floor(Math.random() * 9000));
  const labels = Array.from({ length: copies }, (_, at) => (at === 0 ? first : `${first}-${at + 1}`));
  return labels.map((label) => ({ label, random: seededRandom(label) }));
}

/** The words of a list, or those of a text that the Classroom would take. */
export async function readPuzzleList(path: string, options: MakeOptions): Promise<PuzzleList> {
  const language = languageOf({ lang: options.lang });
  const { list, format } = await readNamedList(path, options, { stemsOnly: true });
  const prose = format === "prose";
  const { taken, spare, refused } = await selectForClass(list, prose, language);
  checkWordCount(taken.length + (prose ? 0 : spare.length));
  if (spare.length > 0) tell(`The puzzle takes ${counted(taken.length, "word")} from the text.`);
  const omitted = prose ? [] : refused.map(({ text, reason }) => ({ word: text, reason: `it is ${reason}` }));
  const words = taken.map(({ word, definition }) => ({ word, hint: definition || undefined }));
  return { language, words, ...describeOmissions(omitted) };
}

/** A puzzle that also accounts for the words that were refused before it was made. */
export function withRefused<Puzzle extends Omissions>(puzzle: Puzzle, { leftOut, notes }: PuzzleList): Puzzle {
  return { ...puzzle, leftOut: [...leftOut, ...puzzle.leftOut], notes: [...notes, ...puzzle.notes] };
}

export function tellOutcome(puzzles: readonly Pick<Omissions, "notes">[], { output }: MakeOptions): void {
  for (const note of new Set(puzzles.flatMap(({ notes }) => notes))) tell(note);
  if (output !== undefined && process.stderr.isTTY) tell(`Saved ${output}.`);
}
