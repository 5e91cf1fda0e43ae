import type { Command } from "commander";
import { addExamples, type CommandEntry } from "../command.ts";

const GAMES: CommandEntry[] = [
  { name: "wordle", summary: "get the best next guess in Wordle", load: () => import("./wordle.ts") },
  { name: "hangman", summary: "get the best next letter in Hangman", load: () => import("./hangman.ts") },
];

export function define(command: Command): void {
  for (const { name, summary } of GAMES) command.command(name).description(summary);
  command.helpCommand(false).hook("preSubcommand", async (_, game) => {
    (await GAMES.find(({ name }) => name === game.name())?.load())?.define(game);
  });
  addExamples(command, {
    "solve wordle crane=bygbb": "The best guess after CRANE, with R misplaced and A exact.",
    "solve hangman th__e --not r": "The best letter after R missed.",
    "solve wordle --help": "See a game's options and examples.",
  });
}
