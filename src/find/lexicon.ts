import { allBits, type Bits, filterBits } from "../base/bits.ts";
import { WordwrightError } from "../base/errors.ts";
import { highest } from "../base/highest.ts";
import { checkOptions, checkValue, rule, text, wholeNumber } from "../base/options.ts";
import { CandidateSet } from "../words/index/candidate-set.ts";
import type { LengthIndex } from "../words/index/length-index.ts";
import { WordIndex } from "../words/index/word-index.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions, Letters } from "../words/letters.ts";
import { Lines } from "../words/lines.ts";
import { type Listed, WordList } from "../words/word-list.ts";
import { findAnagrams } from "./anagram/anagrams.ts";
import { EntryFilter } from "./entry-filter.ts";
import { joinWords } from "./join.ts";
import type { Match } from "./matches.ts";
import type { Meaning } from "./meaning/ratings.ts";
import {
  ANAGRAM_OPTIONS,
  type AnagramOptions,
  ENTRY_OPTIONS,
  type EntryOptions,
  FIND_OPTIONS,
  type FindOptions,
} from "./options.ts";
import { anagramScore, bestFirst, ownWordsLast, sortMatches } from "./order.ts";
import { type CompileTarget, codesOf, compileQuery } from "./query/compile.ts";
import { allOf, type Condition, eachRow, lengthBetween, madeFrom } from "./query/condition.ts";
import { hiddenIn } from "./query/hidden.ts";
import { parseQuery } from "./query/parse.ts";

export interface FindResult {
  /** The number of matches before `limit` applied. */
  readonly count: number;
  readonly matches: Match[];
  /** The number of slurs that match too, where there are any and `offensive` was not set. */
  readonly hidden?: number;
}

const WORD_LIST = rule(
  "a WordList (for an array of words, use Lexicon.fromWords)",
  (value) => value instanceof WordList,
);

/** A word list that can be searched. */
export class Lexicon {
  readonly list: WordList;
  readonly letters: Letters;
  readonly #index: WordIndex;
  readonly #target: CompileTarget;

  /** `index`, where given, is one that was built for this list and this language. */
  constructor(list: WordList, language: LanguageOptions = {}, index?: WordIndex) {
    const letters = checkLetters("Lexicon", language);
    this.list = checkValue("The list of a Lexicon", list, WORD_LIST);
    this.letters = letters;
    this.#index = index ?? WordIndex.of(Lines.from(list.strings), (character) => letters.fold(character));
    this.#target = { alphabet: this.#index.alphabet, letters, wordAt: ({ ids }, row) => list.strings.at(ids[row]) };
  }

  static fromWords(words: Iterable<Listed>, language: LanguageOptions = {}): Lexicon {
    return new Lexicon(WordList.of(words), checkLetters("Lexicon.fromWords", language));
  }

  get size(): number {
    return this.list.size;
  }

  /** Whether some entry has the letters of `word`, whatever its case, accents and punctuation. */
  has(word: string): boolean {
    const letters = this.letters.of(checkValue("The word", word, text));
    return new CandidateSet(this.list, this.#index, this.#index.ofLength(letters.length)).withLetters(letters).size > 0;
  }

  /** The numbers of letters that entries have, ascending. */
  get lengths(): readonly number[] {
    return this.#index.lengths;
  }

  /** The entries that match a query such as `c?o??w??d` or `/triangle`, commonest first. */
  find(query: string, options: FindOptions = {}): Match[] {
    return this.search(query, options).matches;
  }

  /** As `find`, with the number of matches, which a limit does not change. */
  search(query: string, options: FindOptions = {}): FindResult {
    const {
      limit = Infinity,
      sort = "score",
      means,
      related,
      join,
      where,
      hiddenIn: hiding,
    } = checkOptions("find", options, FIND_OPTIONS);
    if (related && !means) throw new WordwrightError("bad-option", "To keep only the related matches, give a meaning.");
    const parsed = parseQuery(query);
    const compile = (target: CompileTarget): Condition => {
      const conditions = [compileQuery(parsed, target, options)];
      if (hiding !== undefined) conditions.push(hiddenIn(codesOf(hiding, target)));
      if (where) conditions.push(eachRow((index, row) => where(target.wordAt(index, row))));
      return allOf(conditions);
    };
    // Building entries is most of the work, so only those within the limit are built, unless the order needs their text.
    const needsText = join || hiding !== undefined || sort === "alpha" || sort === "length";
    const found = this.#match(compile(this.#target), options, needsText ? Infinity : limit);
    if (!needsText) return found;

    const arrange = (matches: Match[]): Match[] => {
      const sorted = sortMatches(matches, sort, this.letters);
      return hiding !== undefined && sort === "score" ? ownWordsLast(sorted, hiding, this.letters) : sorted;
    };
    const matches = arrange(found.matches).concat(join ? arrange(this.#joined(compile, options, found.matches)) : []);
    return { ...found, count: matches.length, matches: matches.slice(0, limit) };
  }

  /** The sets of words that use exactly the letters of `phrase`, each set once, best first. They are found lazily. */
  anagrams(phrase: string, options: AnagramOptions = {}): Generator<string[]> {
    checkValue("The phrase", phrase, text);
    checkOptions("anagrams", options, ANAGRAM_OPTIONS);
    return findAnagrams(phrase, options, this.letters, (letters, least) => {
      const tiles = letters.map((letter) => this.#index.alphabet.code(letter));
      const { ids } = this.#select(allOf([lengthBetween(least, Infinity), madeFrom(tiles)]), options);
      return Array.from(ids, (id) => this.list.entry(id)).sort((a, b) => anagramScore(b) - anagramScore(a));
    });
  }

  /** The entries of `length` letters, as a set that can be narrowed square by square. */
  candidates(length: number, options: EntryOptions = {}): CandidateSet {
    checkValue("The length", length, wholeNumber(0));
    checkOptions("candidates", options, ENTRY_OPTIONS);
    const index = this.#index.ofLength(length);
    return this.#candidatesIn(index, allBits(index.size), new EntryFilter(this.list, options));
  }

  #candidatesIn(index: LengthIndex, rows: Bits, filter: EntryFilter): CandidateSet {
    if (filter.isActive) filterBits(rows, (row) => filter.allows(index.ids[row]));
    return new CandidateSet(this.list, this.#index, index, rows);
  }

  /** The entries that meet the condition, by their scores, by a meaning, or in the list's order. */
  #match(condition: Condition, options: FindOptions, limit: number): FindResult {
    if (options.means) return this.#rank(condition, options.means, options, limit);
    const { ids, hidden } = this.#select(condition, options);
    const ordered = options.sort === "file" ? ids : bestFirst(ids, this.list.details.scores);
    const matches: Match[] = [];
    for (let at = 0; at < ordered.length && at < limit; at++) matches.push(this.list.entry(ordered[at]));
    return resultOf(ids.length, matches, hidden);
  }

  #rank(condition: Condition, meaning: Meaning, options: FindOptions, limit: number): FindResult {
    const filter = new EntryFilter(this.list, options);
    const sets = this.#index.ofLengths(condition.least, condition.most).map((index) => {
      const rows = allBits(index.size);
      condition.narrow(rows, index);
      return this.#candidatesIn(index, rows, filter);
    });
    const { ids, chances, related } = meaning.rate(sets);
    const count = options.related ? related.reduce((sum, each) => sum + each, 0) : ids.length;
    const order = options.sort === "file" ? Float64Array.from(ids, (id) => -id) : chances;
    const shown = options.related ? order.map((value, at) => (related[at] ? value : -Infinity)) : order;
    const matches = highest(shown, limit).map((at) => {
      // Copying each entry would double the time that a long list takes.
      const match: { -readonly [Key in keyof Match]: Match[Key] } = this.list.entry(ids[at]);
      match.related = related[at] === 1;
      match.chance = chances[at];
      return match;
    });
    return resultOf(count, matches, options.related ? 0 : filter.hidden);
  }

  /** Made-up phrases of two words. A meaning ranks them among themselves, so they get no chance. */
  #joined(compile: (target: CompileTarget) => Condition, options: FindOptions, real: readonly Match[]): Match[] {
    const { means, related, minScore = -Infinity, kind = "phrase" } = options;
    if (![kind].flat().includes("phrase")) return [];
    const known = new Set(real.map(({ word }) => this.letters.key(word)));
    const phrases = joinWords(this.list, this.#index, (wordAt) => compile({ ...this.#target, wordAt })).filter(
      ({ word, score }) => score >= minScore && !known.has(this.letters.key(word)),
    );
    const ranked: Match[] = means ? Lexicon.fromWords(phrases, this.letters).find("*", { means, related }) : phrases;
    return ranked.map(({ chance, ...match }) => ({ ...match, madeUp: true }));
  }

  /** The ids of the entries that meet the condition, in the list's order, and the number of slurs left out. */
  #select(condition: Condition, options: EntryOptions): { ids: Int32Array; hidden: number } {
    const found: number[] = [];
    for (const index of this.#index.ofLengths(condition.least, condition.most)) index.select(condition, found);
    const filter = new EntryFilter(this.list, options);
    const allowed = filter.isActive ? found.filter((id) => filter.allows(id)) : found;
    return { ids: new Int32Array(allowed).sort(), hidden: filter.hidden };
  }
}

function resultOf(count: number, matches: Match[], hidden: number): FindResult {
  return hidden > 0 ? { count, matches, hidden } : { count, matches };
}
