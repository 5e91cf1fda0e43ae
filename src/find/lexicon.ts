import { allBits, filterBits } from "../base/bits.ts";
import { groupBy } from "../base/groups.ts";
import { checkOptions, checkValue, iterable, rule, text, wholeNumber } from "../base/options.ts";
import type { Entry } from "../words/entry.ts";
import { CandidateSet } from "../words/index/candidate-set.ts";
import { LengthIndex } from "../words/index/length-index.ts";
import { WordIndex } from "../words/index/word-index.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions, Letters } from "../words/letters.ts";
import { Lines } from "../words/lines.ts";
import { type Listed, WordList } from "../words/word-list.ts";
import { findAnagrams } from "./anagram/anagrams.ts";
import { joinWords } from "./join.ts";
import type { Match } from "./matches.ts";
import {
  ANAGRAM_OPTIONS,
  type AnagramOptions,
  ENTRY_OPTIONS,
  type EntryOptions,
  FIND_OPTIONS,
  type FindOptions,
} from "./options.ts";
import { type CompileTarget, codesOf, compileQuery } from "./query/compile.ts";
import { allOf, type Condition, lengthBetween, madeFromByScan } from "./query/condition.ts";
import { hiddenIn } from "./query/hidden.ts";
import { parseQuery } from "./query/parse.ts";

export interface FindResult {
  /** The number of matches before `limit` applied. */
  readonly count: number;
  readonly matches: Match[];
}

const WORD_LIST = rule(
  "a WordList (for an array of words, use Lexicon.fromWords)",
  (value) => value instanceof WordList,
);
const ENTRY = rule("a string, or an entry such as { word, score }", (value) => {
  const { word, score = 0, definition = "" } = Object(value);
  return typeof word === "string" && Number.isFinite(score) && typeof definition === "string";
});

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
    return new Lexicon(WordList.of(checkListed(words)), checkLetters("Lexicon.fromWords", language));
  }

  get size(): number {
    return this.list.size;
  }

  /** The entries that match a query such as `c?o??w??d` or `/triangle`, commonest first. */
  find(query: string, options: FindOptions = {}): Match[] {
    return this.search(query, options).matches;
  }

  /** As `find`, with the number of matches, which a limit does not change. */
  search(query: string, options: FindOptions = {}): FindResult {
    const { limit = Infinity, sort = "score", means } = checkOptions("find", options, FIND_OPTIONS);
    const parsed = parseQuery(query);
    const compile = (target: CompileTarget): Condition => {
      const condition = compileQuery(parsed, target, options);
      return options.hiddenIn === undefined
        ? condition
        : allOf([condition, hiddenIn(codesOf(options.hiddenIn, target))]);
    };
    const found = this.#select(compile(this.#target), options);
    const ids = sort === "file" ? found : this.#bestFirst(found);
    // Building entries is most of the work, so only those within the limit are built, unless the order needs their text.
    const ordered = !means && !options.join && (sort === "score" || sort === "file");
    if (ordered) return { count: ids.length, matches: this.#entriesOf(ids, limit) };

    const real = this.#entriesOf(ids, Infinity);
    let matches = this.#arrange(real, options);
    if (options.join) {
      const known = new Set(real.map(({ word }) => this.letters.key(word)));
      const madeUp = joinWords(this.list, this.#index, (wordAt) => compile({ ...this.#target, wordAt }))
        .filter(({ word, score }) => !known.has(this.letters.key(word)) && score >= (options.minScore ?? -Infinity))
        .map((entry) => ({ ...entry, madeUp: true }));
      matches = matches.concat(this.#arrange(madeUp, options));
    }
    return { count: matches.length, matches: matches.slice(0, limit) };
  }

  /** The sets of words that use exactly the letters of `phrase`, each set once, best first. They are found lazily. */
  anagrams(phrase: string, options: AnagramOptions = {}): Generator<string[]> {
    checkValue("The phrase", phrase, text);
    checkOptions("anagrams", options, ANAGRAM_OPTIONS);
    return findAnagrams(phrase, options, this.letters, (letters, least) => {
      const tiles = letters.map((letter) => this.#index.alphabet.code(letter));
      const ids = this.#select(allOf([lengthBetween(least, Infinity), madeFromByScan(tiles)]), options);
      return this.#entriesOf(this.#bestFirst(ids), Infinity);
    });
  }

  /** The entries of `length` letters, as a set that can be narrowed square by square. */
  candidates(length: number, options: EntryOptions = {}): CandidateSet {
    checkValue("The length", length, wholeNumber(0));
    const isAllowed = this.#entryTest(checkOptions("candidates", options, ENTRY_OPTIONS));
    const [index = LengthIndex.empty(length)] = this.#index.ofLengths(length, length);
    const rows = allBits(index.size);
    if (isAllowed) filterBits(rows, (row) => isAllowed(index.ids[row]));
    return new CandidateSet(this.list, this.#index.alphabet, index, rows);
  }

  /** The ids of the entries that meet the condition, in the list's order. */
  #select(condition: Condition, options: EntryOptions): Int32Array {
    const found: number[] = [];
    for (const index of this.#index.ofLengths(condition.least, condition.most)) index.select(condition, found);
    const isAllowed = this.#entryTest(options);
    return new Int32Array(isAllowed ? found.filter(isAllowed) : found).sort();
  }

  /** Tests whether the options allow the entry with an id. It is `undefined` if they allow every entry. */
  #entryTest({ minScore, offensive }: EntryOptions): ((id: number) => boolean) | undefined {
    const hidden = offensive ? undefined : this.list.details.offensive;
    if (!hidden?.size && minScore === undefined) return undefined;
    return (id) => !hidden?.has(id) && (minScore === undefined || this.list.score(id) >= minScore);
  }

  /** Sorts by descending score. Many entries share a score, so grouping them is faster than comparing them. */
  #bestFirst(ids: Int32Array): Int32Array {
    const { scores } = this.list.details;
    if (!scores) return ids;
    const groups = groupBy(ids, (id) => scores[id]);
    const ranked = new Int32Array(ids.length);
    let end = 0;
    for (const score of Float64Array.from(groups.keys()).sort().reverse()) {
      for (const id of groups.get(score) ?? []) ranked[end++] = id;
    }
    return ranked;
  }

  #entriesOf(ids: Int32Array, limit: number): Entry[] {
    const entries: Entry[] = [];
    for (let at = 0; at < ids.length && at < limit; at++) entries.push(this.list.entry(ids[at]));
    return entries;
  }

  /** Applies the meaning and the orders that depend on an entry's text. */
  #arrange(entries: Match[], { means, sort = "score" }: FindOptions): Match[] {
    const by = (rate: (entry: Entry) => number, among: Match[], keepOrder = false): Match[] => {
      const rated = among.map((entry) => ({ entry, rating: rate(entry) })).filter(({ rating }) => rating > 0);
      return (keepOrder ? rated : rated.sort((a, b) => b.rating - a.rating)).map(({ entry }) => entry);
    };
    const kept = means ? by(means, entries, sort === "file") : entries;
    if (sort === "length") return by(({ word }) => this.letters.of(word).length, kept);
    if (sort !== "alpha") return kept;
    const { compare } = new Intl.Collator(this.letters.lang, { ignorePunctuation: true });
    return kept.toSorted((a, b) => compare(a.word, b.word));
  }
}

function checkListed(words: Iterable<Listed>): Listed[] {
  const listed = [...checkValue("The words", words, iterable("an array of strings or entries"))];
  for (const item of listed) if (typeof item !== "string") checkValue("Each word", item, ENTRY);
  return listed;
}
