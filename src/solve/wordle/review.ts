// A game measured in guesses, with skill apart from luck. Each turn has two values: the guesses to expect with the best
// move, and with the move that was made. Cost is their difference, and luck is what the marks then changed.
import { type Mark, markLetters } from "../../games/marks.ts";
import { type AnytimeSearch, BestGuessSearch } from "./best-guess-search.ts";
import type { GivenClue } from "./clues.ts";
import { comment, type MoveValue } from "./commentary.ts";
import { readBook } from "./openers.ts";
import type { SearchRun } from "./request.ts";
import type { State } from "./search/state.ts";
import type { Solver } from "./solver.ts";

export interface ReviewedTurn {
  readonly guess: string;
  readonly marks: readonly Mark[];
  /** How many words could be the answer, before the guess and after it. */
  readonly before: number;
  readonly after: number;
  /** The best move: the guess itself, if none was better. */
  readonly best: string;
  /** The expected guesses lost against the best move. */
  readonly cost: number;
  /** The guesses saved by the marks that came, against their expectation. */
  readonly luck: number;
  readonly proven: boolean;
  /** What a player can learn from the turn. */
  readonly sentence: string;
}

/** For a won game, the number of turns is `expected`, plus every `cost`, less every `luck`. */
export interface Review {
  readonly answer: string;
  /** The average number of guesses with best play. */
  readonly expected: number;
  readonly turns: readonly ReviewedTurn[];
}

/** `answer` must be one of the solver's answers. */
export async function review(
  general: Solver,
  guesses: readonly string[],
  answer: string,
  run: SearchRun,
): Promise<Review> {
  const solver = general.including(guesses);
  const { words, lists } = solver;
  const secret = lists.letters.of(answer);
  const clues = guesses.map((guess): GivenClue => {
    const letters = lists.letters.of(guess);
    return { guess: words.word(words.id(guess)), letters, marks: markLetters(letters, secret) };
  });
  const states = [solver.start(run.difficulty, run.maxGuesses)];
  for (const clue of clues) states.push(solver.after(states[states.length - 1], clue) as State);

  const evaluate = async (anytime: AnytimeSearch, share: number): Promise<MoveValue> => {
    const proven = await run.refine(solver, anytime, run.budget.share(share), Infinity);
    const [strategy] = anytime.strategies;
    const lengths = solver.games(anytime.state, strategy).map((game) => game.length);
    const average = lengths.reduce((sum, length) => sum + length) / lengths.length;
    return { guess: strategy.guess, average, safe: lengths.every((length) => length <= anytime.state.turns), proven };
  };
  const { known, tryFirst } = readBook(solver, run, 1);
  const evaluateGuess = async (turn: number, guess: string, share: number): Promise<MoveValue> => {
    const average = turn === 0 && known?.openers.find((opener) => opener.guess === guess)?.average;
    if (average) return { guess: words.id(guess), average, safe: true, proven: known.proven };
    return evaluate(solver.fixGuess(states[turn], words.id(guess)), share);
  };
  const evaluateBest = async (turn: number): Promise<MoveValue> => {
    if (turn > 0) return evaluate(new BestGuessSearch(solver.search, states[turn]), 0.5);
    if (!known) return evaluate(new BestGuessSearch(solver.search, states[0], { tryFirst }), 0.5);
    return { ...(await evaluateGuess(0, known.openers[0].guess, 0.5)), proven: known.proven };
  };

  // Backwards, since late turns take no time, and what the search learns there serves the turns before.
  const turns: ReviewedTurn[] = [];
  const won = words.id(guesses[guesses.length - 1]) === words.id(answer);
  let later = won ? { average: 0, proven: true } : await evaluateBest(clues.length);
  for (let turn = clues.length - 1; turn >= 0; turn--) {
    const { guess, marks } = clues[turn];
    const ideal = await evaluateBest(turn);
    const played = await evaluateGuess(turn, guess, turn === 0 ? 1 : 0.5);
    const best = ideal.average < played.average && ideal.guess !== played.guess ? ideal : played;
    const measures = {
      guess,
      marks,
      before: states[turn].answers.length,
      after: states[turn + 1].answers.length,
      best: words.word(best.guess),
      cost: played.average - best.average,
      luck: played.average - 1 - later.average,
      proven: ideal.proven && played.proven && later.proven,
    };
    const context = { solver, state: states[turn], earlier: clues.slice(0, turn), played, ideal };
    turns.unshift({ ...measures, sentence: comment(measures, context) });
    later = { average: best.average, proven: ideal.proven };
  }
  return { answer: words.word(words.id(answer)), expected: later.average, turns };
}
