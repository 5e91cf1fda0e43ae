// Finds the best moves of a game, and rates a given one. Advice, openers and reviews all ask here, so they agree.
import type { Budget } from "../budget.ts";
import { BestGuessSearch } from "./best-guess-search.ts";
import { BOOK_MAX_GUESSES, type BookEntry } from "./book.ts";
import { FixedGuessSearch } from "./fixed-guess-search.ts";
import { bestOfEach, EPSILON, type Rating } from "./rating.ts";
import type { SearchRun } from "./request.ts";
import { EXACT, includes, type Strategy, winsAll } from "./search/position.ts";
import type { GameState, Solver } from "./solver.ts";

export interface Move {
  readonly guess: number;
  readonly rating: Rating;
  /** Missing if the rating comes from the book, or the time ran out before any strategy was found. */
  readonly strategy?: Strategy;
}

export interface BestMoves {
  /** Best first. There is at least one. */
  readonly moves: readonly Move[];
  /** Whether the first `top` are proven to be the best. */
  readonly proven: boolean;
}

interface MoveOptions {
  /** Default: all that the run has left. */
  readonly budget?: Budget;
  /** Whether a strategy is needed, which the book does not have. */
  readonly strategy?: boolean;
}

interface BestMoveOptions extends MoveOptions {
  /** How many of the best to find for certain. Default: 1. */
  readonly top?: number;
  /** The guesses to choose from. Default: all. */
  readonly among?: readonly number[];
  /** Whether to give a few more good guesses, which need not be the next best. */
  readonly alternatives?: boolean;
}

const ALTERNATIVES = 4;

export async function findBestMoves(
  solver: Solver,
  state: GameState,
  run: SearchRun,
  options: BestMoveOptions = {},
): Promise<BestMoves> {
  const { top = 1, among, budget = run.budget } = options;
  const keep = top + (options.alternatives ? ALTERNATIVES : 0);
  const entry = among ? undefined : readBook(solver, state);
  const toMoves = (ratings: readonly Rating[]): Move[] =>
    ratings.slice(0, keep).map((rating) => ({ guess: solver.words.id(rating.guess), rating }));
  if (entry && top <= (run.prove ? entry.proven : entry.ranked)) {
    const stored = toMoves(entry.ratings);
    if (!options.strategy) return { moves: stored, proven: top <= entry.proven };
    const best = await rateMove(solver, state, stored[0].guess, run, options);
    return { moves: [best], proven: top <= entry.proven && best.rating.proven };
  }
  const tryFirst = among ? [] : (bookGuesses(solver, state) ?? solver.familiarGuesses(state));
  const ceiling = options.strategy ? undefined : costAbove(solver, state, entry?.ratings[keep - 1]);
  const search = new BestGuessSearch(solver.search, state, { top, keep, among, tryFirst, ceiling });
  const proven = await run.refine(solver, state, search, budget);
  const moves: Move[] = search.strategies.map((strategy) => ({
    guess: strategy.guess,
    rating: solver.rate(state, strategy, search.isProven(strategy)),
    strategy,
  }));
  if (entry && !proven && !options.strategy) {
    // A search that was cut short may have done worse than the book.
    return { moves: toMoves(bestOfEach([...entry.ratings, ...moves.map(({ rating }) => rating)])), proven };
  }
  if (moves.length === 0)
    return { moves: [unratedMove(solver, state, among?.[0] ?? solver.heuristicGuess(state))], proven };
  const safer = among || top > 1 ? undefined : await winLikelyWords(solver, state, search.strategies[0], run, budget);
  if (!safer) return { moves, proven };
  return { moves: [{ guess: safer.guess, rating: solver.rate(state, safer, proven), strategy: safer }], proven };
}

/** The best play after `guess`. */
export async function rateMove(
  solver: Solver,
  state: GameState,
  guess: number,
  run: SearchRun,
  options: MoveOptions = {},
): Promise<Move> {
  const rating = readBook(solver, state)?.ratings.find((each) => each.guess === solver.words.word(guess));
  if (rating && !options.strategy && (rating.proven || !run.prove)) return { guess, rating };
  const search = new FixedGuessSearch(solver.search, state, guess);
  const proven = await run.refine(solver, state, search, options.budget);
  const [strategy] = search.strategies;
  return strategy
    ? { guess, rating: solver.rate(state, strategy, proven), strategy }
    : unratedMove(solver, state, guess);
}

/** A little over the cost of the strategy behind a stored rating, if that wins. */
function costAbove({ search }: Solver, state: GameState, rating: Rating | undefined): number | undefined {
  if (!rating?.total || !rating.expected) return undefined;
  return Math.ceil((rating.expected + EPSILON) * search.cache.position(state, EXACT).weight) + 1;
}

function unratedMove(solver: Solver, state: GameState, guess: number): Move {
  return { guess, rating: solver.unrated(state, guess) };
}

/**
 * Where not every candidate can be won, the best try may give up a likely word for several rare ones. Earlier advice
 * has promised to win the likely words, so a strategy that does is preferred.
 */
async function winLikelyWords(
  solver: Solver,
  state: GameState,
  best: Strategy,
  run: SearchRun,
  budget: Budget,
): Promise<Strategy | undefined> {
  const answers = state.answers.filter((id) => solver.words.isLikely(id));
  if (winsAll(best) || answers.length === state.answers.length) return undefined;
  const losesLikely = (game: number[]): boolean =>
    game.length > state.turns && includes(answers, game[game.length - 1]);
  if (!solver.games(state, best).some(losesLikely)) return undefined;
  const search = new BestGuessSearch(solver.search, { ...state, answers });
  await run.refine(solver, state, search, budget);
  return search.strategies.find(winsAll);
}

function readBook({ book }: Solver, { key, maxGuesses }: GameState): BookEntry | undefined {
  return book?.exact && maxGuesses === BOOK_MAX_GUESSES ? book.get(key) : undefined;
}

function bookGuesses({ book, words }: Solver, { key, legal }: GameState): number[] | undefined {
  const entry = book?.get(key);
  const guesses = entry?.ratings.slice(0, entry.ranked).map(({ guess }) => words.id(guess));
  return guesses?.filter((guess) => includes(legal.guesses, guess));
}
