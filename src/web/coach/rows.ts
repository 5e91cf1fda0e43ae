// The coach's board, as its address holds it and as people type into it.

import { WordwrightError } from "../../base/errors.ts";
import { Mark } from "../../games/marks.ts";
import { checkWordleAnswer } from "../../games/vocabulary.ts";
import { type GivenClue, parseClue, parseMarks } from "../../solve/wordle/clues.ts";
import type { Letters } from "../../words/letters.ts";

const MAX_ROWS = 20;

const splitPieces = (text: string): string[] => text.replace(/\s*=\s*/g, "=").match(/[^\s,]+/g) ?? [];
const isMarks = (piece: string): boolean => /^(?:[^\p{L}=]|x)+$|^[gybx]{4,}$/iu.test(piece);

/** Whether typed text ends in a guess that has no marks. */
export function endsUnmarked(text: string): boolean {
  const last = splitPieces(text).at(-1) ?? "";
  return !last.includes("=") && !isMarks(last);
}

export function writeRows(rows: readonly GivenClue[]): string {
  const digits = { [Mark.Absent]: 0, [Mark.Misplaced]: 1, [Mark.Exact]: 2 };
  return rows
    .map(({ letters, marks }) => `${letters.join("")}.${marks.map((mark) => digits[mark]).join("")}`)
    .join(" ");
}

export function readRows(text: string, letters: Letters): GivenClue[] {
  return addRows([], text.replaceAll(".", "="), letters);
}

/** The rows in an address, or none if it is damaged. */
export function rowsOf(written: string | undefined, letters: Letters): { rows: GivenClue[]; damaged?: boolean } {
  try {
    return { rows: readRows(written ?? "", letters) };
  } catch {
    return { rows: [], damaged: true };
  }
}

/**
 * `rows` with what was typed: guesses, which start with every letter absent, or guesses with marks, as in
 * `crane=bygbb`. Marks that cannot be taken for a word, such as coloured squares, belong to the guesses before them.
 */
export function addRows(rows: readonly GivenClue[], text: string, letters: Letters): GivenClue[] {
  const all = [...rows];
  const pieces = splitPieces(text);
  for (const [at, piece] of pieces.entries()) {
    if (isMarks(piece)) {
      // A shared result has a line of marks for each of the last guesses.
      const run = pieces.slice(at).findIndex((later) => !isMarks(later));
      const line = all.length - (run < 0 ? pieces.length - at : run);
      if (line < 0) throw new WordwrightError("bad-clue", "Type each guess first, and then its marks.");
      all[line] = parseClue({ guess: all[line].guess, marks: parseMarks(piece) }, letters);
      continue;
    }
    const [guess, ...marks] = piece.split("=");
    const length = checkWordleAnswer(guess, letters);
    const expected = all[0]?.letters.length ?? length;
    if (length !== expected) {
      throw new WordwrightError(
        "bad-word",
        `This game’s words have ${expected} letters, and "${guess}" has ${length}.`,
      );
    }
    if (all.length === MAX_ROWS) throw new WordwrightError("too-large", `A game can have ${MAX_ROWS} guesses here.`);
    all.push(parseClue({ guess, marks: marks.length > 0 ? marks.join("=") : Mark.Absent.repeat(length) }, letters));
  }
  return all;
}
