// The figures of one reviewed turn. review.ts computes them, and commentary.ts puts them into words.
import type { Mark } from "../../games/marks.ts";

/** What a move was worth. Each move gets the first of these that applies. */
export const Verdict = {
  /** It breaks the rules of hard or strict mode. */
  Illegal: "illegal",
  /** It was the last guess, and could not be the answer. */
  Hopeless: "hopeless",
  /** No better move was found. */
  Best: "best",
  /** It is proven to lower the chance of winning. */
  Risky: "risky",
  /** The play found after it wins less often, but the search did not show that all play does. */
  Unclear: "unclear",
  /** It costs under a twentieth of a guess. */
  Close: "close",
  Costly: "costly",
} as const;
export type Verdict = (typeof Verdict)[keyof typeof Verdict];

export const MAX_SCORE = 99;

/** Whole numbers from 0 to 99. A skill of 99 is a best move, and a luck of 50 is ordinary. */
export interface Scores {
  readonly skill: number;
  readonly luck: number;
}

export interface TurnFigures {
  readonly guess: string;
  readonly marks: readonly Mark[];
  /** How many candidates there were, before the guess and after it. */
  readonly before: number;
  readonly after: number;
  /** The likeliest candidates after the guess, up to 20, with their chances. */
  readonly left: Readonly<Record<string, number>>;
  /** How many more words fit after the guess, but were too rare to be candidates. */
  readonly rare: number;
  /** The best move: the guess itself, if none was better. */
  readonly best: string;
  readonly verdict: Verdict;
  /** The expected guesses lost against the best move. */
  readonly cost: number;
  /** The guesses saved by the marks that came, against their expectation. */
  readonly luck: number;
  readonly scores: Scores;
  readonly proven: boolean;
}

/** A whole game's cost or luck, in guesses. */
export function sumOver(turns: readonly TurnFigures[], figure: "cost" | "luck"): number {
  return turns.reduce((sum, turn) => sum + turn[figure], 0);
}
