import * as v from "valibot";
import { checkValue, iterable, rule } from "../base/options.ts";
import { DEFAULT_SCORE, type Entry } from "./entry.ts";
import { checkLetters } from "./language-options.ts";
import type { LanguageOptions } from "./letters.ts";
import { Lines, type Strings } from "./lines.ts";

/** A word on its own, or with a score or a definition. */
export type Listed = string | (Pick<Entry, "word"> & Partial<Entry>);

interface Details {
  readonly scores?: ArrayLike<number>;
  readonly definitions?: ReadonlyMap<number, string>;
  readonly offensive?: ReadonlySet<number>;
  /** Equal words have not been fused. Only a list with no other details can be so. */
  readonly mayRepeat?: boolean;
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
   * One list from several, with scores brought to one scale. A word that an earlier list has, in any case, counts once.
   */
  static merge(lists: readonly WordList[], options: LanguageOptions = {}): WordList {
    const areLists = (value: unknown): boolean =>
      Array.isArray(value) && value.every((list) => list instanceof WordList);
    checkValue("The lists given to WordList.merge", lists, rule("an array of WordList", areLists));
    const { lang } = checkLetters("WordList.merge", options);
    if (lists.length === 1) return lists[0];
    const scores = new Float64Array(lists.reduce((sum, { size }) => sum + size, 0));
    const origins = new Uint16Array(scores.length);
    const definitions = new Map<number, string>();
    const offensive = new Set<number>();
    let start = 0;
    for (const [origin, { size, details }] of lists.entries()) {
      origins.fill(origin, start);
      scores.fill(DEFAULT_SCORE, start).set(onCommonScale(details.scores ?? []), start);
      for (const [id, text] of details.definitions ?? []) definitions.set(start + id, text);
      for (const id of details.offensive ?? []) offensive.add(start + id);
      start += size;
    }
    const lines = new Lines(lists.map(({ strings }) => strings.text).join(""));
    const repeats = lines.inLowerCase(lang).repeats();
    for (const [repeat, first] of repeats) if (origins[repeat] === origins[first]) repeats.delete(repeat);
    const merged = new WordList(lines, { scores, definitions, offensive }).fuse(repeats);
    // Merging can turn `Polish` into `polish`, which may repeat another entry of the same list.
    return merged.fuse(Lines.from(merged.strings).repeats());
  }

  score(id: number): number {
    return this.details.scores?.[id] ?? DEFAULT_SCORE;
  }

  entry(id: number): Entry {
    const { definitions, offensive } = this.details;
    const entry: { -readonly [Key in keyof Entry]: Entry[Key] } = {
      word: this.strings.at(id),
      score: this.score(id),
    };
    if (definitions?.has(id)) entry.definition = definitions.get(id);
    if (offensive?.has(id)) entry.offensive = true;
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

  /** @internal These ids without those of repeated words. */
  distinct(ids: number[]): number[] {
    if (!this.details.mayRepeat) return ids;
    const repeats = Lines.of(ids.map((id) => this.strings.at(id))).repeats();
    return ids.filter((_, at) => !repeats.has(at));
  }

  /** @internal This list with each repeat folded into the earlier entry that it maps to. */
  fuse(repeats: ReadonlyMap<number, number>): WordList {
    if (repeats.size === 0) return this;
    const fused = new Map<number, Entry>();
    for (const [repeat, first] of repeats)
      fused.set(first, combine(fused.get(first) ?? this.entry(first), this.entry(repeat)));
    const { text, starts } = Lines.from(this.strings);
    const pieces: string[] = [];
    const scores = new Float64Array(this.size - repeats.size);
    const definitions = new Map<number, string>();
    const offensive = new Set<number>();
    const { details } = this;
    let copied = 0;
    for (let id = 0, kept = 0; id < this.size; id++) {
      const entry = fused.get(id);
      const dropped = repeats.has(id);
      // The text between the lines that change is copied whole.
      if (entry || dropped) {
        pieces.push(text.slice(copied, starts[id]), entry ? `${entry.word}\n` : "");
        copied = starts[id + 1];
      }
      if (dropped) continue;
      const definition = entry ? entry.definition : details.definitions?.get(id);
      if (definition) definitions.set(kept, definition);
      if (entry ? entry.offensive : details.offensive?.has(id)) offensive.add(kept);
      scores[kept++] = entry ? entry.score : this.score(id);
    }
    const lines = new Lines(pieces.join("") + text.slice(copied));
    return new WordList(lines, { scores: details.scores && scores, definitions, offensive });
  }
}

/** Combines two entries for one word. A lower-case spelling wins, since lists often capitalise ordinary words. */
function combine(first: Entry, second: Entry): Entry {
  const plainer = first.word === first.word.toUpperCase() || second.word === second.word.toLowerCase();
  return {
    word: plainer ? second.word : first.word,
    score: Math.max(first.score, second.score),
    definition: first.definition ?? second.definition,
    offensive: first.offensive && second.offensive,
  };
}

/**
 * Maps a list's scores to 0–100. Whole numbers up to 10 are ratings, and up to 100 crossword scores, which stay.
 * Anything else is a frequency, and goes by its logarithm, as the built-in scores do.
 */
function onCommonScale(scores: ArrayLike<number>): Float64Array {
  const all = new Float64Array(scores);
  const most = all.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0) return all;
  if (most <= 100 && all.every(Number.isInteger))
    return most > 10 ? all : all.map((score) => Math.round((100 * score) / most));
  const unit = all.reduce((a, b) => (b > 0 ? Math.min(a, b) : a), 1);
  return all.map((score) => Math.round((1000 * Math.log1p(Math.max(score, 0) / unit)) / Math.log1p(most / unit)) / 10);
}
