// `stats --games`.
import { describeOutcome, describeTrend, finishedGames, toPastGame } from "../../app/record/games.ts";
import { printable } from "../../base/printable.ts";
import type { StoredRecord } from "../../games/history/record.ts";
import { clip } from "../columns.ts";
import { Exit, paint, print, printAll, printJson, printSentence, tell } from "../output.ts";

const HEADINGS = ["Date", "Game", "Result", "Skill", "Luck", "Answer"];

/** The oldest game comes first, so that the latest stay in view. In a pipe, the cells are separated by tabs. */
export async function printGames(records: readonly StoredRecord[], json?: boolean): Promise<void> {
  const games = finishedGames(records).map(toPastGame);
  if (json) return printJson({ games });
  if (games.length === 0) {
    tell("No games yet.");
    process.exitCode = Exit.NoResult;
    return;
  }
  const rows = games.map((game) =>
    [game.date, game.title, describeOutcome(game), game.skill ?? "-", game.luck ?? "-", game.answer].map((cell) =>
      printable(String(cell)),
    ),
  );
  if (!process.stdout.isTTY) return printAll(rows.map((cells) => cells.join("\t")));
  const widths = HEADINGS.map((heading, at) =>
    rows.reduce((most, row) => Math.max(most, row[at].length), heading.length),
  );
  const align = (cells: readonly string[]): string =>
    cells
      .map((cell, at) => cell.padEnd(widths[at] + 2))
      .join("")
      .trimEnd();
  print(paint("bold", align(HEADINGS)));
  await printAll(rows.map((cells) => clip(align(cells), 0)));
  const trend = describeTrend(games);
  if (trend) {
    print();
    printSentence(trend);
  }
}
