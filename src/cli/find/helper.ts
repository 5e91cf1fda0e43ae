// The `wh` dialogue, which is also `wordwright helper`.
import type { Command } from "commander";
import { WordwrightError } from "../../base/errors.ts";
import { WordHelper } from "../../find/word-helper.ts";
import { readFileBytes } from "../../node/source.ts";
import { decodeText, unifyLineEnds } from "../../words/read/decode.ts";
import { addExamples } from "../command.ts";
import { openPrompter } from "../input.ts";
import { addDictOption, addReadingOptions, lettersFor, type ReadingOptions } from "../lists.ts";
import { print, printAll, tell, tellError } from "../output.ts";
import { type LexiconOptions, lexiconFor } from "./lexicon.ts";

const HELP = `l <len>: set length
d <filename>: read a new dictionary
a <letter> <positions>: add letter to the given positions
w: show all words that match
c: clear the guess to all underscores
h: show this help listing
q: quit`;

/** The dialogue's commands, as a section of `--help`. */
export const DIALOGUE_HELP = `\nIn the dialogue:\n${HELP.replace(/^/gm, "  ")}`;

export function define(command: Command): void {
  addReadingOptions(addDictOption(command))
    .addHelpText("after", DIALOGUE_HELP)
    .action(async (options: LexiconOptions) => {
      const words = (await lexiconFor(options)).list.words();
      await converse(options, (helper) => helper.load(`${words.filter((word) => !word.includes(" ")).join("\n")}\n`));
    });
  addExamples(command, { helper: 'Then type "l 5", "a t 0" and "w" for the five-letter words that start with T.' });
}

/** Runs the dialogue. `prepare` may load its first words. */
export async function converse(options: ReadingOptions, prepare: (helper: WordHelper) => void): Promise<void> {
  const helper = new WordHelper(lettersFor(options).lang);
  print("'h' for help");
  try {
    prepare(helper);
  } catch (error) {
    tellError(error);
  }
  const prompter = openPrompter();
  for (;;) {
    const line = (await prompter.ask("? "))?.trim();
    if (line === undefined || line === "q") break;
    await obey(line, helper, options).catch(tellError);
    print(`${helper.guess} has ${helper.count()} matches.`);
  }
  prompter.close();
}

async function obey(line: string, helper: WordHelper, options: ReadingOptions): Promise<void> {
  const rest = line.slice(1).trim();
  if (line === "") return;
  if (line === "h") print(HELP);
  else if (line === "c") helper.clear();
  else if (line === "w") await printAll(helper.matches());
  else if (line[0] === "l") helper.setLength(parseNumber(rest, "The length must be a whole number, as in: l 5"));
  else if (line[0] === "d") loadFile(helper, rest || refuse("Name the file to read, as in: d words.txt"), options);
  else if (line[0] === "a") {
    const [letter = ""] = /^\p{L}\p{M}*(?![\p{L}\p{M}])/u.exec(rest) ?? [];
    if (letter === "") refuse("Give one letter and its positions, as in: a e 1 4");
    const positions = rest.slice(letter.length).trim().split(/\s+/);
    const usage = "Give the letter's positions as whole numbers from 0, as in: a e 1 4";
    helper.place(
      letter.normalize(),
      positions.map((position) => parseNumber(position, usage)),
    );
  } else refuse(/^[hcwq]\s/.test(line) ? `Invalid command! "${line[0]}" takes no arguments.` : "Invalid command!");
}

function parseNumber(text: string, usage: string): number {
  return /^\d+$/.test(text) ? Number(text) : refuse(usage);
}

function refuse(message: string): never {
  throw new WordwrightError("bad-option", message);
}

/** Replaces the dictionary. A file that cannot be read leaves no words. */
export function loadFile(helper: WordHelper, name: string, { encoding }: ReadingOptions): void {
  helper.load("");
  const { words, skipped } = helper.load(unifyLineEnds(decodeText(readFileBytes(name), { name, encoding })));
  if (skipped > 0)
    tell(`Lines of ${name} skipped for holding a space, an underscore or a control character: ${skipped}.`);
  else if (words === 0) tell(`${name} is empty.`);
  print(`There are ${words} words.`);
}
