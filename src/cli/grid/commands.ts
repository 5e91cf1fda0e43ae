import type { CommandEntry } from "../command.ts";

export const gridCommands: CommandEntry[] = [
  {
    name: "make",
    summary: "make a crossword, a word search or a worksheet from a list",
    load: () => import("../make/make.ts"),
  },
  { name: "fill", summary: "fill a crossword grid with words", load: () => import("./fill.ts") },
];
