import { Lexicon } from "../find/lexicon.ts";
import { englishList } from "../languages/built-in-list.ts";
import { readLines, shared } from "./data.ts";

/** The built-in English words, names and phrases. Node has a faster loader of the same name. */
export const loadEnglish: () => Promise<Lexicon> = shared(async () => {
  const [entries, slurs] = await Promise.all([readLines("lexicon"), readLines("slurs")]);
  return new Lexicon(englishList(entries, slurs));
});
