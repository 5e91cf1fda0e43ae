// The solvers, in a worker.

import { type ListOptions, openSolver } from "../../app/coach/solver-lists.ts";
import type { ReviewOptions, SolveOptions } from "../../app/coach/wordle.ts";
import { WordSource } from "../../app/word-source.ts";
import { languageOf } from "../../library/platform.ts";
import { reviewGame, solveHangman, solveWordle } from "../../library/solve.ts";
import type { BoardsAdvice } from "../../solve/boards/advice.ts";
import type { Limits, Progress } from "../../solve/budget.ts";
import type { HangmanAdvice } from "../../solve/hangman/advice.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { NoFitError, type Slip } from "../../solve/wordle/slips.ts";
import { Letters } from "../../words/letters.ts";
import { loadLexicon } from "../lists/lexicon.ts";
import { readCollection } from "../lists/reading.ts";
import type { Words } from "../lists/source.ts";

/** The most candidates that are sent to the page. */
const MAX_CANDIDATES = 3000;

async function listsFor({ choice, collection, lang }: Words, length: number): Promise<ListOptions> {
  const language = languageOf({ lang });
  // Opened here, so that a download does not use up the search's time.
  if (language.hasWords) await openSolver(language, { length }, []);
  if (!choice) return { length, letters: language.letters };
  const source = new WordSource(language, { entries: [...(await readCollection(collection, { maxLength: length }))] });
  return { length, letters: language.letters, answers: (await source.vocabulary(length)).answers };
}

/** Where no word fits there is no advice, but there may be a slip. */
export async function adviseWordle(
  words: Words,
  options: SolveOptions & { readonly length: number },
  onProgress: (progress: Progress) => void,
): Promise<{ readonly advice?: Advice; readonly slip?: Slip }> {
  try {
    const advice = await solveWordle({ ...options, ...(await listsFor(words, options.length)), onProgress });
    const chances = Object.fromEntries(Object.entries(advice.chances).slice(0, MAX_CANDIDATES));
    return { advice: { ...advice, candidates: [], chances }, slip: advice.slip };
  } catch (error) {
    if (error instanceof NoFitError) return { slip: error.slip };
    throw error;
  }
}

/** Where no word fits a board there is no advice, but that board and perhaps its slip. */
export async function adviseBoards(
  words: Words,
  options: SolveOptions & { readonly boards: number; readonly length: number },
): Promise<{ readonly advice?: BoardsAdvice; readonly slip?: Slip; readonly board?: number }> {
  try {
    const advice = await solveWordle({ ...options, ...(await listsFor(words, options.length)) });
    return { advice: { ...advice, boards: advice.boards.map((board) => ({ ...board, candidates: [] })) } };
  } catch (error) {
    if (error instanceof NoFitError) return { slip: error.slip, board: error.board };
    throw error;
  }
}

export async function review(words: Words, options: ReviewOptions): Promise<Review> {
  const { length } = new Letters(words.lang).of(options.guesses[0]);
  return reviewGame({ ...options, ...(await listsFor(words, length)) });
}

/** Loads the words for `adviseHangman`, so that the wait is not taken for a slow search. */
export async function prepareHangman(words: Words): Promise<void> {
  const language = languageOf({ lang: words.lang });
  await Promise.all([loadLexicon(words), ...(words.choice ? [] : [language.hangmanWords(), language.blockList()])]);
}

export async function adviseHangman(
  words: Words,
  options: { readonly pattern: string; readonly not?: string; readonly lives?: number } & Limits,
  onProgress: (progress: Progress) => void,
): Promise<HangmanAdvice> {
  const lexicon = words.choice ? await loadLexicon(words) : undefined;
  const advice = await solveHangman({ ...options, lang: words.lang, lexicon, onProgress });
  return { ...advice, candidates: advice.candidates.slice(0, MAX_CANDIDATES) };
}
