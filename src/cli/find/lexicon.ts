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
 * The words that `--dict` names, or the built-in ones, less those of `--ban`. `longest` is a query or a number of
 * letters. The forms of a Hunspell dictionary that are too long for it are not made.
 */
export async function lexiconFor(options: LexiconOptions, longest?: string | number): Promise<Lexicon> {
  const { dict = [] } = options;
  const letters = lettersFor(options);
  if (dict.every((name) => builtInNamed(name) === letters.lang)) {
    const builtIn = await loadLanguage(letters.lang);
    return options.ban ? new Lexicon(builtIn.list.without(await loadBans(options), letters), letters) : builtIn;
  }
  const isLimited = longest !== undefined && dict.some((name) => /\.dic$/i.test(name));
  const most = isLimited ? mostLetters(longest, letters) : Infinity;
  // The limit is never so low that no word would be left.
  const maxLength = Number.isSafeInteger(most) ? Math.max(most, 4) : undefined;
  return new Lexicon(await loadLists(dict, options, { maxLength }), letters);
}

function mostLetters(longest: string | number, letters: Letters): number {
  if (typeof longest === "number") return longest;
  return compileQuery(parseQuery(longest), { alphabet: new Alphabet(), letters, wordAt: () => "" }, {}).most;
}
