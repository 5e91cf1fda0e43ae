import type { Command } from "commander";
import { makeChallenge } from "../../games/wordle/challenge.ts";
import { addExamples } from "../command.ts";
import { lettersFor } from "../lists.ts";
import { print, printJson, tell } from "../output.ts";

export function define(command: Command): void {
  command
    .argument("<word>", "any word or name of 4 to 7 letters")
    .option("--lang <code>", "the language of the word, such as fr or tr (default: en)")
    .option("--json", "print the code as JSON")
    .action(run);
  addExamples(command, {
    "challenge crane": "Make a code that does not show the word.",
    "challenge pöytä --lang fi": "Set a word in another language.",
  });
}

function run(word: string, options: { lang?: string; json?: boolean }): void {
  const code = makeChallenge(word, lettersFor(options));
  if (options.json) printJson({ code });
  else print(code);
  if (process.stdout.isTTY) tell(`Play it in the web app, or with: wordwright wordle --challenge ${code}`);
}
