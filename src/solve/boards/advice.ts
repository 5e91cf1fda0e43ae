import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import type { Budget } from "../budget.ts";
import type { GivenClue } from "../wordle/clues.ts";
import { NoFitError, noFitError } from "../wordle/slips.ts";
import type { Solver } from "../wordle/solver.ts";
import type { BoardClues } from "./clues.ts";
import { type Candidates, countTwins } from "./position.ts";
import { findBestGuess } from "./search.ts";

export interface BoardState {
  /** How many candidates the board has: none once it is solved. */
  readonly remaining: number;
  readonly candidates: readonly string[];
  /** Each candidate's chance of being the answer, likeliest first. */
  readonly chances: Readonly<Record<string, number>>;
  readonly solved: boolean;
}

export interface BoardsAdvice {
  /** `null` once every board is solved. */
  readonly guess: string | null;
  readonly boards: readonly BoardState[];
  /** The guesses to come until every board is solved, this one included. Unless `proven`, it is an estimate. */
  readonly expected: number;
  /** The chance of solving them all within the limit. Unless `proven`, it is an estimate. */
  readonly winChance: number;
  /** How many guesses the limit still allows. */
  readonly guessesLeft: number;
  /** Whether an exact search has shown that no play wins more often, or as often in fewer guesses. */
  readonly proven: boolean;
}

export interface BoardsAdviceQuery extends BoardClues {
  readonly maxGuesses: number;
  readonly next?: string;
  readonly thorough?: boolean;
}

export async function adviseOnBoards(general: Solver, query: BoardsAdviceQuery, budget: Budget): Promise<BoardsAdvice> {
  const { guesses, boards, maxGuesses, thorough } = query;
  const solver = general.including(query.next === undefined ? guesses : [...guesses, query.next]);
  const { words, search } = solver;
  const all = findCandidates(solver, boards);
  const states = all.map((answers) => ({
    remaining: answers.length,
    candidates: answers.map((id) => words.word(id)).sort(),
    chances: solver.chances({ answers }),
    solved: answers.length === 0,
  }));
  const position = all.filter(({ length }) => length > 0);
  const guessesLeft = Math.max(0, maxGuesses - guesses.length);
  if (position.length === 0)
    return { guess: null, boards: states, expected: 0, winChance: 1, guessesLeft, proven: true };
  const next = query.next === undefined ? undefined : words.id(query.next);
  const numbered = { terms: search.terms, weights: words.encoded.weights, allowed: words.allowed };
  const { guess, expected, risk, proven } = await findBestGuess(
    numbered,
    { position, guessesLeft, next, thorough },
    budget,
  );
  // Sums of chances come within a rounding error of 0 and 1, which would read as a slight chance.
  const winChance = Math.round((1 - risk) * 1e9) / 1e9 || 0;
  return { guess: words.word(guess), boards: states, expected, winChance, guessesLeft, proven };
}

/** Each board's candidates. A solved one has none. Throws a `no-fit` error that names the board at fault. */
function findCandidates(solver: Solver, boards: BoardClues["boards"]): Candidates[] {
  const fitting = boards.map(({ clues, solved }, at) => (solved ? [] : findFitting(solver, clues, at)));
  return fitting.map((words, at) => {
    if (words.length === 0) return words;
    const twins = countTwins(fitting, words);
    if (words.length < twins) {
      const fault = `Board ${at + 1} is one of ${twins} with the same marks, which fit only ${counted(words.length, "word")}.`;
      throw new WordwrightError("no-fit", `${fault} Each board has a word of its own.`);
    }
    const candidates = solver.words.candidatesAmong(words);
    return candidates.length < twins ? words : candidates;
  });
}

function findFitting(solver: Solver, clues: readonly GivenClue[], board: number): readonly number[] {
  const { answers } = solver.words;
  const fitting = clues.reduce<readonly number[]>((words, clue) => solver.fitting(words, clue), answers);
  if (fitting.length > 0) return fitting;
  const { message, slip } = noFitError(solver, answers, clues);
  throw new NoFitError(`Board ${board + 1}: ${message}`, slip, board);
}
