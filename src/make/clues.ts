// Clues for a page that holds a whole list, where the help for one word can give away another.
import { type Random, shuffled } from "../base/random.ts";
import { articleSplitter } from "../words/articles.ts";
import { blankOut } from "../words/blank-out.ts";
import type { SetWord } from "./class-set.ts";

/** Some words, such as `aa`, have no order that spells nothing. */
const MAX_SHUFFLES = 40;

export interface NounWithHint extends SetWord {
  /** What the list has before the word, as `la` in `la maison`. May be empty. */
  readonly article: string;
}

/** The words apart from their articles, which take no squares. */
export function splitArticles(words: readonly SetWord[], lang: string): NounWithHint[] {
  const split = articleSplitter(words, lang);
  return words.map(({ word, hint }) => {
    const { article, noun } = split(word);
    return { word: noun, hint, article };
  });
}

/** The words with every one of them blanked in every hint. A hint that has nothing left to read becomes empty. */
export function withoutAnswers<Word extends SetWord>(words: readonly Word[]): Word[] {
  return words.map((each) => {
    const blanked = words.reduce((text, { word }) => blankOut(text, word), each.hint);
    return { ...each, hint: /[^\s\p{P}]/u.test(blanked) ? blanked : "" };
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
