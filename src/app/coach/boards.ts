// Advice for several boards. Import this only when it is wanted: it brings the whole solver.
import { WordwrightError } from "../../base/errors.ts";
import { guessesFor, type WordleBoards } from "../../games/boards/boards.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import type { Language } from "../../languages/language.ts";
import { adviseOnBoards, type BoardsAdvice } from "../../solve/boards/advice.ts";
import { countBoards, parseBoardClues } from "../../solve/boards/clues.ts";
import { Budget, type Clock } from "../../solve/budget.ts";
import { listsForHint, openSolver } from "./solver-lists.ts";
import { checkChosen, type SolveOptions } from "./wordle.ts";

/** The rest of the time is left for showing the advice. */
const SEARCH_SHARE = 0.85;

export interface SolveBoardsOptions extends SolveOptions {
  /** How many boards there are. Default: as many as the clues have marks for. */
  readonly boards?: number;
}

/** The best next guess on all the boards. Throws a `no-fit` error, which names the board, if no word fits one. */
export async function adviseBoards(
  language: Language,
  clock: Clock,
  options: SolveBoardsOptions,
): Promise<BoardsAdvice> {
  const given = [options.clues ?? []].flat();
  const count = options.boards ?? countBoards(given);
  const { next, prove, time = 0, difficulty = Difficulty.Normal, maxGuesses = guessesFor(count) } = options;
  if (difficulty !== Difficulty.Normal)
    throw new WordwrightError("bad-option", `Several boards have no ${difficulty} mode.`);
  if (options.tree) throw new WordwrightError("bad-option", "A whole strategy can be given for one board only.");
  const budget = Budget.from(clock, options, SEARCH_SHARE);
  const clues = parseBoardClues(given, count, language.letters);
  const chosen = next === undefined ? [] : [next];
  const solver = await openSolver(language, options, [...clues.guesses, ...chosen]);
  checkChosen(solver, chosen, options);
  return adviseOnBoards(solver, { ...clues, maxGuesses, next, thorough: prove || time > 1 }, budget);
}

/** A good next guess for a game that is played here. */
export async function suggestNextGuess(language: Language, clock: Clock, game: WordleBoards): Promise<string> {
  const { openBoards, maxGuesses } = game;
  const lists = listsForHint(openBoards);
  const clues = openBoards[0].turns.map(
    ({ word }, turn) => `${word}=${openBoards.map(({ turns }) => turns[turn].marks.join(""))}`,
  );
  const { guess } = await adviseBoards(language, clock, { ...lists, clues, boards: openBoards.length, maxGuesses });
  return guess as string;
}
