import type { CommandEntry } from "../command.ts";

export const solveCommands: CommandEntry[] = [
  { name: "solve", summary: "get the best next move in a game", load: () => import("./solve.ts") },
  { name: "openers", summary: "rank first guesses for Wordle", load: () => import("./openers.ts") },
  { name: "review", summary: "see the skill and the luck in a game of Wordle", load: () => import("./review.ts") },
];
