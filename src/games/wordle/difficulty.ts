import type { Letters } from "../../words/letters.ts";
import { MARK_NAMES, Mark, markLetters } from "../marks.ts";

/** Which guesses the clues so far permit. */
export const Difficulty = {
  /** Any word. */
  Normal: "normal",
  /** Exact letters stay in place, and each letter is used at least as often as the clues have revealed. */
  Hard: "hard",
  /** The guess could be the answer, given every clue. */
  Strict: "strict",
} as const;
export type Difficulty = (typeof Difficulty)[keyof typeof Difficulty];

/** A guess, as letters, and the marks that it got. */
export interface Clue<Letter = string> {
  readonly letters: readonly Letter[];
  readonly marks: readonly Mark[];
}

/** Something that a clue showed and a guess ignores. Positions count from 0. */
export type Breach<Letter = string> =
  | { readonly rule: "keep-in-place"; readonly letter: Letter; readonly position: number }
  | { readonly rule: "move"; readonly letter: Letter; readonly position: number }
  | { readonly rule: "use-at-least"; readonly letter: Letter; readonly count: number }
  | { readonly rule: "use-at-most"; readonly letter: Letter; readonly count: number };

/** Whether `word`, as the answer, would have given this clue. */
export function fitsClue<Letter>(word: readonly Letter[], { letters, marks }: Clue<Letter>): boolean {
  return markLetters(letters, word).every((mark, position) => mark === marks[position]);
}

/** The first rule of `difficulty` that `guess` breaks after `clue`, if any. */
export function findBreach<Letter>(
  guess: readonly Letter[],
  { letters, marks }: Clue<Letter>,
  difficulty: Difficulty,
): Breach<Letter> | undefined {
  if (difficulty === Difficulty.Normal) return undefined;
  const strict = difficulty === Difficulty.Strict;
  const moved = marks.findIndex((mark, at) => mark === Mark.Exact && guess[at] !== letters[at]);
  if (moved >= 0) return { rule: "keep-in-place", letter: letters[moved], position: moved };
  for (const letter of letters) {
    const own = marks.filter((_, at) => letters[at] === letter);
    const count = own.filter((mark) => mark !== Mark.Absent).length;
    const used = guess.filter((other) => other === letter).length;
    if (used < count) return { rule: "use-at-least", letter, count };
    if (strict && used > count && count < own.length) return { rule: "use-at-most", letter, count };
  }
  const stuck = strict ? marks.findIndex((mark, at) => mark !== Mark.Exact && guess[at] === letters[at]) : -1;
  return stuck >= 0 ? { rule: "move", letter: letters[stuck], position: stuck } : undefined;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const TIMES = ["never", "once", "twice"];

/** A breach as a sentence. `upper` shows a letter as a tile does. */
export function describeBreach(breach: Breach, upper: (letter: string) => string): string {
  const letter = upper(breach.letter);
  if ("position" in breach) {
    const place = `The ${ORDINALS[breach.position]} letter`;
    return breach.rule === "move" ? `${place} is not ${letter}.` : `${place} must be ${letter}.`;
  }
  const times = TIMES[breach.count] ?? `${breach.count} times`;
  if (breach.rule === "use-at-least") return `The word must have ${letter}${breach.count > 1 ? ` ${times}` : ""}.`;
  return breach.count === 0 ? `The word has no ${letter}.` : `The word has ${letter} only ${times}.`;
}

/** A guess and its marks, short enough to be read aloud. */
export function describeTurn({ letters: tiles, marks }: Clue, letters: Letters): string {
  return `${tiles.map((tile, at) => `${letters.upper(tile)} ${MARK_NAMES[marks[at]]}`).join(", ")}.`;
}
