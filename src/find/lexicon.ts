import { WordwrightError } from "../base/errors.ts";
import { groupBy } from "../base/groups.ts";
import type { Entry } from "../words/entry.ts";
import { WordIndex } from "../words/index/word-index.ts";
import { Letters } from "../words/letters.ts";
import { Lines } from "../words/lines.ts";
import { type Listed, WordList } from "../words/word-list.ts";
import { type AnagramOptions, findAnagrams } from "./anagram/anagrams.ts";
import { joinWords } from "./join.ts";
import type { Match } from "./matches.ts";
import { type CompileTarget, codesOf, compileQuery, type Rules } from "./query/compile.ts";
import { allOf, type Condition, lengthBetween, madeFromByScan } from "./query/condition.ts";
import { hiddenIn } from "./query/hidden.ts";
import { parseQuery } from "./query/parse.ts";

export const SORT_ORDERS = ["score", "alpha", "length", "file"] as const;

/** `score` is the commonest first, and `length` the longest first. */
export type SortOrder = (typeof SORT_ORDERS)[number];

export interface FindOptions extends Rules {
  readonly sort?: SortOrder;
  readonly limit?: number;
  readonly minScore?: number;
  /** How well an entry suits a meaning, as from `Dictionary.meaning`. Those rated 0 go, and the best come first. */
  readonly means?: (entry: Entry) => number;
  /** Only words hidden in this text, forwards or backwards. */
  readonly hiddenIn?: string;
  /** Also try two common words joined. They follow the real entries. */
  readonly join?: boolean;
  /** Show the slurs of the built-in list too. */
  readonly offensive?: boolean;
}

export interface FindResult {
  /** The number of matches before `limit` applied. */
  readonly count: number;
  readonly matches: Match[];
}

/** A word list that can be searched. */
export class Lexicon {
  readonly #index: WordIndex;
  readonly #target: CompileTarget;

  /** `index`, where given, is one that was built for this list and these letters. */
  constructor(
    readonly list: WordList,
    readonly letters: Letters = new Letters(),
    index: WordIndex = WordIndex.of(Lines.from(list.strings), (character) => letters.fold(character)),
  ) {
    this.#index = index;
    this.#target = { alphabet: index.alphabet, letters, wordAt: (index, row) => list.strings.at(index.ids[row]) };
  }

  static fromWords(words: Iterable<Listed>, { lang }: { readonly lang?: string } = {}): Lexicon {
    return new Lexicon(WordList.of(words), new Letters(lang));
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
    const { limit = Infinity, sort = "score", means } = checkOptions(options);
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
    return findAnagrams(phrase, options, this.letters, (letters, least) => {
      const tiles = letters.map((letter) => this.#index.alphabet.code(letter));
      const ids = this.#select(allOf([lengthBetween(least, Infinity), madeFromByScan(tiles)]), options);
      return this.#entriesOf(this.#bestFirst(ids), Infinity);
    });
  }

  /** The ids of the entries that meet the condition, in the list's order. */
  #select(condition: Condition, { minScore, offensive }: FindOptions): Int32Array {
    const found: number[] = [];
    for (const index of this.#index.ofLengths(condition.least, condition.most)) index.select(condition, found);
    const hidden = offensive ? undefined : this.list.details.offensive;
    const shown = hidden?.size ? found.filter((id) => !hidden.has(id)) : this.list.distinct(found);
    return new Int32Array(
      minScore === undefined ? shown : shown.filter((id) => this.list.score(id) >= minScore),
    ).sort();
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

function checkOptions(options: FindOptions): FindOptions {
  const { limit = 0, sort = "score", means, not = "" } = options;
  if (means !== undefined && typeof means !== "function") {
    throw new WordwrightError("bad-option", "`means` rates an entry: pass (await loadDictionary()).meaning(text).");
  }
  if (typeof not !== "string") throw new WordwrightError("bad-option", '`not` is a string of letters, such as "rst".');
  if (!(limit >= 0)) throw new WordwrightError("bad-option", `The limit must be 0 or more, not ${limit}.`);
  if (SORT_ORDERS.includes(sort)) return options;
  throw new WordwrightError("bad-option", `Results can be sorted by ${SORT_ORDERS.join(", ")}, but not by "${sort}".`);
}
