import { type Random, shuffled } from "../base/random.ts";
import { Hangman, type Slot } from "../games/hangman/hangman.ts";
import { blankOut } from "../words/blank-out.ts";
import { Letters } from "../words/letters.ts";
import type { ClassroomSet } from "./class-set.ts";

export interface Question {
  readonly answer: string;
  /** The hint, with the answer blanked. May be empty. */
  readonly clue: string;
  /** A box for each letter. Spaces, digits and punctuation are `shown`. */
  readonly slots: readonly Slot[];
  /** The answer's letters, in another order wherever there is one. */
  readonly jumble: readonly string[];
}

/** A question for each word of a set, in a random order. */
export function makeWorksheet({ words, lang }: Pick<ClassroomSet, "words" | "lang">, random: Random): Question[] {
  const letters = new Letters(lang);
  return shuffled(words, random).map(({ word, hint }) => {
    const { slots } = new Hangman({ answer: word, letters });
    const tiles = slots.filter(({ shown }) => !shown).map(({ text }) => letters.upper(text));
    const jumble = shuffled(tiles, random);
    if (jumble.join() === tiles.join()) jumble.push(...jumble.splice(0, 1));
    return { answer: word, clue: blankOut(hint, word), slots, jumble };
  });
}
