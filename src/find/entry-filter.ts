import type { Kind } from "../words/entry.ts";
import type { WordList } from "../words/word-list.ts";
import type { EntryOptions } from "./options.ts";

/** Decides which entries a search may use, and counts the slurs that it hides. */
export class EntryFilter {
  hidden = 0;
  /** False if every entry is allowed, so that none needs testing. */
  readonly isActive: boolean;
  readonly #list: WordList;
  readonly #minScore: number | undefined;
  readonly #kinds: readonly Kind[] | undefined;
  readonly #slurs: ReadonlySet<number> | undefined;

  constructor(list: WordList, { minScore, kind, offensive }: EntryOptions) {
    this.#list = list;
    this.#minScore = minScore;
    this.#kinds = kind && [kind].flat();
    this.#slurs = offensive ? undefined : list.details.offensive;
    this.isActive = minScore !== undefined || kind !== undefined || Boolean(this.#slurs?.size);
  }

  allows(id: number): boolean {
    if (this.#minScore !== undefined && this.#list.score(id) < this.#minScore) return false;
    if (this.#kinds && !this.#kinds.includes(this.#list.kind(id))) return false;
    if (!this.#slurs?.has(id)) return true;
    this.hidden++;
    return false;
  }
}
