import { Contest } from "./best-guess-search.ts";
import type { Request } from "./request.ts";
import type { Rating, Solver } from "./solver.ts";

export interface Ranking {
  /** Best first. */
  readonly openers: readonly Rating[];
  /** Whether the totals are the least possible, and no other opener belongs among these. */
  readonly proven: boolean;
}

/** The openers worked out beforehand: `known` if they answer a request for the best `top`, or else as a start. */
export function consultBook(solver: Solver, request: Request, top: number): { known?: Ranking; favourites?: number[] } {
  const book = solver.books[request.difficulty];
  if (!book || top === 0) return {};
  const { openers, maxGuesses, proven } = book;
  const fits = maxGuesses === request.maxGuesses && top <= openers.length && (proven || !request.prove);
  if (fits) return { known: { openers, proven } };
  // While the book is being made again, it may have words that the lists have lost.
  return {
    favourites: openers.map(({ guess }) => solver.words.id(guess)).filter((id) => solver.words.allowed.includes(id)),
  };
}

/** The best `top` first guesses, among `among` or else all allowed words. */
export async function rank(general: Solver, among: readonly string[], top: number, request: Request): Promise<Ranking> {
  const solver = general.knowing(among);
  const { known, favourites } = consultBook(solver, request, among.length === 0 ? top : 0);
  if (known) return { openers: known.openers.slice(0, top), proven: known.proven };
  const state = solver.start(request.difficulty, request.maxGuesses);
  const entrants = among.length > 0 ? [...new Set(among.map((word) => solver.words.id(word)))] : undefined;
  const question =
    entrants?.length === 1
      ? solver.sequel(state, entrants[0])
      : new Contest(solver.search, state, { top, entrants, favourites });
  const proven = await request.settle(solver, question);
  const rated = question.plans.map((plan) => solver.rate(state, plan));
  const tried = new Set(question.plans.map(({ guess }) => guess));
  const unrated = (entrants ?? (rated.length > 0 ? [] : [solver.hunch(state)])).filter((guess) => !tried.has(guess));
  return { openers: [...rated, ...unrated.map((guess) => solver.unrated(state, guess))].slice(0, top), proven };
}
