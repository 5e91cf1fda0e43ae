import type { LegalGuesses } from "./legal-guesses.ts";

/** A state of the game. */
export interface State {
  /** The words that could be the answer, in ascending order. A heavier word has a lower number. */
  readonly answers: readonly number[];
  /** The guesses that may still be made: at least 1. */
  readonly turns: number;
  /** The guesses that the rules allow. Any of the answers may be guessed too. */
  readonly legal: LegalGuesses;
}
