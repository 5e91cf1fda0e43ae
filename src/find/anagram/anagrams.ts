import { WordwrightError } from "../../base/errors.ts";
import { printable } from "../../base/printable.ts";
import type { Entry } from "../../words/entry.ts";
import type { Letters } from "../../words/letters.ts";
import type { AnagramOptions } from "../options.ts";
import { Bag } from "./bag.ts";
import { CoverSearch } from "./cover.ts";

const MAX_LETTERS = 100;
export const MAX_ANAGRAM_WORDS = 20;
/**
 * The factor by which each extra word raises a set's cost. It is 60 for a phrase of up to ten letters, and falls towards
 * 1 for longer phrases, which need more words.
 */
const wordCost = (letters: number): number => 1 + 59 * (10 / Math.max(10, letters)) ** 12 + 14 / letters;

/** `candidates` gives the entries of at least so many letters that these letters can spell, best first. */
export function findAnagrams(
  phrase: string,
  { maxWords = 3, minLength = 1, with: given = [] }: AnagramOptions,
  letters: Letters,
  candidates: (letters: readonly string[], least: number) => Entry[],
): Generator<string[]> {
  if (maxWords > MAX_ANAGRAM_WORDS) {
    throw new WordwrightError("bad-option", `A set can have 1 to ${MAX_ANAGRAM_WORDS} words, not ${maxWords}.`);
  }
  const fixed = [given].flat();
  const pool = lettersLeft(phrase, fixed, letters);
  const free = maxWords - fixed.length;
  const words = distinctWords(candidates(pool, minLength), pool.length, free, letters);
  return rearrangements(bestFirst(pool, words, free, fixed), phrase, letters);
}

/**
 * The sets, without the phrase itself and its own words in another order. Those that only break its letters in other
 * places, as `ice berg` does, come last.
 */
function* rearrangements(sets: Iterable<string[]>, phrase: string, letters: Letters): Generator<string[]> {
  const keysOf = (words: readonly string[]): string[] => words.map((word) => letters.key(word)).filter(Boolean);
  const whole = letters.key(phrase);
  const own = [whole, String(keysOf(phrase.split(/\s+/)).sort())];
  // There can be millions of sets, so each word is looked for in the phrase only once.
  const inPhrase = new Map<string, boolean>();
  const isInPhrase = (word: string): boolean => {
    if (!inPhrase.has(word)) inPhrase.set(word, whole.includes(letters.key(word)));
    return inPhrase.get(word) === true;
  };
  const respaced: string[][] = [];
  for (const set of sets) {
    if (!isInPhrase(set[set.length - 1]) || !set.every(isInPhrase) || !spell(keysOf(set), whole)) yield set;
    else if (!own.includes(String(keysOf(set).sort()))) respaced.push(set);
  }
  yield* respaced;
}

/** Whether the words, in some order, spell the text. */
function spell(words: readonly string[], text: string): boolean {
  const canLead = (word: string, at: number): boolean =>
    words.indexOf(word) === at && text.startsWith(word) && spell(words.toSpliced(at, 1), text.slice(word.length));
  return text === "" || words.some(canLead);
}

function lettersLeft(phrase: string, fixed: readonly string[], letters: Letters): string[] {
  // A question mark that ends a phrase of several words is punctuation. Any other was meant as a blank.
  if (/[?*]/.test(phrase.includes(" ") ? phrase.replace(/\?\s*$/, "") : phrase)) {
    throw new WordwrightError(
      "bad-word",
      `An anagram takes letters only. For blanks, find "/${printable(phrase)}" instead.`,
    );
  }
  const pool = letters.of(phrase);
  if (pool.length === 0) throw new WordwrightError("bad-word", "The phrase has no letters.");
  if (pool.length > MAX_LETTERS) {
    throw new WordwrightError("too-large", `The phrase has ${pool.length} letters, and the limit is ${MAX_LETTERS}.`);
  }
  for (const word of fixed) {
    for (const letter of letters.of(word)) {
      const at = pool.indexOf(letter);
      if (at < 0) throw new WordwrightError("bad-word", `The phrase has too few of "${letter}" to spell "${word}".`);
      pool.splice(at, 1);
    }
  }
  return pool;
}

interface Candidate {
  readonly word: string;
  readonly letters: readonly string[];
}

/** One entry for each spelling. A phrase counts only alone, and only if the search will not find it word by word. */
function distinctWords(entries: readonly Entry[], total: number, maxWords: number, letters: Letters): Candidate[] {
  const byKey = new Map<string, Candidate>();
  const add = (word: string): void => {
    // Words that differ in their accents, as `pêche` and `péché` do, are both listed where they stand alone.
    const isWhole = letters.of(word).length === total;
    const key = isWhole ? word.toLocaleLowerCase(letters.lang).replace(/[^\p{L}\p{M}\p{N}]/gu, "") : letters.key(word);
    if (!byKey.has(key)) byKey.set(key, { word, letters: letters.of(word) });
  };
  for (const { word } of entries) if (!word.includes(" ")) add(word);
  for (const { word } of entries) {
    if (!word.includes(" ") || letters.of(word).length < total) continue;
    const parts = word.split(" ");
    if (parts.length > maxWords || !parts.every((part) => byKey.has(letters.key(part)))) add(word);
  }
  return [...byKey.values()];
}

/**
 * A set's cost is the rank of its rarest word, times `wordCost` for each extra word. So the sets need no sorting or
 * storing: this visits each (word, size) pair by rising cost, and lists the sets of that size whose rarest word it is.
 */
function* bestFirst(
  pool: readonly string[],
  words: readonly Candidate[],
  maxWords: number,
  fixed: readonly string[],
): Generator<string[]> {
  if (pool.length === 0 && maxWords >= 0) yield [...fixed];
  const search = new CoverSearch(
    new Bag(
      pool,
      words.map(({ letters }) => letters),
    ),
  );
  // For each size, the next word to take. Single words come before all the rest.
  const next = Array.from({ length: Math.max(0, maxWords) }, () => 0);
  const weights = next.map((_, size) => (size === 0 ? 0 : wordCost(pool.length) ** size));
  const cost = (size: number): number => (next[size] + 1) * weights[size];
  const texts = words.map(({ word }) => word);
  for (;;) {
    let size = -1;
    for (let other = 0; other < next.length; other++) {
      if (next[other] < words.length && (size < 0 || cost(other) < cost(size))) size = other;
    }
    if (size < 0) return;
    for (const batch of search.setsEndingIn(next[size]++, size + 1)) {
      for (const set of batch) {
        const found = set.map((at) => texts[at]);
        yield fixed.length > 0 ? [...fixed, ...found] : found;
      }
    }
  }
}
