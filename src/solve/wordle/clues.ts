// Clues as people type them, and what to say when no word fits them.

import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import { Mark, markLetters } from "../../games/marks.ts";
import { type Clue, fitsClue } from "../../games/wordle/difficulty.ts";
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
const MEANINGS = { [Mark.Exact]: "exact", [Mark.Misplaced]: "misplaced", [Mark.Absent]: "absent" };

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

export function parseClue(input: ClueInput, rules: Letters): GivenClue {
  const [guess, written, ...rest] =
    typeof input === "string"
      ? input.split("=")
      : ["guess" in input ? input.guess : input.word, [...input.marks].join("")];
  const text = quote(typeof input === "string" ? input : `${guess}=${written}`);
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

/** The error for clues that none of `words` fits. It names the smallest correction that would leave some. */
export function explainMisfit(
  clues: readonly GivenClue[],
  words: readonly string[][],
  rules: Letters,
): WordwrightError {
  const show = ({ guess, marks }: GivenClue): string => `${guess}=${marks.join("")}`;
  const corrections = new Map<string, { clue: GivenClue; marks: Mark[]; wrong: number[]; words: number }>();
  for (const word of words) {
    const [clue, other] = clues.filter((each) => !fitsClue(word, each));
    if (other) continue;
    const marks = markLetters(clue.letters, word);
    const key = `${show(clue)} ${marks}`;
    const wrong = [...marks.keys()].filter((tile) => marks[tile] !== clue.marks[tile]);
    corrections.set(key, { clue, marks, wrong, words: (corrections.get(key)?.words ?? 0) + 1 });
  }
  const [best] = [...corrections.values()].sort((a, b) => a.wrong.length - b.wrong.length || b.words - a.words);
  if (!best) {
    const fitting = (count: number): boolean =>
      words.some((word) => clues.slice(0, count).every((each) => fitsClue(word, each)));
    const culprit = clues.find((_, index) => !fitting(index + 1)) ?? clues[0];
    return new WordwrightError(
      "no-fit",
      `No word fits: none is left after ${show(culprit)}, and another clue is wrong too.`,
    );
  }
  const {
    clue,
    marks,
    wrong: [tile, ...others],
  } = best;
  const left = counted(best.words, "word");
  const fix =
    others.length > 0
      ? `With the marks ${marks.join("")}`
      : `If tile ${tile + 1} (${rules.upper(clue.letters[tile])}) were ${MEANINGS[marks[tile]]}`;
  return new WordwrightError("no-fit", `No word fits. Check ${show(clue)}. ${fix}, ${left} would be left.`);
}
