import { Lexicon } from "../../find/lexicon.ts";
import { compileQuery } from "../../find/query/compile.ts";
import { parseQuery } from "../../find/query/parse.ts";
import { loadLanguage } from "../../library/find.ts";
import { Alphabet } from "../../words/index/alphabet.ts";
import type { Letters } from "../../words/letters.ts";
import { builtInNamed, lettersFor, loadBans, loadLists, type ReadingOptions } from "../lists.ts";

export interface LexiconOptions extends ReadingOptions {
  readonly dict?: readonly string[];
}

/**
 * The words that `--dict` names, or the built-in ones, less those of `--ban`. With a `query`, longer forms of a Hunspell
 * dictionary are not made.
 */
export async function lexiconFor(options: LexiconOptions, query?: string): Promise<Lexicon> {
  const { dict = [] } = options;
  const letters = lettersFor(options);
  if (dict.every((name) => builtInNamed(name) === letters.lang)) {
    const builtIn = await loadLanguage(letters.lang);
    return options.ban ? new Lexicon(builtIn.list.without(await loadBans(options), letters), letters) : builtIn;
  }
  const maxLength =
    query !== undefined && dict.some((name) => /\.dic$/i.test(name)) ? mostLetters(query, letters) : undefined;
  return new Lexicon(await loadLists(dict, options, { maxLength }), letters);
}

/** The most letters that a match can have, if there is a limit. It is never so low that no word would be left. */
function mostLetters(query: string, letters: Letters): number | undefined {
  const { most } = compileQuery(parseQuery(query), { alphabet: new Alphabet(), letters, wordAt: () => "" }, {});
  return Number.isSafeInteger(most) ? Math.max(most, 4) : undefined;
}
