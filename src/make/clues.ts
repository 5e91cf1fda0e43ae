// Clues for a page that holds a whole list, where the help for one word can give away another.
import { type Random, shuffled } from "../base/random.ts";
import { blankOut } from "../words/blank-out.ts";
import type { SetWord } from "./class-set.ts";

/** Some words, such as `aa`, have no order that spells nothing. */
const MAX_SHUFFLES = 40;

/** The words with every one of them blanked in every hint. A hint that has nothing left to read becomes empty. */
export function withoutAnswers(words: readonly SetWord[]): SetWord[] {
  return words.map(({ word, hint }) => {
    const blanked = words.reduce((text, answer) => blankOut(text, answer.word), hint);
    return { word, hint: /[^\s\p{P}]/u.test(blanked) ? blanked : "" };
  });
}

/** Each word's letters, in an order that spells none of the words: `listen` never becomes `silent`. */
export function jumbleAll(words: readonly (readonly string[])[], random: Random): (readonly string[])[] {
  const spellings = new Set(words.map((letters) => letters.join()));
  return words.map((letters) => {
    let jumble = letters;
    for (let count = 0; count < MAX_SHUFFLES && spellings.has(jumble.join()); count++)
      jumble = shuffled(jumble, random);
    return jumble;
  });
}
