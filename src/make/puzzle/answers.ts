// The words that a puzzle hides, and the account of those that it cannot.
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import type { Letters } from "../../words/letters.ts";
import { MAX_SET_WORDS, type SetWord } from "../class-set.ts";
import { type NounWithHint, splitArticles } from "../clues.ts";

export interface Answer extends NounWithHint {
  /** A letter for each square. */
  readonly letters: readonly string[];
}

export interface Omission {
  readonly word: string;
  /** Completes the sentence "It is left out: …". */
  readonly reason: string;
}

/** What a puzzle says of its list. */
export interface Omissions {
  /** The words that are not in the grid. */
  readonly leftOut: string[];
  /** Sentences for the puzzle's maker, among them one for each word left out. */
  readonly notes: string[];
}

export function checkWordCount(count: number): void {
  if (count === 0) throw new WordwrightError("no-words", "The list has no words to make a puzzle from.");
  if (count > MAX_SET_WORDS) {
    const limit = `A puzzle takes at most ${MAX_SET_WORDS}.`;
    throw new WordwrightError("too-large", `The list has ${counted(count, "word")}. ${limit}`);
  }
}

/** The words that could go in a grid of `size` squares a side, and the others. Throws if there are none. */
export function toAnswers(
  words: readonly SetWord[],
  letters: Letters,
  size: number,
): { answers: Answer[]; omitted: Omission[] } {
  checkWordCount(words.length);
  const answers = new Map<string, Answer>();
  const omitted: Omission[] = [];
  for (const { word, hint, article } of splitArticles(words, letters.lang)) {
    const squares = letters.of(word);
    const twin = answers.get(squares.join(""));
    if (twin) omitted.push({ word, reason: `it fills the same squares as "${twin.word}"` });
    else if (squares.length < 2) omitted.push({ word, reason: "it has fewer than two letters" });
    else if (squares.length > size)
      omitted.push({ word, reason: `it has ${squares.length} letters, and the grid is at most ${size} squares wide` });
    else answers.set(squares.join(""), { word, hint, article, letters: squares });
  }
  if (answers.size > 0) return { answers: [...answers.values()], omitted };
  throw new WordwrightError("no-fit", `No word fits the grid. ${describeOmissions(omitted).notes[0]}`);
}

export function noRoomFor({ word }: Answer, size: number): Omission {
  return { word, reason: `no place was found for it in a grid of ${size} by ${size}` };
}

export function describeOmissions(omitted: readonly Omission[]): Omissions {
  return {
    leftOut: omitted.map(({ word }) => word),
    notes: omitted.map(({ word, reason }) => `"${word}" is left out: ${reason}.`),
  };
}
