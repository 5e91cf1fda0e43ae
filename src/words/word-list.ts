import * as v from "valibot";
import { checkValue, iterable, rule } from "../base/options.ts";
import { DEFAULT_SCORE, type Entry, KINDS, type Kind, kindBySpelling } from "./entry.ts";
import { checkLetters } from "./language-options.ts";
import type { LanguageOptions, Letters } from "./letters.ts";
import { Lines, type Strings } from "./lines.ts";

/** A word on its own, or with a score or a definition. */
export type Listed = string | (Pick<Entry, "word"> & Partial<Entry>);

/** Where an entry of a merged list came from. Of two listings of a word, a user's own score beats the built-in one. */
const Origin = { BuiltIn: 0, Unscored: 1, Scored: 2 } as const;

interface Details {
  readonly scores?: ArrayLike<number>;
  /** Each entry's place in `KINDS`. The built-in list has them, and so does a merge with it. */
  readonly kinds?: Uint8Array;
  /** Each entry's `Origin`, in a merge with the built-in list. */
  readonly origins?: Uint8Array;
  /** A large table's definitions stay in its text until one is asked for, so this is not always a `Map`. */
  readonly definitions?: { get(id: number): string | undefined };
  readonly offensive?: ReadonlySet<number>;
  readonly unsuggested?: ReadonlySet<number>;
}

const LISTED = "a string, or an object with a word and perhaps a numeric score and a definition";

function isListed(item: unknown): boolean {
  if (typeof item === "string") return true;
  const { word, score = 0, definition = "" } = (item ?? {}) as Partial<Entry>;
  return typeof word === "string" && Number.isFinite(score) && typeof definition === "string";
}

/** Entries in the order of their file, stored by column. An entry's id is its place in that order. */
export class WordList implements Iterable<Entry> {
  readonly size: number;
  #inCapitals: boolean | undefined;

  /** @internal */
  constructor(
    /** @internal */ readonly strings: Strings,
    /** @internal */ readonly details: Details = {},
  ) {
    this.size = strings.size;
  }

  /** A list of these words. A repeated word counts once. */
  static of(listed: Iterable<Listed>, options: LanguageOptions = {}): WordList {
    checkValue("A list of words", listed, iterable("an array or another iterable"));
    checkLetters("WordList.of", options);
    const words: string[] = [];
    const scores: number[] = [];
    const definitions = new Map<number, string>();
    const offensive = new Set<number>();
    for (const item of listed) {
      if (!isListed(item)) checkValue(`Item ${words.length + 1} of the words`, item, v.never(LISTED));
      const entry = typeof item === "string" ? { word: item } : item;
      if (entry.definition) definitions.set(words.length, entry.definition);
      if (entry.offensive) offensive.add(words.length);
      scores.push(entry.score ?? DEFAULT_SCORE);
      words.push(entry.word.replaceAll("\n", " ").trim());
    }
    const lines = Lines.of(words);
    const scored = scores.some((score) => score !== DEFAULT_SCORE);
    return new WordList(lines, { scores: scored ? scores : undefined, definitions, offensive }).fuse(lines.repeats());
  }

  /**
   * One list from several, with scores brought to one scale. A word that an earlier list has, in any case, counts once,
   * and so does a phrase that another list writes as a grid does: `ICERINK` and `ice rink`.
   */
  static merge(lists: readonly WordList[], options: LanguageOptions = {}): WordList {
    const areLists = (value: unknown): boolean =>
      Array.isArray(value) && value.every((list) => list instanceof WordList);
    checkValue("The lists given to WordList.merge", lists, rule("an array of WordList", areLists));
    const letters = checkLetters("WordList.merge", options);
    if (lists.length === 1) return lists[0];
    const scores = new Float64Array(lists.reduce((sum, { size }) => sum + size, 0));
    const sources = new Uint16Array(scores.length);
    const hasBuiltIn = lists.some(({ details }) => details.kinds);
    const [kinds, origins] = hasBuiltIn ? [new Uint8Array(scores.length), new Uint8Array(scores.length)] : [];
    const starts: number[] = [];
    const definitions = { get: (id: number) => lists[sources[id]].details.definitions?.get(id - starts[sources[id]]) };
    const [offensive, unsuggested] = [new Set<number>(), new Set<number>()];
    let start = 0;
    for (const [source, list] of lists.entries()) {
      const { size, details } = list;
      sources.fill(source, start);
      kinds?.set(details.kinds ?? Uint8Array.from({ length: size }, (_, id) => KINDS.indexOf(list.kind(id))), start);
      const origin = details.kinds ? Origin.BuiltIn : details.scores ? Origin.Scored : Origin.Unscored;
      origins?.fill(origin, start).set(details.origins ?? [], start);
      scores.fill(DEFAULT_SCORE, start).set(onCommonScale(details.scores ?? []), start);
      for (const id of details.offensive ?? []) offensive.add(start + id);
      for (const id of details.unsuggested ?? []) unsuggested.add(start + id);
      starts.push(start);
      start += size;
    }
    const lines = new Lines(lists.map(({ strings }) => strings.text).join(""));
    const repeats = lines.inLowerCase(letters.lang).repeats();
    for (const [repeat, first] of repeats) if (sources[repeat] === sources[first]) repeats.delete(repeat);
    if (lists.some((list) => list.#isInCapitals())) {
      const isGridForm = (id: number): boolean => lists[sources[id]].#isInCapitals() && /^\p{L}+$/u.test(lines.at(id));
      for (const [repeat, first] of gridRepeats(keysOf(lines.text, letters), isGridForm)) repeats.set(repeat, first);
    }
    const merged = new WordList(lines, { scores, kinds, origins, definitions, offensive, unsuggested }).fuse(repeats);
    // Merging can turn `Polish` into `polish`, which may repeat another entry of the same list.
    return merged.fuse(Lines.from(merged.strings).repeats());
  }

  /** This list without the entries that have the same letters as one of `banned`. */
  without(banned: WordList, options: LanguageOptions = {}): WordList {
    checkValue(
      "The banned words",
      banned,
      rule("a WordList", (value) => value instanceof WordList),
    );
    const repeats = keysOf(banned.strings.text + this.strings.text, checkLetters("without", options)).repeats();
    const ids = [...repeats].flatMap(([repeat, first]) => (first < banned.size ? repeat - banned.size : []));
    return this.#rebuild(ids, new Map());
  }

  kind(id: number): Kind {
    if (this.details.kinds) return KINDS[this.details.kinds[id]];
    const word = this.strings.at(id);
    return kindBySpelling(this.#isInCapitals() ? word.toLowerCase() : word);
  }

  score(id: number): number {
    return this.details.scores?.[id] ?? DEFAULT_SCORE;
  }

  entry(id: number): Entry {
    const { kinds, origins, definitions, offensive, unsuggested } = this.details;
    const entry: { -readonly [Key in keyof Entry]: Entry[Key] } = {
      word: this.strings.at(id),
      score: this.score(id),
    };
    if (kinds) entry.kind = KINDS[kinds[id]];
    if (origins && origins[id] !== Origin.BuiltIn) entry.own = true;
    const definition = definitions?.get(id);
    if (definition) entry.definition = definition;
    if (offensive?.has(id)) entry.offensive = true;
    if (unsuggested?.has(id)) entry.unsuggested = true;
    return entry;
  }

  /** The words as written, without the built-in list's slurs. */
  words(): string[] {
    const { offensive } = this.details;
    const words = this.strings.text.split("\n", this.size);
    return offensive?.size ? words.filter((_, id) => !offensive.has(id)) : words;
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let id = 0; id < this.size; id++) yield this.entry(id);
  }

  /** @internal This list with each repeat folded into the earlier entry that it maps to. */
  fuse(repeats: ReadonlyMap<number, number>): WordList {
    if (repeats.size === 0) return this;
    const fused = new Map<number, Listing>();
    for (const [repeat, first] of repeats) {
      fused.set(first, combine(fused.get(first) ?? this.#listing(first), this.#listing(repeat)));
    }
    return this.#rebuild(repeats.keys(), fused);
  }

  /** Whether the list is written as a grid is, so that its capitals do not mark names or abbreviations. */
  #isInCapitals(): boolean {
    this.#inCapitals ??= !this.details.kinds && !/\p{Ll}/u.test(this.strings.text);
    return this.#inCapitals;
  }

  #listing(id: number): Listing {
    const origin = this.details.origins?.[id] ?? Origin.Scored;
    return { ...this.entry(id), origin, spellingScore: origin === Origin.BuiltIn ? this.score(id) : undefined };
  }

  /** A copy of the list with some entries dropped and some changed. */
  #rebuild(dropped: Iterable<number>, changed: ReadonlyMap<number, Listing>): WordList {
    const { details } = this;
    const words = new Map<number, string | undefined>(Array.from(dropped, (id) => [id, undefined]));
    const isDropped = new Uint8Array(this.size);
    for (const id of words.keys()) isDropped[id] = 1;
    const [oldIds, newIds] = [new Int32Array(this.size - words.size), new Int32Array(this.size)];
    for (let id = 0, kept = 0; id < this.size; id++) {
      newIds[id] = kept;
      if (isDropped[id] === 0) oldIds[kept++] = id;
    }
    const scores = details.scores && pick(details.scores, oldIds, new Float64Array(oldIds.length));
    const kinds = details.kinds && pick(details.kinds, oldIds, new Uint8Array(oldIds.length));
    const origins = details.origins && pick(details.origins, oldIds, new Uint8Array(oldIds.length));
    for (const [id, entry] of changed) {
      words.set(id, entry.word);
      if (scores) scores[newIds[id]] = entry.score;
      if (kinds && entry.kind) kinds[newIds[id]] = KINDS.indexOf(entry.kind);
      if (origins) origins[newIds[id]] = entry.origin;
    }
    const flagged = (flag: "offensive" | "unsuggested"): Set<number> => {
      const ids = [...(details[flag] ?? [])].filter(
        (id) => !isDropped[id] && (!changed.has(id) || changed.get(id)?.[flag]),
      );
      return new Set(ids.map((id) => newIds[id]));
    };
    const definitions = {
      get: (id: number) => changed.get(oldIds[id])?.definition ?? details.definitions?.get(oldIds[id]),
    };
    const flags = { offensive: flagged("offensive"), unsuggested: flagged("unsuggested") };
    return new WordList(Lines.from(this.strings).with(words), { scores, kinds, origins, definitions, ...flags });
  }
}

/** Fills `into` with the values at these indexes. */
function pick<Values extends Float64Array | Uint8Array>(
  values: ArrayLike<number>,
  indexes: Int32Array,
  into: Values,
): Values {
  for (let at = 0; at < indexes.length; at++) into[at] = values[indexes[at]];
  return into;
}

interface Listing extends Entry {
  readonly origin: number;
  /** The built-in score of its spelling, if that is a built-in one. */
  readonly spellingScore: number | undefined;
}

/** Two listings of one word. The spelling is the commoner of two built-in ones, or else the one with fewer capitals. */
function combine(first: Listing, second: Listing): Listing {
  const isPlainer = first.word === first.word.toUpperCase() || second.word === second.word.toLowerCase();
  const isBetter =
    first.spellingScore !== undefined && second.spellingScore !== undefined
      ? second.spellingScore > first.spellingScore
      : isPlainer && second.word !== second.word.toUpperCase();
  const { word, kind, spellingScore } = isBetter ? second : first;
  const scored = [first, second].filter(({ origin }) => origin === Origin.Scored);
  return {
    word,
    kind,
    spellingScore,
    score: Math.max(...(scored.length > 0 ? scored : [first, second]).map(({ score }) => score)),
    origin: Math.max(first.origin, second.origin),
    definition: first.definition ?? second.definition,
    offensive: first.offensive && second.offensive,
    unsuggested: first.unsuggested && second.unsuggested,
  };
}

/** The repeats among all entries that have the same key as a grid form: `ICECREAM`, `ice cream` and `icecream`. */
function gridRepeats(keys: Lines, isGridForm: (id: number) => boolean): [number, number][] {
  const repeats = [...keys.repeats()];
  const firsts = new Set(repeats.filter((pair) => pair.some(isGridForm)).map(([, first]) => first));
  return repeats.filter(([, first]) => firsts.has(first));
}

/** The key of each line. Most lines are ASCII, and are folded all at once. */
function keysOf(text: string, letters: Letters): Lines {
  const lower = text.toLocaleLowerCase(letters.lang).replace(/[ -/:-@[-`{-~]/g, "");
  return new Lines(lower.replace(/^[a-z\d]*[^a-z\d\n][^\n]*/gm, (line) => letters.key(line)));
}

/**
 * Maps a list's scores to 0–100. Whole numbers up to 10 are ratings, and up to 100 crossword scores, which stay.
 * Anything else is a frequency, and goes by its logarithm, as the built-in scores do.
 */
export function onCommonScale(scores: ArrayLike<number>): Float64Array {
  const all = new Float64Array(scores);
  let most = 0;
  let areWhole = true;
  for (let id = 0; id < all.length; id++) {
    most = Math.max(most, all[id]);
    areWhole &&= Number.isInteger(all[id]);
  }
  if (most === 0) return all;
  if (most <= 100 && areWhole) return most > 10 ? all : all.map((score) => Math.round((100 * score) / most));
  const unit = all.reduce((a, b) => (b > 0 ? Math.min(a, b) : a), 1);
  return all.map((score) => Math.round((1000 * Math.log1p(Math.max(score, 0) / unit)) / Math.log1p(most / unit)) / 10);
}
