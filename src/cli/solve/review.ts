import type { Command } from "commander";
import { reviewGame } from "../../library/solve.ts";
import { addExamples } from "../command.ts";
import { printJson, tell } from "../output.ts";
import { addSolverOptions, resolveFlags, type SolverFlags } from "./options.ts";
import { withProgress } from "./progress.ts";
import { printReview } from "./report.ts";

export function define(command: Command): void {
  command
    .argument("<guess...>", "the guesses, in order")
    .option("--answer <word>", "the answer (default: the last guess)");
  addSolverOptions(command).action(run);
  addExamples(command, {
    "review crane spilt drill grill": "Review a game that was won with GRILL.",
    "review --hard --answer watch slate match patch": "Review a game that was lost, or is not over.",
  });
}

async function run(guesses: string[], flags: SolverFlags & { answer?: string }): Promise<void> {
  const options = await resolveFlags(flags);
  const review = await withProgress((hooks) => reviewGame({ ...options, ...hooks, guesses, answer: flags.answer }));
  if (flags.json) return printJson(review);
  printReview(review);
  const estimates = review.turns.flatMap(({ proven }, index) => (proven ? [] : index + 1));
  if (estimates.length > 0)
    tell(`Not proven: the figures for ${estimates.length > 1 ? "guesses" : "guess"} ${estimates.join(", ")}.`);
}
