import { loadEnglish } from "#english";
import { WordwrightError } from "../../base/errors.ts";
import { loadHangmanWords } from "../../english/games.ts";
import { loadBlockList } from "../../english/wordle-words.ts";
import type { Lexicon } from "../../find/lexicon.ts";
import type { Limits } from "../../solve/budget.ts";
import { adviseLetter, type HangmanAdvice } from "../../solve/hangman/advice.ts";
import { type Board, entriesFitting, parseBoard } from "../../solve/hangman/board.ts";
import { type Progress, Request } from "../../solve/wordle/request.ts";
import { type Entry, EVERYDAY_SCORE } from "../../words/entry.ts";
import { clock } from "./wordle.ts";

export interface SolveHangmanOptions extends Limits {
  /** The word so far, with `_` for each hidden letter. */
  readonly pattern: string;
  /** The letters that missed. */
  readonly not?: string;
  /** The lives left. Default: six, less one for each miss. */
  readonly lives?: number;
  /** The possible words. Default: everyday built-in words or, where none of those fits, any built-in entry. */
  readonly lexicon?: Lexicon;
  readonly onProgress?: (progress: Progress) => void;
}

const USUAL_LIVES = 6;

/** The letter that wins the most words before the lives run out. */
export async function solveHangman(options: SolveHangmanOptions): Promise<HangmanAdvice> {
  const { budget } = new Request(options, clock);
  const lexicon = options.lexicon ?? (await loadEnglish());
  const { letters } = lexicon;
  const board = parseBoard(options.pattern, options.not ?? "", letters);
  const { lives = Math.max(1, USUAL_LIVES - new Set(letters.of(board.missed)).size) } = options;
  if (!Number.isInteger(lives) || lives < 1) {
    throw new WordwrightError("bad-option", `The lives left are a whole number from 1, not ${lives}.`);
  }
  const entries = options.lexicon ? entriesFitting(board, lexicon) : await builtInFitting(board, lexicon);
  return adviseLetter(board, entries, lives, letters, budget, ({ letter, wins }, proving, done) =>
    options.onProgress?.({ proving, done, guess: letter, total: wins }),
  );
}

async function builtInFitting(board: Board, english: Lexicon): Promise<Entry[]> {
  const [blocked, played] = [await loadBlockList(), new Set(await loadHangmanWords())];
  const all = entriesFitting(board, english).filter(
    ({ word }) =>
      !word
        .toLowerCase()
        .split(/[ -]/)
        .some((part) => blocked.has(part)),
  );
  const everyday = all.filter(
    ({ word, score }) => played.has(word) || (score >= EVERYDAY_SCORE && word === word.toLowerCase()),
  );
  return everyday.length > 0 ? everyday : all;
}
