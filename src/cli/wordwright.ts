#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { printable } from "../words/printable.ts";
import { addExamples } from "./command.ts";
import { findCommands } from "./find/commands.ts";
import { Exit, runProgram } from "./output.ts";
import { playCommands } from "./play/commands.ts";
import { solveCommands } from "./solve/commands.ts";

const GROUPS = { "Find:": findCommands, "Play:": playCommands, "Solve:": solveCommands };

await runProgram(async () => {
  const words = process.argv.slice(2);
  const program = new Command("wordwright")
    .description("Find words, play Wordle and Hangman, and solve them.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : Exit.Failure));
  const named = words[0] === "help" ? words[1] : words[0];
  for (const [heading, entries] of Object.entries(GROUPS)) {
    for (const { name, summary, load } of entries) {
      const command = program.command(name).summary(summary).description(summary).helpGroup(heading);
      if (name === named) (await load()).define(command);
    }
  }
  addExamples(program, {
    "find 'c?o??w??d'": "Fill a crossword slot.",
    "wordle --daily": "Play today's word.",
    "solve wordle crane=bygbb": "Get the best next guess.",
    "find --help": "See a command's options and examples.",
  });
  await program.parseAsync(words.length > 0 ? words : ["--help"], { from: "user" });
});
