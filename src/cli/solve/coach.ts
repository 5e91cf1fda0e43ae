// What the games ask of the solver.
import { type ReviewOptions, reviewGame, type SolveOptions, solveWordle } from "../../english/solver.ts";
import { printReview } from "./report.ts";

/** A good next guess, within a second. */
export async function suggestGuess(options: SolveOptions): Promise<string> {
  return (await solveWordle(options)).guess;
}

/** Prints the review of a finished game, within two seconds. */
export async function printGameReview(options: ReviewOptions): Promise<void> {
  printReview(await reviewGame(options));
}
