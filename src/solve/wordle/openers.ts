import { findBestMoves, type Move, rateMove } from "./moves.ts";
import { compareRatings, type Ranking } from "./rating.ts";
import type { SearchRun } from "./request.ts";
import type { Solver } from "./solver.ts";

/** The best `top` first guesses, out of `openers` or else all allowed words. */
export async function rank(general: Solver, openers: readonly string[], top: number, run: SearchRun): Promise<Ranking> {
  const solver = general.including(openers);
  const { weighted } = solver.words;
  const state = solver.start(run.difficulty, run.maxGuesses);
  const among = [...new Set(openers.map((word) => solver.words.id(word)))];
  const stored = solver.book?.exact
    ? solver.book.get(state.key)?.ratings.map(({ guess }) => solver.words.id(guess))
    : [];
  // Where only the best are wanted, the others just have to be ruled out, which is quicker than rating them.
  if (among.length === 0 || (top < among.length && !among.some((guess) => stored?.includes(guess)))) {
    const { moves, proven } = await findBestMoves(solver, state, run, {
      top,
      among: among.length > 0 ? among : undefined,
    });
    return { openers: moves.map(({ rating }) => rating), proven, weighted };
  }
  const moves: Move[] = [];
  for (const guess of among) {
    moves.push(
      await rateMove(solver, state, guess, run, { budget: run.budget.share(1 / (among.length - moves.length)) }),
    );
  }
  const ratings = moves.map(({ rating }) => rating).sort(compareRatings);
  return { openers: ratings.slice(0, top), proven: ratings.every(({ proven }) => proven), weighted };
}
