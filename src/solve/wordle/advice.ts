import { WordwrightError } from "../../base/errors.ts";
import { Mark } from "../../games/marks.ts";
import { describeBreach, findBreach } from "../../games/wordle/difficulty.ts";
import { BestGuessSearch } from "./best-guess-search.ts";
import { explainMisfit, type GivenClue, quote } from "./clues.ts";
import { readBook } from "./openers.ts";
import type { SearchRun } from "./request.ts";
import type { State } from "./search/state.ts";
import type { Group, Rating, Solver } from "./solver.ts";

/** The best guess found, and what it leads to. */
export interface Advice extends Rating {
  /** How many words could be the answer. */
  readonly remaining: number;
  /** Whether no strategy is better or, where `total` is `null`, none wins every answer. */
  readonly proven: boolean;
  /** Other good guesses, best first. A better one that is not the best may have been passed over. */
  readonly alternatives: readonly Rating[];
  /** The words that could be the answer. */
  readonly candidates: readonly string[];
  /** Whether no usual answer fits, so that the candidates come from every accepted word. */
  readonly widened: boolean;
  /** How the guess splits the candidates, largest group first. */
  readonly groups: readonly Group[];
  /** If asked for: for each candidate, the guesses to come, the answer last. */
  readonly tree?: readonly string[][];
}

export interface AdviceQuery {
  readonly clues: readonly GivenClue[];
  readonly next?: string;
  readonly tree?: boolean;
  /** Whether any allowed word may be the answer, once no listed answer fits. */
  readonly widen: boolean;
}

const ALTERNATIVES = 4;

export async function advise(general: Solver, query: AdviceQuery, run: SearchRun): Promise<Advice> {
  const { clues, next, tree } = query;
  const solver = general.including([...clues.map(({ guess }) => guess), ...(next ? [next] : [])]);
  const { words } = solver;
  const { state, widened } = locate(solver, query, run);
  // With two words or one turn left, a probe is never useful.
  const mayProbe = state.answers.length > 2 && state.turns > 1;
  const describe = ([best, ...alternatives]: readonly Rating[], proven: boolean): Advice => ({
    remaining: state.answers.length,
    ...best,
    proven,
    alternatives: alternatives.filter(({ possible }) => possible || mayProbe).slice(0, ALTERNATIVES),
    candidates: state.answers.map((id) => words.word(id)).sort(),
    widened,
    groups: solver.groups(state, words.id(best.guess)),
  });

  if (clues.some(isWin)) {
    const won = { ...solver.unrated(state, state.answers[0]), total: 0, average: 0, worst: 0, wins: 1 };
    return { ...describe([won], true), ...(tree && { tree: [] }) };
  }
  if (next) checkNext(solver, next, clues, run);
  const { known, tryFirst } = readBook(solver, run, clues.length === 0 && !next ? 1 : 0);
  if (known && !tree) return describe(known.openers, known.proven);

  // The book stores only figures, so a tree needs a new search of its best guess.
  const fixed = next ?? known?.openers[0].guess;
  const anytime = fixed
    ? solver.fixGuess(state, words.id(fixed))
    : new BestGuessSearch(solver.search, state, {
        keep: 1 + ALTERNATIVES,
        tryFirst: tryFirst ?? solver.familiarGuesses(state),
      });
  const proven = (await run.refine(solver, anytime)) && (known?.proven ?? true);
  const { strategies } = anytime;
  if (strategies.length === 0) {
    return describe([solver.unrated(state, fixed ? words.id(fixed) : solver.heuristicGuess(state))], false);
  }
  const ratings = strategies.map((strategy) => solver.rate(state, strategy, run.maxGuesses - clues.length));
  const advice = describe(ratings, proven);
  if (!tree) return advice;
  const games = solver.games(state, strategies[0]).map((game) => game.map((id) => words.word(id)));
  return { ...advice, tree: games.sort((a, b) => (a.join(" ") < b.join(" ") ? -1 : 1)) };
}

const isWin = ({ marks }: GivenClue): boolean => marks.every((mark) => mark === Mark.Exact);

/** The state that the clues lead to, from the narrowest pool that has a word to fit them. */
function locate(solver: Solver, { clues, widen }: AdviceQuery, run: SearchRun): { state: State; widened: boolean } {
  const { words, lists } = solver;
  const narrow = (pool: readonly number[]): State | undefined =>
    clues.reduce<State | undefined>(
      (state, clue) => state && solver.after(state, clue),
      solver.start(run.difficulty, run.maxGuesses, pool),
    );
  const usual = narrow(words.answers);
  if (usual) return { state: usual, widened: false };
  // The word that won a game was its answer, listed or not.
  const winners = clues.filter(isWin).map(({ guess }) => words.id(guess));
  const pool = widen ? [...new Set([...words.allowed, ...winners])] : words.answers;
  const state = narrow(pool);
  if (state) return { state, widened: true };
  throw explainMisfit(
    clues,
    pool.map((id) => words.letters(id)),
    lists.letters,
  );
}

function checkNext(
  { lists: { letters } }: Solver,
  next: string,
  clues: readonly GivenClue[],
  { difficulty }: SearchRun,
): void {
  for (const clue of clues) {
    const breach = findBreach(letters.of(next), clue, difficulty);
    if (!breach) continue;
    const reason = describeBreach(breach, (letter) => letters.upper(letter));
    throw new WordwrightError("bad-word", `${quote(next)} is not allowed in ${difficulty} mode. ${reason}`);
  }
}
