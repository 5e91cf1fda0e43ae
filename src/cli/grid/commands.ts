import type { CommandEntry } from "../command.ts";

export const gridCommands: CommandEntry[] = [
  { name: "fill", summary: "fill a crossword grid with words", load: () => import("./fill.ts") },
];
