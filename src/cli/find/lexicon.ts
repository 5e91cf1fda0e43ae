import { Lexicon } from "../../find/lexicon.ts";
import { loadLanguage } from "../../library/find.ts";
import { builtInNamed, lettersFor, loadLists, type ReadingOptions } from "../lists.ts";

export interface LexiconOptions extends ReadingOptions {
  readonly dict?: readonly string[];
}

/** The words that `--dict` names, or the built-in ones. */
export async function lexiconFor(options: LexiconOptions): Promise<Lexicon> {
  const { dict = [] } = options;
  const letters = lettersFor(options);
  if (dict.every((name) => builtInNamed(name) === letters.lang)) return loadLanguage(letters.lang);
  return new Lexicon(await loadLists(dict, options), letters);
}
