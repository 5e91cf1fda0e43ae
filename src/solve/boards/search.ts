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

/** The look-ahead halves this many guesses in each round, down to one. */
const COMPARED = 16;
const ROUNDS = 4;
/** With this many candidates on a board, as at the start, the played-out games are too crude to rank guesses. */
const TOO_OPEN = 1000;

/** The best guess found. Its figures are exact if it is `proven`, and otherwise estimates from played-out games. */
export async function findBestGuess(
  words: BoardWords,
  { position, guessesLeft, next, thorough }: BoardsQuery,
  budget: Budget,
): Promise<RatedGuess & { readonly proven: boolean }> {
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

  // With no guess to spare, a probe would lose the game.
  const fixed = next ?? findSureWord(position);
  const count = position.some(({ length }) => length >= TOO_OPEN) ? 1 : COMPARED;
  const hits = likeliestHits(position, words.weights, COMPARED);
  const guesses =
    fixed !== undefined
      ? [fixed]
      : guessesLeft === position.length
        ? hits
        : ((await budget.run(shortlist.best(position, count))) ?? hits);
  const lookAhead = new LookAhead(words, shortlist, position, guessesLeft);
  await budget.run(lookAhead.compare(guesses, guesses.length > 1 ? ROUNDS : 2));
  if (!lookAhead.best) finish(lookAhead.compare(guesses.slice(0, 1), 1));
  const exact = thorough ? await solveExactly(THOROUGH, budget) : undefined;
  return { ...(exact ?? (lookAhead.best as RatedGuess)), proven: exact !== undefined };
}
