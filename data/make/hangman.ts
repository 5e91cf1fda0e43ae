import { readWritten } from "../pack/written.ts";
import { CONCRETE } from "../wordnet.ts";
import type { Corpus } from "./corpus.ts";
import { readList } from "./sources.ts";
import { isEveryday } from "./wordle.ts";

const MIN_SCORE = 60;
/** Wikipedia underrates the things that children know, such as `kangaroo` and `pineapple`. */
const MIN_CONCRETE_SCORE = 52;

/** Common words in their dictionary form, and well-known phrases. Only those with a written hint are taken. */
export function makeHangman(
  corpus: Corpus,
  scores: ReadonlyMap<string, number>,
  blocked: ReadonlySet<string>,
): string[] {
  const isCommon = (word: string): boolean => {
    const concrete = corpus.senses.get(word)?.every(({ synset }) => CONCRETE.has(synset.subject));
    return Math.round(scores.get(word) ?? 0) >= (concrete ? MIN_CONCRETE_SCORE : MIN_SCORE) && isEveryday(corpus, word);
  };
  const isLemma = (word: string): boolean =>
    corpus.is(word, "noun", "verb", "adjective") && corpus.bases(word).every(({ ending }) => ending === "er");
  const grownUp = readList("grown-up");
  const words = [...corpus.senses.keys()].filter(
    (word) => /^[a-z]{4,15}$/.test(word) && !blocked.has(word) && !grownUp.has(word) && isLemma(word) && isCommon(word),
  );
  const hinted = new Set(readWritten("hints").map(({ word }) => word));
  return [...words, ...readList("hangman-phrases")].filter((word) => hinted.has(word)).sort();
}
