import { addExamples } from "./command.ts";
import { findCommands } from "./find/commands.ts";
import { gridCommands } from "./grid/commands.ts";
import { runProgram } from "./output.ts";
import { playCommands } from "./play/commands.ts";
import { createProgram } from "./program.ts";
import { solveCommands } from "./solve/commands.ts";

const webCommands = [{ name: "web", summary: "serve the web app on this computer", load: () => import("./web.ts") }];
const GROUPS = {
  "Find:": findCommands,
  "Play:": playCommands,
  "Solve:": solveCommands,
  "Make:": gridCommands,
  "Web:": webCommands,
};

runProgram(async () => {
  const words = process.argv.slice(2);
  const program = createProgram("wordwright", "Find words, play Wordle and Hangman, and solve them.");
  const named = words[0] === "help" ? words[1] : words[0];
  for (const [heading, entries] of Object.entries(GROUPS)) {
    for (const { name, summary, load } of entries) {
      const command = program.command(name).summary(summary).description(summary).helpGroup(heading);
      if (name === named) (await load()).define(command);
    }
  }
  addExamples(program, {
    'find "c?o??w??d"': "Fill a crossword slot.",
    "wordle --daily": "Play today's word.",
    "solve wordle crane=bygbb": "Get the best next guess.",
    "find --help": "See a command's options and examples.",
  });
  await program.parseAsync(words.length > 0 ? words : ["--help"], { from: "user" });
});
