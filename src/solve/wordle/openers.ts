import { BestGuessSearch } from "./best-guess-search.ts";
import type { SearchRun } from "./request.ts";
import type { Rating, Solver } from "./solver.ts";

export interface Ranking {
  /** Best first. */
  readonly openers: readonly Rating[];
  /** Whether the totals are the least possible, and no other opener belongs among these. */
  readonly proven: boolean;
}

/** The openers worked out beforehand: `known` if they answer a request for the best `top`, or else as a start. */
export function readBook(solver: Solver, run: SearchRun, top: number): { known?: Ranking; tryFirst?: number[] } {
  const book = solver.books[run.difficulty];
  if (!book || top === 0) return {};
  const { openers, maxGuesses, proven } = book;
  const fits = maxGuesses === run.maxGuesses && top <= openers.length && (proven || !run.prove);
  if (fits) return { known: { openers, proven } };
  // While the book is being made again, it may have words that the lists have lost.
  return {
    tryFirst: openers.map(({ guess }) => solver.words.id(guess)).filter((id) => solver.words.allowed.includes(id)),
  };
}

/** The best `top` first guesses, out of `openers` or else all allowed words. */
export async function rank(general: Solver, openers: readonly string[], top: number, run: SearchRun): Promise<Ranking> {
  const solver = general.including(openers);
  const { known, tryFirst } = readBook(solver, run, openers.length === 0 ? top : 0);
  if (known) return { openers: known.openers.slice(0, top), proven: known.proven };
  const state = solver.start(run.difficulty, run.maxGuesses);
  const among = openers.length > 0 ? [...new Set(openers.map((word) => solver.words.id(word)))] : undefined;
  const anytime =
    among?.length === 1
      ? solver.fixGuess(state, among[0])
      : new BestGuessSearch(solver.search, state, { top, among, tryFirst });
  const proven = await run.refine(solver, anytime);
  const rated = anytime.strategies.map((strategy) => solver.rate(state, strategy));
  const tried = new Set(anytime.strategies.map(({ guess }) => guess));
  const unrated = (among ?? (rated.length > 0 ? [] : [solver.heuristicGuess(state)])).filter(
    (guess) => !tried.has(guess),
  );
  return { openers: [...rated, ...unrated.map((guess) => solver.unrated(state, guess))].slice(0, top), proven };
}
