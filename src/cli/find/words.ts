import type { Command } from "commander";
import { counted } from "../../base/phrases.ts";
import type { Format, Reading } from "../../words/read/reading.ts";
import { printColumns, screenful } from "../columns.ts";
import { addExamples } from "../command.ts";
import { addReadingOptions, lettersFor, type ReadingOptions, readNamedList } from "../lists.ts";
import { paint, print, printAll, printJson, tell } from "../output.ts";

interface Options extends ReadingOptions {
  readonly prose?: boolean;
  readonly skipped?: boolean;
  readonly json?: boolean;
}

const FORMATS: Readonly<Record<Format, string>> = {
  plain: "one entry a line",
  scored: "a scored list",
  frequency: "a frequency list",
  definitions: "words with definitions",
  separated: "several words a line",
  hunspell: "a Hunspell dictionary",
  prose: "prose",
};

export function define(command: Command): void {
  command
    .argument("<file>", 'a word list, or "-" for standard input')
    .option("--prose", "read running text, and take the words that suit Hangman")
    .option("--skipped", "list what was skipped, and why")
    .option("--json", "print JSON")
    .action(words);
  addReadingOptions(command);
  addExamples(command, {
    "words spelling.txt": "Check how a list is understood.",
    "words chapter.txt --prose --skipped": "See which words of a text are left out.",
  });
}

async function words(name: string, options: Options): Promise<void> {
  lettersFor(options);
  const reading = await readNamedList(name, { encoding: options.encoding, prose: options.prose });
  const { format, list, skipped, note } = reading;
  if (note) tell(note);
  if (options.json) printJson({ format, count: list.size, words: [...list], skipped });
  else if (options.skipped) await printAll(skipped.map(({ line, reason, text }) => `${line}\t${reason}\t${text}`));
  else if (process.stdout.isTTY) show(reading);
  else await printAll(list.words());
}

function show({ format, list, skipped }: Reading): void {
  const amount = (count: number): string => counted(count, "entry", "entries");
  const items = Array.from({ length: Math.min(list.size, screenful()) }, (_, id) => {
    const { word, score, definition } = list.entry(id);
    const details = [list.details.scores && String(score), format !== "prose" && definition].filter(Boolean);
    return details.length > 0 ? `${word} ${paint("dim", details.join(" "))}` : word;
  });
  const shown = printColumns(items, false);
  print(paint("bold", `Read ${amount(list.size)}, as ${FORMATS[format]}.`));
  if (skipped.length > 0) print(`Skipped ${amount(skipped.length)}: add --skipped to see why.`);
  if (shown < list.size) print(paint("dim", `These are the first ${shown}. For all, add "| less".`));
}
