import { DEFAULT_SCORE, type Entry } from "./entry.ts";
import { Lines, type Strings } from "./lines.ts";

/** A word on its own, or with a score or a definition. */
export type Listed = string | (Pick<Entry, "word"> & Partial<Entry>);

interface Details {
  readonly scores?: ArrayLike<number>;
  readonly definitions?: ReadonlyMap<number, string>;
  readonly offensive?: ReadonlySet<number>;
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
  static of(listed: Iterable<Listed>): WordList {
    const words: string[] = [];
    const scores: number[] = [];
    const definitions = new Map<number, string>();
    const offensive = new Set<number>();
    for (const item of listed) {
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
  static merge(lists: readonly WordList[]): WordList {
    if (lists.length === 1) return lists[0];
    const merged: Entry[] = [];
    const earlier = new Map<string, number>();
    for (const list of lists) {
      const rescale = commonScale(list.details.scores);
      const start = merged.length;
      for (const listed of list) {
        const entry = { ...listed, score: rescale(listed.score) };
        const key = entry.word.toLowerCase();
        const twin = earlier.get(key) ?? start;
        if (twin < start) merged[twin] = combine(merged[twin], entry);
        else earlier.set(key, merged.push(entry) - 1);
      }
    }
    return WordList.of(merged);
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

  /** The words as written, slurs of the built-in list apart. */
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
    const entries = [...this];
    for (const [repeat, first] of repeats) entries[first] = combine(entries[first], entries[repeat]);
    return WordList.of(entries.filter((_, id) => !repeats.has(id)));
  }
}

/** Two listings of one word. Lower case says more about the spelling than capitals do. */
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
function commonScale(scores: ArrayLike<number> = []): (score: number) => number {
  const all = Array.from(scores);
  const most = all.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0) return (score) => score;
  if (most <= 100 && all.every(Number.isInteger))
    return (score) => Math.round(most <= 10 ? (100 * score) / most : score);
  const unit = all.reduce((a, b) => (b > 0 ? Math.min(a, b) : a), 1);
  return (score) => Math.round((1000 * Math.log1p(Math.max(score, 0) / unit)) / Math.log1p(most / unit)) / 10;
}
