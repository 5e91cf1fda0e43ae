import { keyOf } from "../../src/find/meaning/key.ts";
import type { Kind } from "../../src/words/entry.ts";

export interface ScoredEntry {
  readonly word: string;
  readonly score: number;
  readonly kind: Kind;
}

/** The lexicon while it is being made. */
export class Entries implements Iterable<ScoredEntry> {
  readonly #byWord = new Map<string, ScoredEntry>();
  readonly #bestByKey = new Map<string, ScoredEntry>();

  /** Whether some entry has the same letters. */
  has(word: string): boolean {
    return this.#bestByKey.has(keyOf(word));
  }

  /** The entry that is spelled exactly so. */
  get(word: string): ScoredEntry | undefined {
    return this.#byWord.get(word);
  }

  /** The commonest entry with the same letters. */
  best(word: string): ScoredEntry | undefined {
    return this.#bestByKey.get(keyOf(word));
  }

  set(entry: ScoredEntry): void {
    this.#byWord.set(entry.word, entry);
    if (entry.score >= (this.best(entry.word)?.score ?? 0)) this.#bestByKey.set(keyOf(entry.word), entry);
  }

  /** Adds the entries that fill a grid in a new way. */
  addNew(entries: Iterable<ScoredEntry>): void {
    for (const entry of entries) if (!this.has(entry.word)) this.set(entry);
  }

  [Symbol.iterator](): Iterator<ScoredEntry> {
    return this.#byWord.values();
  }
}
