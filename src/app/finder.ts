// A language's built-in lexicon.
import { memoize } from "../base/memoize.ts";
import { Lexicon } from "../find/lexicon.ts";
import { builtInList } from "../languages/built-in-list.ts";
import type { Language } from "../languages/language.ts";
import { unpackIndex } from "../words/index/packed.ts";

export const openLexicon: (language: Language) => Promise<Lexicon> = memoize(async (language) => {
  const { readBytes } = language.data;
  if (readBytes) {
    const { list, index } = unpackIndex((name) => readBytes(language.pathOf(`index/${name}`)));
    return new Lexicon(list, language.letters, index);
  }
  const [entries, slurs] = await Promise.all([language.readLines("lexicon"), language.readLines("slurs")]);
  return new Lexicon(builtInList(entries, slurs), language.letters);
});
