import { checkValue, rule, text } from "../base/options.ts";
import { counted } from "../base/phrases.ts";
import type { Entry } from "../words/entry.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions, Letters } from "../words/letters.ts";
import { parseQuery } from "./query/parse.ts";
import { positiveAtoms } from "./query/syntax.ts";

/** An entry that a query found. */
export interface Match extends Entry {
  /** Whether it is two words joined, and not an entry of the list. */
  readonly madeUp?: boolean;
  /** With a meaning: whether it gave evidence for this match. */
  readonly related?: boolean;
  /** With a meaning: the probability that this match is the answer, given that one of the matches is. */
  readonly chance?: number;
}

/** Among this many matches or more, a hidden slur is unlikely to be the one that is wanted, and goes unmentioned. */
export const FEW_MATCHES = 10;

export function describeHidden(hidden: number): string {
  return `${counted(hidden, "match is hidden because it is a slur", "matches are hidden because they are slurs")}.`;
}

/** The letters that can stand in one square, the most frequent first. */
export interface SquareLetters {
  /** Counted from 1. */
  readonly position: number;
  readonly letters: readonly { readonly letter: string; readonly count: number }[];
}

const MATCHES = rule(
  "an array of matches, as from find",
  (value) => Array.isArray(value) && value.every((match) => typeof match?.word === "string"),
);

/** For each square that the query leaves open, the letters that the matches have there: what a crossing word needs. */
export function lettersBySquare(
  query: string,
  matches: readonly Entry[],
  language: LanguageOptions = {},
): SquareLetters[] {
  const letters = checkLetters("lettersBySquare", language);
  checkValue("The matches", matches, MATCHES);
  const counts: Map<string, number>[] = [];
  for (const { word } of matches) {
    for (const [at, letter] of letters.of(word).entries()) {
      counts[at] ??= new Map();
      counts[at].set(letter, (counts[at].get(letter) ?? 0) + 1);
    }
  }
  const given = givenSquares(query, letters);
  return counts.flatMap((column, at) => {
    if (column.size === 1 && column.has(given[at])) return [];
    const ranked = [...column].sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1));
    return [{ position: at + 1, letters: ranked.map(([letter, count]) => ({ letter, count })) }];
  });
}

/** The letters typed into the query's pattern by position, up to its first `*`. */
function givenSquares(query: string, letters: Letters): string[] {
  const given: string[] = [];
  for (const square of positiveAtoms(parseQuery(query).expression).find(({ pattern }) => pattern)?.pattern ?? []) {
    if (square.kind === "run") break;
    if (square.kind !== "break") given.push(...(square.kind === "letter" ? letters.of(square.letter) : [""]));
  }
  return given;
}

/** How a word uses a rack. */
export interface RackUse {
  /** The letters that the blanks became. */
  readonly blanks: string;
  /** The tiles that are left over, with `?` for a blank. */
  readonly leftover: string;
}

/** Tells how a word uses the query's rack, or is `undefined` for a query without one. */
export function rackReader(query: string, language: LanguageOptions = {}): ((word: string) => RackUse) | undefined {
  const letters = checkLetters("rackReader", language);
  const racks = positiveAtoms(parseQuery(query).expression).flatMap(({ rack }) => (rack === null ? [] : [rack]));
  if (racks.length === 0) return undefined;
  const use = (rack: string, word: string): RackUse => {
    const tiles = letters.of(rack);
    const blanks = letters.of(word).filter((letter) => {
      const at = tiles.indexOf(letter);
      return at < 0 || !tiles.splice(at, 1);
    });
    const spare = Math.max(0, rack.split("?").length - 1 - blanks.length);
    return { blanks: blanks.join(""), leftover: tiles.join("") + "?".repeat(spare) };
  };
  // Of several racks, the word came from the one that it needs the fewest blanks for.
  return (word) =>
    racks
      .map((rack) => use(rack, checkValue("The word", word, text)))
      .reduce((a, b) => (b.blanks.length < a.blanks.length ? b : a));
}
