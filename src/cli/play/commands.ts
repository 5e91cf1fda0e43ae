import type { CommandEntry } from "../command.ts";

export const playCommands: CommandEntry[] = [
  { name: "wordle", summary: "guess a word from the marks of its letters", load: () => import("./wordle/command.ts") },
  { name: "hangman", summary: "guess a word a letter at a time", load: () => import("./hangman/command.ts") },
  { name: "challenge", summary: "turn a word into a code for a friend to play", load: () => import("./challenge.ts") },
  { name: "stats", summary: "show, export or import your history", load: () => import("./stats.ts") },
];
