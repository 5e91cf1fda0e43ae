import { solveWordle } from "../../library/solve.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import { runDialogue } from "./dialogue.ts";
import type { SolverOptions } from "./options.ts";
import { withProgress } from "./progress.ts";
import { printAdvice } from "./report.ts";

const HELP = `After each guess, type its marks: g exact, y misplaced, b absent, as in bygbb.
If you played another word, type it first: crane bygbb. Or type undo, or quit.`;

/** Guides a player through a game, a guess at a time. */
export async function guide(options: SolverOptions): Promise<void> {
  const stepFor = async (clues: string[]): Promise<{ clues: string[]; advice: Advice }> => ({
    clues,
    advice: await withProgress((hooks) => solveWordle({ ...options, ...hooks, clues })),
  });
  await runDialogue(await stepFor([]), {
    help: HELP,
    show: ({ advice }) => printAdvice(advice),
    isOver: ({ advice }) => advice.total === 0 || advice.guessesLeft === 0,
    prompt: ({ clues }) => `Marks for guess ${clues.length + 1}: `,
    next({ clues, advice }, reply) {
      const namesGuess = /^[^\s=]{4,}[\s=]+\S/.test(reply);
      return stepFor([...clues, namesGuess ? reply.replace(/[\s=]+/, "=") : `${advice.guess}=${reply}`]);
    },
  });
}
