// Clues as people type them.

import { WordwrightError } from "../../base/errors.ts";
import { Mark } from "../../games/marks.ts";
import type { Clue } from "../../games/wordle/difficulty.ts";
import type { Letters } from "../../words/letters.ts";

/** `crane=bygbb`, the same in two parts, or a turn of a game. */
export type ClueInput =
  string | (({ readonly guess: string } | { readonly word: string }) & { readonly marks: string | readonly Mark[] });

export interface GivenClue extends Clue {
  readonly guess: string;
}

const SPELLINGS: Readonly<Record<Mark, string>> = {
  [Mark.Exact]: "g2!🟩🟧",
  [Mark.Misplaced]: "y1?🟨🟦",
  [Mark.Absent]: "bx0.-_⬛⬜",
};

/** A user's text in quotes, cut short if it would swamp a message. */
export const quote = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

/** Reads marks in any usual spelling: `gyb`, `210`, `!?X` or coloured squares. */
export function parseMarks(text: string): Mark[] {
  // Phones turn three dots into an ellipsis, and add a variation selector to the black and white squares.
  return Array.from(text.replaceAll("…", "...").replace(/\s|\ufe0f|\ufe0e/g, ""), (symbol) => {
    const mark = Object.values(Mark).find((each) => SPELLINGS[each].includes(symbol.toLowerCase()));
    if (mark) return mark;
    const help = "Use g for exact, y for misplaced and b for absent.";
    throw new WordwrightError("bad-clue", `${quote(symbol)} in ${quote(text)} is not a mark. ${help}`);
  });
}

export function textOfClue(clue: ClueInput): string {
  return typeof clue === "string" ? clue : `${"guess" in clue ? clue.guess : clue.word}=${[...clue.marks].join("")}`;
}

export function parseClue(input: ClueInput, rules: Letters): GivenClue {
  const [guess, written, ...rest] = textOfClue(input).split("=");
  const text = quote(textOfClue(input));
  const letters = rules.of(guess);
  if (written === undefined || rest.length > 0 || letters.length === 0) {
    throw new WordwrightError("bad-clue", `${text} is not a clue. Write a guess and its marks, as in crane=bygbb.`);
  }
  const marks = parseMarks(written);
  if (marks.length === letters.length) return { guess: letters.join(""), letters, marks };
  throw new WordwrightError(
    "bad-clue",
    `${text} needs a mark for each of its ${letters.length} letters, not ${marks.length}.`,
  );
}

export const writeClue = ({ guess, marks }: GivenClue): string => `${guess}=${marks.join("")}`;

export const isWin = ({ marks }: Pick<Clue, "marks">): boolean => marks.every((mark) => mark === Mark.Exact);
