import type { CandidateSet } from "../../words/index/candidate-set.ts";
import type { Condition } from "../query/condition.ts";
import type { Pattern } from "./compile.ts";
import { type Effort, Matcher } from "./matcher.ts";
import type { WordTable } from "./word-table.ts";

const SAMPLE_SIZE = 200;
const MAX_SAMPLE_SPLITS = 2000;

/** The words that fit one pattern's outline. */
export class Domain {
  readonly matcher: Matcher;
  /** The words, commonest first. */
  readonly words: Int32Array;
  /** 1 for each of the words. */
  readonly has: Uint8Array;
  /** About how many splits the words have in all, from a sample. */
  readonly splits: number;
  readonly #sets = new Map<number, CandidateSet>();

  /** `entries` has the entries that may be used, by length. */
  constructor(
    readonly pattern: Pattern,
    entries: ReadonlyMap<number, CandidateSet>,
    readonly table: WordTable,
    effort: Effort,
  ) {
    this.matcher = new Matcher(pattern, table, effort);
    const has = new Uint8Array(table.size);
    let size = 0;
    for (const [length, all] of entries) {
      if (length < pattern.outline.least || length > pattern.outline.most) continue;
      const set = all.matching(pattern.outline);
      const ids = set.ids();
      if (ids.length > 0) this.#sets.set(length, set);
      for (let at = 0; at < ids.length; at++) has[table.wordOf[ids[at]]] = 1;
      size += ids.length;
    }
    for (const [kept, dropped] of table.twins) if (has[kept]) has[dropped] = 0;
    const words = new Int32Array(size);
    size = 0;
    for (let word = 0; word < has.length; word++) if (has[word]) words[size++] = word;
    this.has = has;
    this.words = words.subarray(0, size);
    this.splits = this.#sampleSplits();
  }

  /** Visits the words that also meet a condition, by the index's bitsets. */
  forEachMatching(condition: Condition, visit: (word: number) => void): void {
    for (const [length, set] of this.#sets) {
      if (length < condition.least || length > condition.most) continue;
      for (const id of set.matching(condition).ids()) visit(this.table.wordOf[id]);
    }
  }

  #sampleSplits(): number {
    const stride = Math.ceil(this.words.length / SAMPLE_SIZE);
    // A sample with no split does not show that there is none.
    let total = 0.5;
    for (let at = 0; at < this.words.length; at += stride) {
      const enough = total + MAX_SAMPLE_SPLITS;
      this.matcher.some(this.words[at], () => ++total >= enough);
    }
    return total * stride;
  }
}
