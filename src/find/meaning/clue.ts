// Reads a clue: its keywords, the form that its answer should have, and what its wording hints at.
import { type Headwords, RANKS, UNKNOWN } from "./headwords.ts";
import { ENDINGS } from "./inflection.ts";
import { keyOf } from "./key.ts";
import { ENDING_SIGNS, type Signs, signsIn } from "./signs.ts";
import { correctSpelling } from "./spelling.ts";
import { checkClue, keyOfToken, SMALL_WORDS, TOKEN } from "./words.ts";

/** Each keyword has a bit in a mask. Of more telling words than this, the rarest count. */
const MAX_KEYWORDS = 10;
const MAX_PHRASE_WORDS = 4;

/** A word of a clue, or a phrase of it that the dictionary knows. */
export interface Keyword {
  readonly text: string;
  readonly headword: number;
  /** The bits of the telling words that it covers. */
  readonly mask: number;
}

/** Letters of a clue that could stand around its answer in a longer entry, as `call` and `day` do in "Call ___ day". */
export interface Frame {
  readonly before: string;
  readonly after: string;
  /** The bits of the telling words that it covers. */
  readonly mask: number;
}

export interface ParsedClue {
  /** The headword of every word, small ones included. */
  readonly words: readonly number[];
  readonly keywords: readonly Keyword[];
  readonly phrases: readonly Keyword[];
  /** For each mask, the share of the clue that its keywords make up. Rare words count for more. */
  readonly shares: Float32Array;
  /** The first word, and the last of the opening run of telling words. One of them gives the answer's form. */
  readonly first: number;
  readonly head: number;
  /** A bit for each ending that the answer may have, as numbered by `endingOf`. */
  readonly endings: number;
  /** The words before and after the blank of a fill-in-the-blank clue: the nearest, and the nearest telling one. */
  readonly blank?: { readonly before: readonly Keyword[]; readonly after: readonly Keyword[] };
  readonly frames: readonly Frame[];
  /** The mask of the keywords that have a capital inside the clue. */
  readonly names: number;
  /** The mask of the keywords that follow a word such as `not`. */
  readonly negated: number;
  /** The mask of keywords such as `person`, which are no evidence without the clue's other words. */
  readonly vague: number;
  /** Whether it names people by their race, faith or sexuality. Words that are merely used near those are prejudice. */
  readonly isAboutGroup: boolean;
  readonly signs: Signs;
}

const PEOPLE = /^(?:persons?|people|(?:wo)?m[ae]n|guys?|girls?|boys?|lady|folks?)$/;
const GROUPS =
  /^(?:black|white|brown|asian|african|arab|mexican|chinese|indian|latin[oa]|jewish|muslim|gay|lesbian|trans|queer|disabled)$/;

/** Words that negate the next one. */
const NEGATION =
  /\b(?:not|hardly|never|isnt|doesnt|didnt|far from|(?:opposite|antonym) of|no longer|anything but) (?:(?:a|an|at all|so|too|very|exactly|quite) )?(?=\S)/g;

export function parseClue(headwords: Headwords, text: string): ParsedClue {
  const tokens = checkClue(text);
  const keys = tokens.map((token) => correctSpelling(headwords, token));
  const words = keys.map((key) => headwords.find(key));
  const places = [...keys.keys()].filter((at) => keys[at]);
  const { negating, negated } = findNegations(keys);
  const notSmall = places.filter((at) => negated.has(at) || !(SMALL_WORDS.has(keys[at]) || negating.has(at)));
  const rarity = (at: number): number => Math.log(4 + (headwords.stemRank(words[at]) || RANKS) / 25);
  const telling = (notSmall.length > 0 ? notSmall : places)
    .filter((at) => keys.indexOf(keys[at]) === at)
    .sort((a, b) => rarity(b) - rarity(a))
    .slice(0, MAX_KEYWORDS)
    .sort((a, b) => a - b);
  const maskOf = (from: number, to: number): number =>
    telling.reduce((mask, at, bit) => (from <= at && at < to ? mask | (1 << bit) : mask), 0);
  const keywordAt = (at: number): Keyword => ({
    text: keyOfToken(tokens[at]) === keys[at] ? tokens[at].replace(/['’]s$/, "") : keys[at],
    headword: words[at],
    mask: maskOf(at, at + 1),
  });

  const phrases: Keyword[] = [];
  for (const from of places) {
    for (let to = from + 2; to <= Math.min(keys.length, from + MAX_PHRASE_WORDS) && keys[to - 1]; to++) {
      const headword = headwords.find(keys.slice(from, to).join(""));
      const mask = maskOf(from, to);
      // `a long` is not `along`, but a whole clue such as "At first" can start with a small word.
      const isPhrase = to - from === keys.length || telling.includes(from);
      if (headword !== UNKNOWN && mask && isPhrase)
        phrases.push({ text: tokens.slice(from, to).join(" "), headword, mask });
    }
  }

  const isName = (at: number): boolean => at > 0 && /^[A-Z]/.test(tokens[at]);
  const maskWhere = (test: (at: number) => boolean): number =>
    telling.reduce((mask, at, bit) => (test(at) ? mask | (1 << bit) : mask), 0);
  const vague = telling.filter((at) => PEOPLE.test(keys[at]) || /^things?$/.test(keys[at]));
  const gap = keys.indexOf("");
  const around = (side: number[]): Keyword[] =>
    [...new Set([side[0], side.find((at) => telling.includes(at))])].flatMap((at) =>
      at === undefined ? [] : keywordAt(at),
    );
  // The opening run ends at a small word or at punctuation.
  const clause = text.split(/[,:;(]/)[0].match(TOKEN)?.length ?? 1;
  const head = telling.find((at) => !telling.includes(at + 1) || at + 1 === clause) ?? telling[0];
  // "Golfer Woods" asks for no plural.
  const inflecting = [places[0], head].filter((at) => !isName(at)).map((at) => words[at]);
  return {
    words: places.map((at) => words[at]),
    keywords: telling.map(keywordAt),
    phrases,
    shares: sharesOf(telling.map(rarity)),
    first: words[places[0]],
    head: words[head],
    endings: gap < 0 ? suggestedEndings(headwords, text, inflecting) : 0,
    blank:
      gap < 0
        ? undefined
        : { before: around(places.filter((at) => at < gap).reverse()), after: around(places.filter((at) => at > gap)) },
    frames: gap < 0 ? framesOfWords(tokens, telling, maskOf) : framesOfBlank(tokens, gap, maskOf),
    names: maskWhere(isName),
    negated: maskWhere((at) => negated.has(at)),
    vague: telling.length > vague.length ? maskWhere((at) => vague.includes(at)) : 0,
    isAboutGroup: vague.some((at) => PEOPLE.test(keys[at])) && telling.some((at) => GROUPS.test(keys[at])),
    signs: signsIn(text),
  };
}

/** The places of the words that negate, such as `far from`, and of those that they negate. */
function findNegations(keys: readonly string[]): { negating: Set<number>; negated: Set<number> } {
  const [negating, negated] = [new Set<number>(), new Set<number>()];
  const text = keys.join(" ");
  const placeAt = (index: number): number => text.slice(0, index).split(" ").length - 1;
  for (const { index, 0: wording } of text.matchAll(NEGATION)) {
    const next = placeAt(index + wording.length);
    for (let at = placeAt(index); at < next; at++) negating.add(at);
    if (next === keys.length - 1 || !SMALL_WORDS.has(keys[next])) negated.add(next);
  }
  return { negating, negated };
}

/** Gives the bits of the telling words among the tokens from one place up to another. */
type MaskOf = (from: number, to: number) => number;

function framesOfWords(tokens: readonly string[], places: readonly number[], maskOf: MaskOf): Frame[] {
  return places.flatMap((at) => {
    const [key, mask] = [keyOf(tokens[at]), maskOf(at, at + 1)];
    return [
      { before: key, after: "", mask },
      { before: "", after: key, mask },
    ];
  });
}

/** Every run of words around the blank that has a telling word. */
function framesOfBlank(tokens: readonly string[], gap: number, maskOf: MaskOf): Frame[] {
  const lettersOf = (from: number, to: number): string => keyOf(tokens.slice(from, to).join(""));
  const frames: Frame[] = [];
  for (let from = Math.max(0, gap - MAX_PHRASE_WORDS); from <= gap; from++) {
    for (let to = gap + 1; to <= Math.min(tokens.length, gap + 1 + MAX_PHRASE_WORDS); to++) {
      frames.push({ before: lettersOf(from, gap), after: lettersOf(gap + 1, to), mask: maskOf(from, to) });
    }
  }
  return frames.filter(({ mask }) => mask);
}

function suggestedEndings(headwords: Headwords, text: string, words: readonly number[]): number {
  const worded = ENDINGS.findIndex((ending) => ENDING_SIGNS[ending]?.test(text)) + 1;
  const endings = [worded, ...words.map((word) => headwords.endingOf(word))];
  return endings.reduce((bits, ending) => bits | (1 << ending), 0) & ~1;
}

function sharesOf(weights: readonly number[]): Float32Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = new Float32Array(1 << weights.length);
  for (let mask = 1; mask < shares.length; mask++) {
    shares[mask] = shares[mask & (mask - 1)] + weights[31 - Math.clz32(mask & -mask)] / total;
  }
  return shares;
}
