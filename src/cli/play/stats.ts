import { type Command, Option } from "commander";
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import { localDate } from "../../games/calendar.ts";
import { exportHistory } from "../../games/history/format.ts";
import { planImport } from "../../games/history/import.ts";
import type { StoredRecord } from "../../games/history/record.ts";
import {
  computeStatistics,
  describeStreaks,
  describeTally,
  hasStreaks,
  listSections,
  type Statistics,
} from "../../games/history/statistics.ts";
import { FileHistory } from "../../node/history.ts";
import { readHistoryFile, writeHistoryFile } from "../../node/history-transfer.ts";
import { Letters } from "../../words/letters.ts";
import { addExamples } from "../command.ts";
import { paint, print, printJson, tell } from "../output.ts";

interface Options {
  readonly import?: string;
  readonly export?: string;
  readonly games?: boolean;
  readonly json?: boolean;
  readonly lang?: string;
}

const LONGEST_BAR = 28;

export function define(command: Command): void {
  command
    .addOption(
      new Option("--games", "list your games, with skill and luck where they were reviewed").conflicts("export"),
    )
    .option("--export <file>", 'save the history, for the web app or another computer ("-" is standard output)')
    .option("--import <file>", "add the games of an export; none is counted twice")
    .option("--lang <code>", "the language of the daily streak, since each has its own (default: en)")
    .option("--json", "print the statistics as JSON")
    .action(run);
  addExamples(command, {
    stats: "Games won, the daily streak, and how many guesses the wins took.",
    "stats --games --json": "Every game that you have finished.",
    "stats --export games.json": "Save your history to a file.",
    "stats --import games.json": "Merge that file into the history on another computer.",
  });
}

async function run(options: Options): Promise<void> {
  const { lang } = new Letters(options.lang);
  const history = new FileHistory();
  const stored = await history.readAll();
  for (const problem of stored.problems) tell(problem);
  if (!stored.complete && options.export !== undefined) {
    throw new WordwrightError(
      "unreadable",
      "Nothing was exported, since games would be missing. Mend or move that file.",
    );
  }
  const added = options.import === undefined ? [] : await importFile(options.import, stored.records, history);
  const records = stored.records.concat(added);
  if (options.games) return (await import("./past-games.ts")).printGames(records, options.json);
  if (options.export === "-") return print(exportHistory(records).trimEnd());
  if (options.export !== undefined) {
    tell(`Exported ${counted(await writeHistoryFile(options.export, records), "game")} to ${options.export}.`);
  }
  const statistics = computeStatistics(records, localDate(new Date()), lang);
  if (options.json) printJson(statistics);
  else if (options.export === undefined) show(statistics, lang);
}

async function importFile(path: string, known: readonly StoredRecord[], history: FileHistory): Promise<StoredRecord[]> {
  const { changes, report } = planImport(known, readHistoryFile(path), path);
  await history.add(changes);
  for (const sentence of report) tell(sentence);
  return changes;
}

function show(statistics: Statistics, lang: string): void {
  const sections = listSections(statistics);
  const width = Math.max(...sections.map(({ title }) => title.length)) + 2;
  for (const [at, { title, size, figures }] of sections.entries()) {
    print(`${at > 0 ? "\n" : ""}${paint("bold", title)}${" ".repeat(width - title.length)}${describeTally(figures)}`);
    if (hasStreaks(figures)) print(describeStreaks(figures, lang));
    if (figures.distribution && figures.won > 0) showDistribution(figures.distribution, size);
  }
}

function showDistribution(distribution: readonly number[], fewest: number): void {
  const most = distribution.reduce((a, b) => Math.max(a, b));
  print("\nGuesses to win");
  const usualLimit = fewest + 5;
  for (let guesses = fewest; guesses <= Math.max(usualLimit, distribution.length); guesses++) {
    const games = distribution[guesses - 1] ?? 0;
    const bar = "█".repeat(Math.ceil((LONGEST_BAR * games) / most));
    // A long game in the past must not push the chart off the screen.
    if (games > 0 || guesses <= usualLimit) {
      print(`${String(guesses).padStart(2)} ${bar && `${paint("green", bar)} `}${games}`);
    }
  }
}
