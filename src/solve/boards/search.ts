import type { Budget } from "../budget.ts";
import { finish } from "../work.ts";
import { Endgame } from "./endgame.ts";
import { LookAhead } from "./look-ahead.ts";
import { type BoardWords, countCombinations, findSureWord, type Position, type RatedGuess } from "./position.ts";
import { likeliestHits, Shortlist } from "./shortlist.ts";

export interface BoardsQuery {
  readonly position: Position;
  readonly guessesLeft: number;
  /** Fixes the guess. */
  readonly next?: number;
  /** Whether the exact search may take all of the budget. Otherwise it is tried only where it is quick. */
  readonly thorough?: boolean;
}

/** For the exact search: the most combinations of candidates that it is tried on, and the outcomes that it may visit. */
const QUICK = { combinations: 1500, effort: 30_000 };
const THOROUGH = { combinations: 500_000, effort: Infinity };

/** Each round of the look-ahead halves its guesses, down to one. Games of few boards are quicker to play out. */
const countRounds = (position: Position): number => (position.length <= 2 ? 5 : 4);
/** With this many candidates on every board, as at the start, the played-out games are too crude to rank guesses. */
const TOO_OPEN = 1000;

/** The best guess found. Its figures are exact if it is `proven`, and otherwise estimates from played-out games. */
export async function findBestGuess(
  words: BoardWords,
  query: BoardsQuery,
  budget: Budget,
): Promise<RatedGuess & { readonly proven: boolean }> {
  const { position, guessesLeft, next, thorough } = query;
  const shortlist = new Shortlist(words);
  const solveExactly = async (limits: typeof QUICK, within: Budget): Promise<RatedGuess | undefined> => {
    if (countCombinations(position) > limits.combinations) return undefined;
    const endgame = new Endgame(words, shortlist, limits.effort);
    return within.run(
      next === undefined ? endgame.solve(position, guessesLeft) : endgame.rate(position, next, guessesLeft),
    );
  };
  const quick = await solveExactly(QUICK, budget.share(0.5));
  if (quick) return { ...quick, proven: true };

  const guesses = next === undefined ? await chooseGuesses(words, shortlist, query, budget) : [next];
  const lookAhead = new LookAhead(words, position, guessesLeft);
  await budget.run(lookAhead.compare(guesses, guesses.length > 1 ? countRounds(position) : 2));
  if (!lookAhead.best) finish(lookAhead.compare(guesses.slice(0, 1), 1));
  const exact = thorough ? await solveExactly(THOROUGH, budget) : undefined;
  return { ...(exact ?? (lookAhead.best as RatedGuess)), proven: exact !== undefined };
}

/** The guesses that are worth comparing, the most promising first. */
async function chooseGuesses(
  words: BoardWords,
  shortlist: Shortlist,
  { position, guessesLeft }: BoardsQuery,
  budget: Budget,
): Promise<number[]> {
  const sure = findSureWord(position);
  if (sure !== undefined) return [sure];
  const count = 2 ** countRounds(position);
  const hits = likeliestHits(position, words.weights, count);
  // With no guess to spare, a probe would lose the game.
  if (guessesLeft === position.length) return hits;
  if (position.every(({ length }) => length >= TOO_OPEN)) return [shortlist.bestSplitter(position)];
  return (await budget.run(shortlist.best(position, count))) ?? hits;
}
