// Playing a line at a time: for pipes, screen readers and practice.

import { printable } from "../../base/printable.ts";
import type { Game } from "../../games/game.ts";
import { Sitting } from "../../games/sitting.ts";
import { openPrompter, type Prompter } from "../input.ts";
import { print, tell } from "../output.ts";
import { type Host, Leave, leaveRound, type Round, type Rounds } from "./round.ts";
import type { GameHistory } from "./saving.ts";

/** The words of a game that is played in lines. */
export interface Script<G extends Game> {
  readonly greeting: readonly string[];
  opening(round: Round<G>, number: number): string[];
  prompt(game: G): string;
  /** Tells of a guess that was played. `message` is the game's own sentence for it. */
  report(game: G, message: string): string[];
  /** Tells of the moves that a daily already has, from earlier or from elsewhere. */
  recap?(game: G): string[];
  ending(round: Round<G>): Promise<void>;
}

const ESCAPE = "\x1b";
const RULE = "-------------------";

export async function playByLine<G extends Game>(
  rounds: Rounds<G>,
  host: Host<G>,
  script: Script<G>,
  history?: GameHistory,
): Promise<Sitting> {
  const sitting = new Sitting();
  let round = await rounds.deal();
  const prompter = openPrompter();
  try {
    printLines(script.greeting);
    for (let number = 1; ; number++) {
      printLines([...script.opening(round, number), ...(script.recap?.(round.game) ?? [])]);
      const left = await playRound(round, host, script, prompter);
      if (left) await leaveRound(round, left);
      sitting.add(round.game);
      if (round.daily || round.game.counts || left === Leave.Word) await script.ending(round);
      if (history?.trouble) tell(history.trouble);
      print(RULE);
      if (left === Leave.Sitting || number >= rounds.count) return sitting;
      round = await rounds.deal();
    }
  } finally {
    prompter.close();
  }
}

async function playRound<G extends Game>(
  round: Round<G>,
  host: Host<G>,
  script: Script<G>,
  prompter: Prompter,
): Promise<Leave | undefined> {
  while (!round.game.isOver) {
    const line = (await prompter.ask(script.prompt(round.game)))?.trim();
    if (await round.daily?.refresh()) {
      printLines(["This puzzle has moved on elsewhere.", ...(script.recap?.(round.game) ?? [])]);
      if (round.game.isOver) break;
    }
    if (line === undefined || line === ESCAPE) return Leave.Sitting;
    if (Object.hasOwn(host.commands, line)) return host.commands[line];
    if (line === "=") {
      printLines([host.describeKnowledge(round.game)]);
      continue;
    }
    const { ok, message } = await (line === "?" ? host.hint(round) : round.play((game) => game.guess(line)));
    if (ok) printLines(line === "?" ? [`Hint: ${message}`] : script.report(round.game, message));
    else tell(message);
  }
  return undefined;
}

function printLines(lines: readonly string[]): void {
  for (const line of lines) print(line);
}

/** Prints how a round ended, and the result to share. */
export async function printEnding<G extends Game>(round: Round<G>, host: Host<G>): Promise<void> {
  printLines((await host.describeEnd(round)).map(printable));
  if (round.game.counts) print(host.share(round));
}

export function printFarewell(sitting: Sitting, details: readonly string[] = []): void {
  printLines([...details, sitting.describeScore(), "Bye. Thanks for playing."]);
}
