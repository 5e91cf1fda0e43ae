// The entries of one length, laid out for the filler: a letter is a number below 32, so that a set of letters is one
// integer, and each position and letter has a bitset of the words that have it there.
import type { Codes } from "../../../words/index/length-index.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";

export interface TableSource {
  readonly length: number;
  /** The entries' ids in their list, and their letters' codes row by row. */
  readonly ids: Int32Array;
  readonly codes: Codes;
}

export interface TableRules {
  /** The number of the letter with each code. A word with a letter numbered `MAX_LETTERS` is left out. */
  readonly numbers: Uint8Array;
  /** How readily each letter crosses another word, relative to the average letter. */
  readonly letterEase: Float64Array;
  /** The score of each id, from 0 to 100. */
  readonly scores: Uint8ClampedArray;
}

export class WordTable {
  readonly length: number;
  /** The number of 32-bit blocks in a bitset of the words. */
  readonly blocks: number;
  readonly ids: Int32Array;
  readonly scores: Uint8Array;
  /** The product of the ease of each word's letters. */
  readonly ease: Float32Array;
  /** Word after word. */
  readonly letters: Uint8Array;
  /** The bitset for a position and a letter starts at `(position * MAX_LETTERS + letter) * blocks`. */
  readonly bitsets: Int32Array;
  size = 0;
  /** While the table is built, a hash table of its words, each as its number plus one. */
  readonly #seen: Int32Array;

  constructor(source: TableSource, rules: TableRules) {
    const rows = source.ids.length;
    this.length = source.length;
    this.blocks = (rows + 31) >>> 5;
    this.ids = new Int32Array(rows);
    this.scores = new Uint8Array(rows);
    this.ease = new Float32Array(rows);
    this.letters = new Uint8Array(rows * this.length);
    this.bitsets = new Int32Array(this.length * MAX_LETTERS * this.blocks);
    this.#seen = new Int32Array(1 << (33 - Math.clz32(rows)));
    const order = sortByStart(source, rules);
    for (let at = 0; at < rows; at++) this.#add(source, rules, order[at]);
  }

  /** Of entries with the same letters, such as `Polish` and `polish`, keeps the one with the best score. */
  #add({ ids, codes }: TableSource, { numbers, letterEase, scores }: TableRules, row: number): void {
    const { length, blocks, letters, bitsets, size: word } = this;
    const seen = this.#seen;
    const id = ids[row];
    let hash = 0;
    let ease = 1;
    for (let position = 0; position < length; position++) {
      const letter = numbers[codes[row * length + position]];
      if (letter === MAX_LETTERS) return;
      letters[word * length + position] = letter;
      hash = Math.imul(hash + letter + 1, 0x9e3779b1);
      ease *= letterEase[letter];
    }
    let place = hash >>> (Math.clz32(seen.length) + 1);
    while (seen[place] > 0 && !this.#areAlike(seen[place] - 1, word)) place = (place + 1) & (seen.length - 1);
    const kept = seen[place] > 0 ? seen[place] - 1 : word;
    if (kept === word || scores[id] > this.scores[kept]) {
      this.ids[kept] = id;
      this.scores[kept] = scores[id];
    }
    if (kept !== word) return;

    for (let position = 0; position < length; position++) {
      bitsets[(position * MAX_LETTERS + letters[word * length + position]) * blocks + (word >>> 5)] |= 1 << word;
    }
    this.ease[word] = ease;
    seen[place] = ++this.size;
  }

  #areAlike(word: number, other: number): boolean {
    const { length, letters } = this;
    let position = length - 1;
    while (position >= 0 && letters[word * length + position] === letters[other * length + position]) position--;
    return position < 0;
  }
}

/** The rows by their first two letters. Words that start alike then share blocks, and a slot's words fill few of them. */
function sortByStart({ length, ids, codes }: TableSource, { numbers }: TableRules): Int32Array {
  const keys = new Uint16Array(ids.length);
  const starts = new Int32Array((MAX_LETTERS + 1) ** 2 + 1);
  for (let row = 0; row < keys.length; row++) {
    keys[row] = numbers[codes[row * length]] * (MAX_LETTERS + 1) + numbers[codes[row * length + 1]];
    starts[keys[row] + 1]++;
  }
  for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  const rows = new Int32Array(ids.length);
  for (let row = 0; row < keys.length; row++) rows[starts[keys[row]]++] = row;
  return rows;
}
