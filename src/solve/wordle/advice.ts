import { WordwrightError } from "../../base/errors.ts";
import { describeBreach, findBreach } from "../../games/wordle/difficulty.ts";
import { type GivenClue, isWin, quote } from "./clues.ts";
import { type BestMoves, findBestMoves, rateMove } from "./moves.ts";
import type { Rating } from "./rating.ts";
import type { SearchRun } from "./request.ts";
import { describeSlip, findSlip, noFitError, type Slip } from "./slips.ts";
import type { GameState, Group, Solver } from "./solver.ts";

/** The best guess found, and what it leads to. */
export interface Advice extends Rating {
  /** How many candidates there are. */
  readonly remaining: number;
  /** How many guesses the limit still allows. */
  readonly guessesLeft: number;
  /** Whether no strategy is better or, where `total` is `null`, none wins every candidate. */
  readonly proven: boolean;
  /** Other good guesses, best first. A better one that is not the best may have been passed over. */
  readonly alternatives: readonly Rating[];
  /** The words that the strategy is for: every likely word that fits, and each rare one that has a fair chance. */
  readonly candidates: readonly string[];
  /** Each candidate's chance of being the answer, likeliest first. */
  readonly chances: Readonly<Record<string, number>>;
  /** How many more words fit, but are too rare to be candidates yet. */
  readonly rare: number;
  /** Whether likelier answers count for more. */
  readonly weighted: boolean;
  /** Whether no likely word fits, so that all the candidates are rare ones. */
  readonly widened: boolean;
  /** Given if the candidates are so rare that a wrong mark is the likelier explanation. */
  readonly slip?: Slip & { readonly message: string };
  /** Given if one of the guesses so far breaks the rules, which suggests a wrong mark or a wrong mode. */
  readonly warning?: string;
  /** How the guess splits the candidates, largest group first. */
  readonly groups: readonly Group[];
  /** If asked for: for each candidate, the guesses to come, the answer last. */
  readonly tree?: readonly string[][];
}

export interface AdviceQuery {
  readonly clues: readonly GivenClue[];
  readonly next?: string;
  readonly tree?: boolean;
}

const WON = { expected: 0, winChance: 1, total: 0, average: 0, worst: 0, wins: 1, proven: true };

export async function advise(general: Solver, { clues, next, tree }: AdviceQuery, run: SearchRun): Promise<Advice> {
  const solver = general.including([...clues.map(({ guess }) => guess), ...(next ? [next] : [])]);
  const { words } = solver;
  const state = locate(solver, clues, run);
  const winner = clues.find(isWin);
  if (winner) {
    const [guess] = state.answers;
    const rating = { ...solver.unrated(state, guess), ...WON };
    return { ...describe(solver, state, { moves: [{ guess, rating }], proven: true }), ...(tree && { tree: [] }) };
  }
  let best: BestMoves;
  if (next) {
    const breach = describeIllegal(solver, next, clues, run);
    if (breach) throw new WordwrightError("bad-word", breach);
    const move = await rateMove(solver, state, words.id(next), run, { strategy: tree });
    best = { moves: [move], proven: move.rating.proven };
  } else {
    best = await findBestMoves(solver, state, run, { alternatives: true, strategy: tree });
  }
  const advice = describe(solver, state, best);
  const slip = advice.widened ? findSlip(solver, words.answers, clues) : undefined;
  const warning = clues.map(({ guess }, at) => describeIllegal(solver, guess, clues.slice(0, at), run)).find(Boolean);
  const strategy = tree ? best.moves[0].strategy : undefined;
  const games = strategy && solver.games(state, strategy).map((game) => game.map((id) => words.word(id)));
  games?.sort((a, b) => (a.join(" ") < b.join(" ") ? -1 : 1));
  return {
    ...advice,
    ...(warning && { warning }),
    ...(slip && { slip: { ...slip, message: describeSlip(slip, clues, solver.lists.letters) } }),
    ...(games && { tree: games }),
  };
}

/** The state that the clues lead to. Throws a `NoFitError` if no word fits them. */
function locate(
  solver: Solver,
  clues: readonly GivenClue[],
  rules: Pick<SearchRun, "difficulty" | "maxGuesses">,
): GameState {
  const winner = clues.find(isWin);
  const known = winner && solver.lists.open ? solver.words.id(winner.guess) : undefined;
  const start = solver.start(rules.difficulty, rules.maxGuesses, known);
  const state = clues.reduce<GameState | undefined>((before, clue) => before && solver.after(before, clue), start);
  if (state) return state;
  throw noFitError(solver, start.fitting, clues);
}

function describe(solver: Solver, state: GameState, { moves: [best, ...others], proven }: BestMoves): Advice {
  const { words } = solver;
  const { answers, fitting, turns } = state;
  // With two words or one turn left, a probe is never useful. Nor is a risk, beside a sure win.
  const isUseful = ({ possible, total }: Rating): boolean =>
    (possible || (answers.length > 2 && turns > 1)) && (total !== null || best.rating.total === null);
  const noneWins = proven && best.rating.total === null;
  return {
    remaining: answers.length,
    ...best.rating,
    guessesLeft: state.guessesLeft,
    proven,
    alternatives: others.map(({ rating }) => (noneWins ? { ...rating, proven } : rating)).filter(isUseful),
    candidates: answers.map((id) => words.word(id)).sort(),
    chances: solver.chances(state),
    rare: fitting.length - answers.length,
    weighted: words.weighted,
    widened: !words.isLikely(answers[0]),
    groups: solver.groups(state, best.guess),
  };
}

function describeIllegal(
  { lists: { letters } }: Solver,
  guess: string,
  clues: readonly GivenClue[],
  { difficulty }: SearchRun,
): string | undefined {
  const breach = clues.map((clue) => findBreach(letters.of(guess), clue, difficulty)).find(Boolean);
  if (!breach) return undefined;
  return `${quote(guess)} is not allowed in ${difficulty} mode. ${describeBreach(breach, (letter) => letters.upper(letter))}`;
}
