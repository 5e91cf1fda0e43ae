// A game measured in guesses, with skill apart from luck. Each turn has two values: the guesses to expect with the best
// move, and with the move that was made. Cost is their difference, and luck is what the marks then changed.
import { GameStatus } from "../../games/game.ts";
import { findBreach } from "../../games/wordle/difficulty.ts";
import { provesFewestLosses } from "./best-guess-search.ts";
import type { GivenClue } from "./clues.ts";
import { comment } from "./commentary.ts";
import { type BestMoves, findBestMoves, type Move, rateMove } from "./moves.ts";
import { compareRatings, EPSILON } from "./rating.ts";
import type { SearchRun } from "./request.ts";
import type { GameState, Solver } from "./solver.ts";
import { MAX_SCORE, type Scores, sumOver, type TurnFigures, Verdict } from "./turn-figures.ts";

export interface ReviewedTurn extends TurnFigures {
  /** What a player can learn from the turn. */
  readonly sentence: string;
}

/** The guesses of a finished game are `expected`, plus every `cost`, less every `luck`. A loss adds one guess. */
export interface Review {
  readonly answer: string;
  readonly status: GameStatus;
  /** Whether the game chose its word as it went. The figures are for a fixed word, so luck is then the adversary's doing. */
  readonly adversary: boolean;
  /** Whether the word list lacks the answer, so that the review had to add it. */
  readonly unlisted: boolean;
  /** The guesses to expect with best play from the start. */
  readonly expected: number;
  /** The mean of the turns' skill, and the score for all their luck together. */
  readonly scores: Scores;
  readonly turns: readonly ReviewedTurn[];
  /** The guesses that the solver's own advice makes against this answer. They end without it if that game is lost. */
  readonly coach: readonly string[];
}

/** A cost below this many guesses is too small to explain. */
const SLIGHT = 0.05;
/** Fewer guesses than this are shown as 0.00, so they change no score. */
const NEGLIGIBLE = 0.005;
const MAX_WORDS_LEFT = 20;

interface PlayedGame {
  readonly guesses: readonly string[];
  readonly answer: string;
  readonly adversary: boolean;
}

export async function review(
  general: Solver,
  { guesses, answer, adversary }: PlayedGame,
  run: SearchRun,
): Promise<Review> {
  const solver = general.including([...guesses, answer]);
  const { words } = solver;
  const secret = words.id(answer);
  const clueFor = (guess: number): GivenClue => {
    const letters = words.letters(guess);
    return { guess: letters.join(""), letters, marks: solver.marks(guess, secret) };
  };
  // The answer fits every clue, so there is always a next state.
  const play = (state: GameState, guess: number): GameState => solver.after(state, clueFor(guess)) as GameState;
  const searched = new Map<string, BestMoves>();
  const findBest = async (state: GameState, share: number): Promise<BestMoves> => {
    const options = { budget: run.budget.share(share), alternatives: true };
    const best = searched.get(state.key) ?? (await findBestMoves(solver, state, run, options));
    searched.set(state.key, best);
    return best;
  };

  const played = guesses.map((guess) => words.id(guess));
  const states = [solver.start(run.difficulty, run.maxGuesses, secret)];
  for (const guess of played) states.push(play(states[states.length - 1], guess));
  const won = played.at(-1) === secret;

  // Backwards, since late turns take no time, and what the search learns there serves the turns before.
  const turns: ReviewedTurn[] = [];
  const last = states[played.length];
  const end = won ? undefined : await findBest(last, 0.3);
  let later = {
    expected: end?.moves[0].rating.expected ?? 0,
    proven: !end || (end.proven && isExact(end.moves[0], last)),
  };
  for (let turn = played.length - 1; turn >= 0; turn--) {
    const [state, next] = states.slice(turn);
    const found = await findBest(state, 0.5);
    const { moves } = found;
    const proven = found.proven && isExact(moves[0], state);
    const move =
      moves.find(({ guess, rating }) => guess === played[turn] && (rating.proven || guess === moves[0].guess)) ??
      (await rateMove(solver, state, played[turn], run, { budget: run.budget.share(turn === 0 ? 0.8 : 0.5) }));
    const earlier = played.slice(0, turn).map(clueFor);
    const legal = !earlier.some((clue) => findBreach(words.letters(move.guess), clue, run.difficulty));
    const best = legal && compareRatings(move.rating, moves[0].rating) <= 0 ? move : moves[0];
    const exact = proven && isExact(move, state);
    const bestExpected = best.rating.expected ?? 0;
    const cost = costOf(move, best, state, next, later.expected);
    const luck = roundOff(bestExpected + cost - 1 - later.expected);
    // A gamble's cost includes a charge for its risk. Getting that back is no reason for a higher score.
    const plainLuck = (move.rating.expected ?? 0) - 1 - later.expected;
    const scoredLuck = luck > 0 ? Math.min(luck, Math.max(plainLuck, NEGLIGIBLE)) : luck;
    const verdict = legal ? judge(state, move, best, cost) : Verdict.Illegal;
    const figures: TurnFigures = {
      guess: words.spelled(move.guess),
      marks: solver.marks(move.guess, secret),
      before: state.answers.length,
      after: next.answers.length,
      left: Object.fromEntries(Object.entries(solver.chances(next)).slice(0, MAX_WORDS_LEFT)),
      rare: next.fitting.length - next.answers.length,
      best: best.rating.guess,
      verdict,
      cost,
      luck,
      scores: { skill: legal ? scoreSkill(move, best, cost) : 0, luck: scoreLuck(scoredLuck) },
      proven: exact && later.proven,
    };
    const context = {
      solver,
      secret,
      previous: states[turn - 1],
      state,
      next,
      earlier,
      move,
      best,
      exact,
      adversary,
    };
    turns.unshift({ ...figures, sentence: comment(figures, context) });
    later = { expected: bestExpected, proven };
  }

  const coach: number[] = [];
  for (let state = states[0]; state.guessesLeft > 0 && coach.at(-1) !== secret; ) {
    const [{ guess }] = (await findBest(state, 0.6)).moves;
    coach.push(guess);
    state = play(state, guess);
  }
  const skill = Math.round(turns.reduce((sum, { scores }) => sum + scores.skill, 0) / turns.length);
  return {
    answer: words.spelled(secret),
    status: won ? GameStatus.Won : played.length === run.maxGuesses ? GameStatus.Lost : GameStatus.Playing,
    adversary,
    unlisted: general.words.id(answer) < 0,
    expected: later.expected,
    scores: { skill, luck: scoreLuck(sumOver(turns, "luck")) },
    turns,
    coach: coach.map((guess) => (guess === secret ? words.spelled(guess) : words.word(guess))),
  };
}

/** Where a move cannot win every word, a proof may show only that, and not how well it can do. */
function isExact({ rating }: Move, state: GameState): boolean {
  return rating.proven && (rating.total !== null || provesFewestLosses(state));
}

const roundOff = (guesses: number): number => (Math.abs(guesses) < EPSILON ? 0 : guesses);

/** The chance of winning that `move` gives up. */
const addedRisk = (move: Move, best: Move): number => (best.rating.winChance ?? 0) - (move.rating.winChance ?? 0);

/** A move that gambles the game can be quicker on average than the best, so it costs at least the risk that it adds. */
function costOf(move: Move, best: Move, state: GameState, next: GameState, laterExpected: number): number {
  if (move === best) return 0;
  // A guess that could only ever get one set of marks involves no luck, so all that follows from it is its cost.
  const learntNothing = !move.rating.fits && next.fitting.length === state.fitting.length;
  const expected = learntNothing ? 1 + laterExpected : (move.rating.expected ?? 0);
  return roundOff(Math.max(0, expected - (best.rating.expected ?? 0), learntNothing ? 0 : addedRisk(move, best)));
}

function judge(state: GameState, move: Move, best: Move, cost: number): Verdict {
  if (state.guessesLeft === 1 && !move.rating.fits) return Verdict.Hopeless;
  if (move === best) return Verdict.Best;
  if (addedRisk(move, best) <= EPSILON) return cost < SLIGHT ? Verdict.Close : Verdict.Costly;
  const shown = move.rating.proven && (best.rating.total !== null || provesFewestLosses(state));
  return shown ? Verdict.Risky : Verdict.Unclear;
}

/** Full marks for a best move, and none for one that wastes a whole guess or cannot win. */
function scoreSkill(move: Move, best: Move, cost: number): number {
  if (cost < NEGLIGIBLE && addedRisk(move, best) <= EPSILON) return MAX_SCORE;
  const chanceKept = 1 - addedRisk(move, best) / (best.rating.winChance || 1);
  return Math.min(MAX_SCORE - 1, Math.round(MAX_SCORE * Math.max(0, 1 - cost) * chanceKept));
}

/** Above 50 just where the marks saved guesses. Half a guess gives about 80, and a whole one 94. */
function scoreLuck(luck: number): number {
  const points = Math.abs(luck) < NEGLIGIBLE ? 0 : Math.ceil(49 * Math.tanh(Math.abs(luck) / 0.7));
  return 50 + Math.sign(luck) * points;
}
