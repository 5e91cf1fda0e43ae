// `wordle --drill`. A position is a few rows and one answer, so it is played in lines on a terminal too.
import { ALL_DRILLED, Drill, type DrillPosition, describePosition, NO_GAMES } from "../../../app/record/drill.ts";
import { counted } from "../../../base/phrases.ts";
import { printable } from "../../../base/printable.ts";
import { Letters } from "../../../words/letters.ts";
import { openPrompter, type Prompter } from "../../input.ts";
import { Exit, paint, print, printSentence, tell } from "../../output.ts";
import { MARK_STYLES } from "../colours.ts";
import { GameHistory } from "../history.ts";
import { contextFor, type PlayOptions } from "../options.ts";

export async function runDrill(options: PlayOptions): Promise<void> {
  const history = new GameHistory();
  const { records, problems } = await history.readAll();
  for (const problem of problems) tell(problem);
  const drill = new Drill(contextFor(history, options), records);
  if (drill.unreviewed.length > 0) tell("Reviewing your latest games…");
  await drill.reviewLatest();
  if (drill.positions.length === 0) process.exitCode = Exit.NoResult;
  else await practise(drill, options.rounds ?? Infinity);
  const { hasGames, positions, unreviewed } = drill;
  if (positions.length > 0) print(`${counted(positions.length, "position")} will come back.`);
  else tell(hasGames ? ALL_DRILLED : NO_GAMES);
  if (unreviewed.length > 0)
    tell(`The next drill will review more of your ${counted(unreviewed.length, "older game")}.`);
  if (history.saveError) tell(history.saveError);
}

async function practise(drill: Drill, rounds: number): Promise<void> {
  const queue = drill.positions;
  const prompter = openPrompter();
  print(`${counted(queue.length, "position")} in which your guess lost most. Make one move in each.`);
  print("(q:skip this position; Q:Quit. Marks: ! in place, ? elsewhere, X absent.)");
  try {
    for (let round = 1; round <= rounds && queue.length > 0; round++) {
      const [position] = queue.splice(0, 1);
      show(position, round);
      const outcome = await ask(drill, position, prompter);
      if (outcome === "quit") break;
      if (outcome === "again") queue.push(position);
    }
  } finally {
    await prompter.close();
  }
  print();
}

function show(position: DrillPosition, round: number): void {
  const letters = new Letters(position.lang);
  print(`\n${paint("bold", `Position #${round}.`)} ${describePosition(position)}`);
  for (const { letters: tiles, marks } of position.clues) {
    const word = tiles.map((tile, at) => paint(MARK_STYLES[marks[at]].tile, printable(letters.upper(tile))));
    print(`  ${word.join("")}  ${marks.join("")}`);
  }
}

async function ask(drill: Drill, { key }: DrillPosition, prompter: Prompter): Promise<"done" | "again" | "quit"> {
  for (;;) {
    const line = (await prompter.ask("Your guess: "))?.trim();
    if (line === undefined || line === "Q") return "quit";
    const result = line === "q" ? undefined : await drill.play(key, line);
    if (!result) return "done";
    if (result.ok) {
      for (const sentence of result.sentences) printSentence(sentence);
      return result.good ? "done" : "again";
    }
    tell(result.message);
  }
}
