import type { Command } from "commander";
import { addExamples, addSubcommands } from "../command.ts";

export function define(command: Command): void {
  addSubcommands(command, [
    {
      name: "crossword",
      summary: "make a crossword of a list's words, with its hints as clues",
      load: () => import("./crossword.ts"),
    },
    { name: "wordsearch", summary: "hide a list's words in a grid of letters", load: () => import("./word-search.ts") },
    { name: "worksheet", summary: "make a question of each word of a list", load: () => import("./worksheet.ts") },
  ]);
  addExamples(command, {
    "make crossword week3.txt --output crossword.html": "A sheet to print, with its key.",
    "make wordsearch week3.txt --level easy --output search.html": "Words that run only across and down.",
    "make worksheet --help": "See a puzzle's options and examples.",
  });
}
