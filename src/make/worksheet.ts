import { type Random, shuffled } from "../base/random.ts";
import { Hangman, type Slot } from "../games/hangman/hangman.ts";
import { Letters } from "../words/letters.ts";
import type { ClassroomSet } from "./class-set.ts";
import { cluesWithoutAnswers, jumbleAll, splitArticles } from "./clues.ts";
import { wordingOf } from "./wording.ts";

export interface Question {
  readonly answer: string;
  /** The hint, with every answer of the sheet blanked. Another question's is `____ [no. 3]`. May be empty. */
  readonly clue: string;
  /** A box for each letter. An article, spaces, digits and punctuation are `shown`. */
  readonly slots: readonly Slot[];
  /** The answer's letters, in another order wherever there is one. */
  readonly jumble: readonly string[];
}

/** A question for each word of a set, in a random order. No jumble spells a `blocked` word. */
export function makeWorksheet(
  { words, lang }: Pick<ClassroomSet, "words" | "lang">,
  random: Random,
  blocked?: readonly string[],
): Question[] {
  const letters = new Letters(lang);
  const nouns = splitArticles(words, lang).map((noun, at) => ({ ...noun, answer: words[at].word }));
  const asked = shuffled(nouns, random);
  const clues = cluesWithoutAnswers(asked, (at) => `${wordingOf(lang).number} ${at + 1}`);
  const questions = asked.map(({ word, article, answer }, at) => {
    const given = article ? [article, " "].map((text) => ({ text, shown: true })) : [];
    return { answer, clue: clues[at], slots: [...given, ...new Hangman({ answer: word, letters }).slots] };
  });
  const tiles = questions.map(({ slots }) =>
    slots.filter(({ shown }) => !shown).map(({ text }) => letters.upper(text)),
  );
  return jumbleAll(tiles, { letters, random, blocked }).map((jumble, at) => ({ ...questions[at], jumble }));
}
