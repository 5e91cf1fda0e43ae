import type { Command } from "commander";
import { printable } from "../../base/printable.ts";
import { rankOpeners } from "../../library/solve.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { Exit, paint, print, printJson, tell } from "../output.ts";
import { addSolverOptions, resolveFlags, type SolverFlags } from "./options.ts";
import { withProgress } from "./progress.ts";
import { describeRating } from "./report.ts";

export function define(command: Command): void {
  command
    .argument("[word...]", "the openers to compare (default: all allowed words)")
    .option("--top <n>", "show only the best (default: all the words given, or 10)", wholeNumber(1));
  addSolverOptions(command).action(run);
  addExamples(command, {
    openers: "The ten best first guesses.",
    "openers crane slate adieu --prove": "Compare three openers exactly.",
    "openers --answers mine.txt --top 1 --prove": "Prove which opener is best for your own list.",
  });
}

async function run(words: string[], flags: SolverFlags & { top?: number }): Promise<void> {
  const options = await resolveFlags(flags);
  const ranking = await withProgress((hooks) => rankOpeners({ ...options, ...hooks, words, top: flags.top }));
  if (ranking.openers[0].total === null) process.exitCode = Exit.NoResult;
  if (flags.json) return printJson(ranking);
  for (const opener of ranking.openers)
    print(`${paint("bold", printable(opener.guess))}  ${describeRating(opener, ranking.weighted)}`);
  tell(ranking.proven ? "Proven." : "Not proven: with --prove, a longer search may do better.");
}
