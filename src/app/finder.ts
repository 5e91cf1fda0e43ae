// Opens a language's built-in lexicon, and runs a search as both faces ask for it.
import { WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import { Lexicon } from "../find/lexicon.ts";
import { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "../find/matches.ts";
import type { FindOptions } from "../find/options.ts";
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

export interface SearchRequest extends Omit<FindOptions, "means"> {
  /** It can be left out if there is a meaning or a text to look in. */
  readonly query?: string;
  /** A clue or a definition. */
  readonly means?: string;
  /** Add a definition to each match. */
  readonly define?: boolean;
  /** Say how each match uses the query's rack. */
  readonly racks?: boolean;
  /** Count the letters in each open square. */
  readonly squares?: boolean;
}

export type DescribedMatch = Match & Partial<RackUse>;

export interface SearchResult {
  /** The number of matches before the limit applied. */
  readonly count: number;
  readonly matches: readonly DescribedMatch[];
  readonly squares?: readonly SquareLetters[];
}

/** Searches `lexicon`. Meanings and definitions come from the dictionary of `language`, which loads only if needed. */
export async function runSearch(lexicon: Lexicon, language: Language, request: SearchRequest): Promise<SearchResult> {
  const { query = impliedQuery(request), means, define, racks, squares, limit, ...options } = request;
  const dictionary =
    means !== undefined || define ? await (await import("./meanings.ts")).openDictionary(language) : undefined;
  const { count, matches } = lexicon.search(query, {
    ...options,
    means: means === undefined ? undefined : dictionary?.meaning(means),
    limit: squares ? Infinity : limit,
  });
  const useOfRack = racks ? rackReader(query, lexicon.letters) : undefined;
  const describe = (match: Match): DescribedMatch => ({
    ...match,
    definition: match.definition ?? (define ? dictionary?.define(match.word)[0]?.text : undefined),
    ...useOfRack?.(match.word),
  });
  const shown = matches.slice(0, limit);
  return {
    count,
    matches: define || useOfRack ? shown.map(describe) : shown,
    squares: squares ? lettersBySquare(query, matches, lexicon.letters) : undefined,
  };
}

function impliedQuery({ hiddenIn, means }: SearchRequest): string {
  if (hiddenIn !== undefined) return "3-:*";
  if (means !== undefined) return "*";
  throw new WordwrightError("bad-query", "Give a query such as c?o??w??d, a meaning, or a text to look in.");
}
