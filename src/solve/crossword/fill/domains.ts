// The words that each slot can still hold. A slot's domain is a sparse bitset: the blocks of its table that still have
// a word, each as a pair of its index and its bits. Narrowing writes a new, shorter domain on top of a stack and leaves
// the old one in place, so that backtracking has nothing to copy.
import { countBits, lowestBit } from "../../../base/bits.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import type { WordTable } from "./word-table.ts";

// A domain on the stack is these fields, then the letters that it has been narrowed to at each position, then its pairs.
const [SLOT, PREVIOUS, END, HEADER] = [0, 1, 2, 3];

export class Domains {
  readonly sizes: Int32Array;
  /** Where `listWords` puts its result. */
  readonly words: Int32Array;
  readonly #tables: readonly WordTable[];
  /** Where each slot's domain starts on the stack. */
  readonly #starts: Int32Array;
  /** For each domain after the first ones, its start and the size of the one that it replaced. */
  readonly #history: number[] = [];
  readonly #offsets = new Int32Array(MAX_LETTERS);
  #stack: Int32Array;
  #top = 0;

  /** Each slot starts with all the words of its table, and the letters `anyLetter` at each position. */
  constructor(tables: readonly WordTable[], anyLetter: number) {
    this.#tables = tables;
    this.sizes = Int32Array.from(tables, ({ size }) => size);
    this.words = new Int32Array(Math.max(0, ...this.sizes));
    this.#starts = new Int32Array(tables.length);
    this.#stack = new Int32Array(8 * tables.reduce((sum, { length, blocks }) => sum + HEADER + length + 2 * blocks, 0));
    for (const [slot, table] of tables.entries()) this.#start(slot, table, anyLetter);
  }

  #start(slot: number, { length, size }: WordTable, anyLetter: number): void {
    const [stack, start] = [this.#stack, this.#top];
    let end = start + HEADER + length;
    stack.fill(anyLetter, start + HEADER, end);
    for (let block = 0; 32 * block < size; block++) {
      stack[end++] = block;
      stack[end++] = -1 >>> Math.max(0, 32 * (block + 1) - size);
    }
    this.#starts[slot] = start;
    stack[start + END] = end;
    this.#top = end;
  }

  /** A point to which `restore` can return. */
  get mark(): number {
    return this.#history.length;
  }

  restore(mark: number): void {
    const history = this.#history;
    while (history.length > mark) {
      const size = history.pop() as number;
      const start = history.pop() as number;
      const slot = this.#stack[start + SLOT];
      this.sizes[slot] = size;
      this.#starts[slot] = this.#stack[start + PREVIOUS];
      this.#top = start;
    }
  }

  /**
   * Keeps the words whose letters are among those `allowed` in the slot's `squares`. Returns the position at which the
   * last word was lost, or -1 if some are left.
   */
  narrow(slot: number, squares: Int32Array, allowed: Int32Array): number {
    const { length, blocks, bitsets } = this.#tables[slot];
    const old = this.#starts[slot];
    const start = this.#top;
    const pairs = start + HEADER + length;
    let from = old + HEADER + length;
    let end = this.#stack[old + END];
    if (pairs + end - from > this.#stack.length) this.#grow();
    const stack = this.#stack;
    const offsets = this.#offsets;

    for (let position = 0; position < length; position++) {
      const kept = allowed[squares[position]];
      const lost = stack[old + HEADER + position] & ~kept;
      stack[start + HEADER + position] = kept;
      if (lost === 0) continue;
      // Unite the bitsets of the kept letters or of the lost ones, whichever are fewer.
      const invert = countBits(kept) <= countBits(lost) ? 0 : -1;
      let count = 0;
      for (let rest = invert ? lost : kept; rest !== 0; rest &= rest - 1) {
        offsets[count++] = (position * MAX_LETTERS + lowestBit(rest)) * blocks;
      }
      let to = pairs;
      for (; from < end; from += 2) {
        const block = stack[from];
        let bits = 0;
        for (let at = 0; at < count; at++) bits |= bitsets[offsets[at] + block];
        bits = (bits ^ invert) & stack[from + 1];
        stack[to] = block;
        stack[to + 1] = bits;
        // Moves on by a pair unless the block is empty, without a branch that the processor would mispredict.
        to += ((bits | -bits) >>> 31) << 1;
      }
      if (to === pairs) return position;
      from = pairs;
      end = to;
    }
    if (from === pairs) this.#push(slot, pairs, end);
    return -1;
  }

  /** Makes the pairs on top of the stack the slot's domain, if they have fewer words. */
  #push(slot: number, pairs: number, end: number): void {
    const stack = this.#stack;
    const start = this.#top;
    let size = 0;
    for (let at = pairs; at < end; at += 2) size += countBits(stack[at + 1]);
    if (size === this.sizes[slot]) return;
    stack[start + SLOT] = slot;
    stack[start + PREVIOUS] = this.#starts[slot];
    stack[start + END] = end;
    this.#history.push(start, this.sizes[slot]);
    this.#starts[slot] = start;
    this.sizes[slot] = size;
    this.#top = end;
  }

  /** Records that the slot's words have only these letters at a position, so that `narrow` need not test for others. */
  setLetters(slot: number, position: number, letters: number): void {
    this.#stack[this.#starts[slot] + HEADER + position] = letters;
  }

  /** Writes the slot's words, as rows of its table, to the start of `words`. Returns their number. */
  listWords(slot: number): number {
    const { words } = this;
    const stack = this.#stack;
    const start = this.#starts[slot];
    let count = 0;
    for (let at = start + HEADER + this.#tables[slot].length, end = stack[start + END]; at < end; at += 2) {
      const first = 32 * stack[at];
      for (let bits = stack[at + 1]; bits !== 0; bits &= bits - 1) words[count++] = first + lowestBit(bits);
    }
    return count;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#stack.length);
    larger.set(this.#stack);
    this.#stack = larger;
  }
}
