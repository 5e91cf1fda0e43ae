import type { Corpus } from "./corpus.ts";
import { readList } from "./sources.ts";
import { isEveryday } from "./wordle.ts";

/** Common words in their dictionary form, and well-known phrases. */
export function makeHangman(
  corpus: Corpus,
  lexicon: ReadonlyMap<string, number>,
  blocked: ReadonlySet<string>,
): string[] {
  const isCommon = (word: string): boolean =>
    /^[a-z]{4,15}$/.test(word) &&
    (lexicon.get(word) ?? 0) >= 60 &&
    isEveryday(corpus, word) &&
    corpus.bases(word).length === 0;
  const words = [...corpus.senses.keys()].filter((word) => isCommon(word) && !blocked.has(word));
  return [...words, ...readList("hangman-phrases")].filter((word) => corpus.senses.has(word)).sort();
}
