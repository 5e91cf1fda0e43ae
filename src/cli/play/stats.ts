import type { Command } from "commander";
import { counted } from "../../base/phrases.ts";
import { localDate } from "../../games/calendar.ts";
import { describeUnread, exportHistory } from "../../games/history/format.ts";
import { type GameRecord, newRecords } from "../../games/history/record.ts";
import { computeStatistics, describeStreaks, describeTally, type Statistics } from "../../games/history/statistics.ts";
import { FileHistory } from "../../node/history.ts";
import { readHistoryFile, writeHistoryFile } from "../../node/history-transfer.ts";
import { addExamples } from "../command.ts";
import { paint, print, printJson, tell } from "../output.ts";

interface Options {
  readonly import?: string;
  readonly export?: string;
  readonly json?: boolean;
}

const LONGEST_BAR = 28;

export function define(command: Command): void {
  command
    .option("--export <file>", 'save the history, for the web app or another computer ("-" is standard output)')
    .option("--import <file>", "add the games of an export; none is counted twice")
    .option("--json", "print the statistics as JSON")
    .action(run);
  addExamples(command, {
    stats: "Games won, the daily streak, and how many guesses the wins took.",
    "stats --export games.json": "Save your history to a file.",
    "stats --import games.json": "Merge that file into the history on another computer.",
  });
}

async function run(options: Options): Promise<void> {
  const history = new FileHistory();
  const stored = await history.readAll();
  for (const problem of stored.problems) tell(problem);
  const added = options.import === undefined ? [] : await importFile(options.import, stored.records, history);
  const records = stored.records.concat(added);
  if (options.export === "-") return print(exportHistory(records).trimEnd());
  if (options.export !== undefined) {
    tell(`Exported ${counted(await writeHistoryFile(options.export, records), "game")} to ${options.export}.`);
  }
  const statistics = computeStatistics(records, localDate(new Date()));
  if (options.json) printJson(statistics);
  else if (options.export === undefined) show(statistics);
}

async function importFile(path: string, known: readonly GameRecord[], history: FileHistory): Promise<GameRecord[]> {
  const read = readHistoryFile(path);
  for (const problem of describeUnread(read, path)) tell(problem);
  const added = newRecords(known, read.records);
  await history.add(added);
  tell(`Imported ${counted(added.length, "new game")} from ${path}.`);
  return added;
}

function show({ wordle, hangman }: Statistics): void {
  print(`${paint("bold", "Wordle")}   ${describeTally(wordle)}`);
  print(describeStreaks(wordle));
  if (wordle.won > 0) {
    const most = wordle.distribution.reduce((a, b) => Math.max(a, b));
    print("\nGuesses to win");
    wordle.distribution.forEach((games, index) => {
      const bar = "█".repeat(Math.ceil((LONGEST_BAR * games) / most));
      // A long game in the past must not push the chart off the screen.
      if (games > 0 || index < 6) print(`${String(index + 1).padStart(2)} ${bar && `${paint("green", bar)} `}${games}`);
    });
  }
  print(`\n${paint("bold", "Hangman")}  ${describeTally(hangman)}`);
}
