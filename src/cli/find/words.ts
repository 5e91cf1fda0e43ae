import type { Command } from "commander";
import { counted } from "../../base/phrases.ts";
import type { Format, ReadResult } from "../../words/read/reading.ts";
import { printColumns, screenful } from "../columns.ts";
import { addExamples } from "../command.ts";
import { addReadingOptions, type ReadingOptions, readNamedList } from "../lists.ts";
import { paint, print, printAll, printJson } from "../output.ts";

interface Options extends ReadingOptions {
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
    .option("--skipped", "list what was skipped, and why")
    .option("--json", "print JSON")
    .action(words);
  addReadingOptions(command);
  addExamples(command, {
    "words spelling.txt": "Check how a list is understood.",
    "words table.csv --columns skip,word,hint": "Say what each column is.",
    "words chapter.txt --prose --skipped": "See which words of a text are left out.",
  });
}

async function words(name: string, options: Options): Promise<void> {
  const reading = await readNamedList(name, options);
  const { format, columns, list } = reading;
  if (options.json) printJson({ format, columns, count: list.size, words: [...list], skipped: reading.skipped });
  else if (options.skipped)
    await printAll(reading.skipped.map(({ line, reason, text }) => `${line}\t${reason}\t${text}`));
  else if (process.stdout.isTTY) show(reading);
  else await printAll(list.words());
}

function show({ format, columns, list, skipped }: ReadResult): void {
  const amount = (count: number): string => counted(count, "entry", "entries");
  const items = Array.from({ length: Math.min(list.size, screenful()) }, (_, id) => {
    const { word, score, definition } = list.entry(id);
    const details = [list.details.scores && String(score), format !== "prose" && definition].filter(Boolean);
    return details.length > 0 ? `${word} ${paint("dim", details.join(" "))}` : word;
  });
  const shown = printColumns(items, false);
  print(paint("bold", `Read ${amount(list.size)}, as ${FORMATS[format]}.`));
  if (columns.length > 1 && format !== "plain") print(`The columns are ${columns}. To change that, add --columns.`);
  if (skipped.length > 0) print(`Left out ${counted(skipped.length, "piece")}: add --skipped to see why.`);
  if (shown < list.size) print(paint("dim", `These are the first ${shown}. For all, add "| less".`));
}
