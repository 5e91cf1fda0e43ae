import type { Command } from "commander";
import { addExamples, addSubcommands, type CommandEntry } from "../command.ts";

const GAMES: CommandEntry[] = [
  { name: "wordle", summary: "get the best next guess in Wordle", load: () => import("./wordle.ts") },
  { name: "hangman", summary: "get the best next letter in Hangman", load: () => import("./hangman.ts") },
  { name: "crossword", summary: "get the likely entries of a crossword", load: () => import("../grid/solve.ts") },
];

export function define(command: Command): void {
  addSubcommands(command, GAMES);
  addExamples(command, {
    "solve wordle crane=bygbb": "The best guess after CRANE, with R misplaced and A exact.",
    "solve hangman th__e --not r": "The best letter after R missed.",
    "solve wordle --help": "See a game's options and examples.",
  });
}
