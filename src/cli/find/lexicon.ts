import { Lexicon } from "../../find/lexicon.ts";
import { loadEnglish } from "../../library/find.ts";
import { ENGLISH, lettersFor, loadLists, type ReadingOptions } from "../lists.ts";

export interface LexiconOptions extends ReadingOptions {
  readonly dict?: readonly string[];
}

/** The words that `--dict` names, or the built-in ones. */
export async function lexiconFor(options: LexiconOptions): Promise<Lexicon> {
  const { dict = [ENGLISH] } = options;
  const letters = lettersFor(options);
  if (letters.lang === "en" && dict.every((name) => name === ENGLISH)) return loadEnglish();
  return new Lexicon(await loadLists(dict, options), letters);
}
