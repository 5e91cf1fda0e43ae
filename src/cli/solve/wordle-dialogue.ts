import { solveWordle } from "../../english/solver.ts";
import type { Advice } from "../../solve/advice.ts";
import { openPrompter } from "../input.ts";
import { paint, print, tell, tellError } from "../output.ts";
import type { SolverOptions } from "./options.ts";
import { printAdvice } from "./report.ts";
import { watch } from "./watch.ts";

const HELP = `After each guess, type its marks: g exact, y misplaced, b absent, as in bygbb.
If you played another word, type it first: crane bygbb. Or type undo, or quit.`;

/** Guides a player through a game, a guess at a time. */
export async function guide(options: SolverOptions): Promise<void> {
  const step = async (clues: string[]): Promise<{ clues: string[]; advice: Advice }> => ({
    clues,
    advice: await watch((hooks) => solveWordle({ ...options, ...hooks, clues })),
  });
  const steps = [await step([])];
  print(paint("dim", HELP));
  for (let shown: Advice | undefined; ; ) {
    const { clues, advice } = steps[steps.length - 1];
    if (advice !== shown) {
      print();
      printAdvice(advice);
      shown = advice;
    }
    if (advice.total === 0) return;
    const line = await ask(`Marks for guess ${clues.length + 1}: `);
    if (line === undefined || line === "quit" || line === "q") return;
    if (line === "undo" || line === "u") {
      if (steps.length > 1) steps.pop();
      else tell("There is nothing to undo.");
    } else if (line === "" || line === "help") print(HELP);
    else {
      const clue = /^\S{4,}[\s=]+\S/u.test(line) ? line.replace(/[\s=]+/, "=") : `${advice.guess}=${line}`;
      await step([...clues, clue]).then((next) => steps.push(next), tellError);
    }
  }
}

/** The terminal is let go after each line, so that Ctrl-C during a search reaches the search. */
async function ask(prompt: string): Promise<string | undefined> {
  const prompter = openPrompter();
  const line = await prompter.ask(prompt);
  prompter.close();
  return line?.trim();
}
