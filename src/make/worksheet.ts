import { type Random, shuffled } from "../base/random.ts";
import { Hangman, type Slot } from "../games/hangman/hangman.ts";
import { Letters } from "../words/letters.ts";
import type { ClassroomSet } from "./class-set.ts";
import { jumbleAll, splitArticles, withoutAnswers } from "./clues.ts";

export interface Question {
  readonly answer: string;
  /** The hint, with every answer of the sheet blanked. May be empty. */
  readonly clue: string;
  /** A box for each letter. An article, spaces, digits and punctuation are `shown`. */
  readonly slots: readonly Slot[];
  /** The answer's letters, in another order wherever there is one. */
  readonly jumble: readonly string[];
}

/** A question for each word of a set, in a random order. */
export function makeWorksheet({ words, lang }: Pick<ClassroomSet, "words" | "lang">, random: Random): Question[] {
  const letters = new Letters(lang);
  const nouns = withoutAnswers(splitArticles(words, lang)).map((noun, at) => ({ ...noun, answer: words[at].word }));
  const questions = shuffled(nouns, random).map(({ word, hint, article, answer }) => {
    const given = article ? [article, " "].map((text) => ({ text, shown: true })) : [];
    return { answer, clue: hint, slots: [...given, ...new Hangman({ answer: word, letters }).slots] };
  });
  const tiles = questions.map(({ slots }) =>
    slots.filter(({ shown }) => !shown).map(({ text }) => letters.upper(text)),
  );
  return jumbleAll(tiles, random).map((jumble, at) => ({ ...questions[at], jumble }));
}
