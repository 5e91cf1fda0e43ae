// Opens a language's built-in lexicon, and runs a search as both faces ask for it.
import { WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import { type FindResult, Lexicon } from "../find/lexicon.ts";
import { lettersBySquare, type Match, type RackUse, rackReader, type SquareLetters } from "../find/matches.ts";
import type { Explanation, Meaning } from "../find/meaning/ratings.ts";
import type { FindOptions } from "../find/options.ts";
import type { Language } from "../languages/language.ts";
import { unpackIndex } from "../words/index/packed.ts";

export const openLexicon: (language: Language) => Promise<Lexicon> = memoize(async (language) => {
  const { list, index } = unpackIndex(await language.openTables("lexicon"));
  return new Lexicon(list, language.letters, index);
});

export interface SearchRequest extends Omit<FindOptions, "means" | "where"> {
  /** It can be left out if there is a text to look in, a sound, or a meaning, which then lists only what is related. */
  readonly query?: string;
  /** A clue or a definition. */
  readonly means?: string;
  /** A word that the matches rhyme with, and one that they sound like. */
  readonly rhymes?: string;
  readonly soundsLike?: string;
  /** Add a definition to each match: with a meaning, the one that fits it best. */
  readonly define?: boolean;
  /** Say why each related match is related, and how each match uses the query's rack. */
  readonly explain?: boolean;
  /** Count the letters in each open square. */
  readonly squares?: boolean;
}

export type DescribedMatch = Match & Partial<RackUse> & Pick<Explanation, "reason">;

export interface SearchResult extends Omit<FindResult, "matches"> {
  readonly matches: readonly DescribedMatch[];
  readonly squares?: readonly SquareLetters[];
}

/**
 * Searches `lexicon`. Meanings and definitions come from the list itself and from the dictionary of `language`, if it
 * has one. That loads only if it is needed.
 */
export async function runSearch(lexicon: Lexicon, language: Language, request: SearchRequest): Promise<SearchResult> {
  const {
    query = impliedQuery(request),
    means,
    rhymes,
    soundsLike,
    define,
    explain,
    squares,
    limit,
    ...options
  } = request;
  const sound = rhymes ?? soundsLike;
  const where =
    sound === undefined ? undefined : await (await import("./sounds.ts")).soundTest(language, rhymes, soundsLike);
  const sensesOf = define ? await (await import("./meanings.ts")).openSenses(language) : undefined;
  const needsDictionary = means !== undefined && language.pack.words?.hasDictionary;
  const dictionary = needsDictionary ? await (await import("./meanings.ts")).openDictionary(language) : undefined;
  const meaning =
    means === undefined ? undefined : (dictionary?.meaning(means) ?? (await ownMeaning(means, lexicon, language)));
  const { matches, ...counts } = lexicon.search(query, {
    ...options,
    where,
    means: meaning,
    related: options.related || (meaning && (request.query ?? request.hiddenIn ?? sound) === undefined),
    limit: squares ? Infinity : limit,
  });

  const useOfRack = explain ? rackReader(query, lexicon.letters) : undefined;
  const describe = (match: Match): DescribedMatch => {
    // A user's word in another language is not the built-in word that is spelled like it.
    const isForeign = match.own && lexicon.letters.lang !== language.letters.lang;
    const { reason, sense } = (match.related && !isForeign && meaning?.explain(match)) || {};
    // A clue lists every match, so those that it did not ask for show no coarse sense.
    const usualSense = (): string | undefined => sensesOf?.(match.word).find(({ mild }) => mild || !meaning)?.text;
    return {
      ...match,
      definition: match.definition ?? (define && !isForeign ? (sense ?? usualSense()) : undefined),
      reason: explain ? reason : undefined,
      ...useOfRack?.(match.word),
    };
  };
  const shown = matches.slice(0, limit);
  return {
    ...counts,
    matches: define || useOfRack || (explain && meaning) ? shown.map(describe) : shown,
    squares: squares ? lettersBySquare(query, matches, lexicon.letters) : undefined,
  };
}

async function ownMeaning(clue: string, { list }: Lexicon, { pack }: Language): Promise<Meaning> {
  const { OwnDefinitions } = await import("../find/meaning/own-definitions.ts");
  for (const { definition } of list) if (definition) return new OwnDefinitions(clue);
  const problem = `There is no built-in dictionary for ${pack.name}, so a search by meaning needs a list with definitions.`;
  throw new WordwrightError("no-words", problem);
}

function impliedQuery({ hiddenIn, means, rhymes, soundsLike }: SearchRequest): string {
  if (hiddenIn !== undefined) return "3-:*";
  if ((means ?? rhymes ?? soundsLike) !== undefined) return "*";
  throw new WordwrightError("bad-query", "Give a query such as c?o??w??d, a meaning, a sound, or a text to look in.");
}
