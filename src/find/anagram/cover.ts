// Exact cover of a bag of letters by words. Three things keep it fast:
// - The words that still fit are a bitset, narrowed by one AND for each letter that the last word used.
// - Some word must use the rarest letter left, so only such words are tried, and each set is met once.
// - The last word is not searched for, but looked up by a hash of the letters left.
import { addBit, type Bits, lowestBit, noBits } from "../../words/bits.ts";
import { WordwrightError } from "../../words/errors.ts";

/** The search gives up after this much work without a result: some seconds' worth. */
const MAX_IDLE_STEPS = 1_000_000_000;
const NONE = -1;

export class CoverSearch {
  /** Letters are numbered from the one that the fewest words have. This is how many of each are left. */
  readonly #left: Int32Array;
  readonly #spellings: number[][];
  /** By letter and count, the words with no more copies than that. */
  readonly #atMost: Bits[][];
  /** By length, the words that are at least that long. */
  readonly #atLeast: Bits[] = [];
  /** A word's hash is the sum of its letters' weights, so that of the letters left is a difference. */
  readonly #hashes: Int32Array;
  readonly #wholeHash: number;
  readonly #wholeLength: number;
  /** A hash table of words, chained in ascending order. */
  readonly #buckets: Int32Array;
  readonly #chain: Int32Array;
  readonly #shift: number;
  /** For each number of words still to choose, those that may be chosen. */
  readonly #live: Bits[] = [];
  #idle = 0;

  /** Each word can be spelled from `pool`. */
  constructor(pool: readonly string[], words: readonly (readonly string[])[]) {
    const uses = new Map(pool.map((letter) => [letter, 0]));
    for (const word of words) for (const letter of word) uses.set(letter, (uses.get(letter) ?? 0) + 1);
    const order = [...uses].sort(([, a], [, b]) => a - b).map(([letter]) => letter);
    const weights = order.map((_, letter) => scramble(letter + 1));
    const spell = (word: readonly string[]): number[] => word.map((letter) => order.indexOf(letter));
    const hash = (spelling: number[]): number => spelling.reduce((sum, letter) => (sum + weights[letter]) | 0, 0);

    this.#left = Int32Array.from(order, (letter) => pool.filter((other) => other === letter).length);
    this.#spellings = words.map(spell);
    this.#hashes = Int32Array.from(this.#spellings, hash);
    this.#wholeHash = hash(spell(pool));
    this.#wholeLength = pool.length;
    this.#atMost = Array.from(this.#left, (most) =>
      Array.from({ length: most + 1 }, () => noBits(words.length).fill(-1)),
    );
    this.#shift = Math.clz32(words.length) - 3;
    this.#buckets = new Int32Array(2 ** (32 - this.#shift)).fill(NONE);
    this.#chain = new Int32Array(words.length);
    const copies = new Int32Array(order.length);
    for (let word = words.length - 1; word >= 0; word--) {
      copies.fill(0);
      for (const [at, letter] of this.#spellings[word].entries()) {
        this.#atMost[letter][copies[letter]++][word >>> 5] &= ~(1 << word);
        this.#atLeast[at + 1] ??= noBits(words.length);
        addBit(this.#atLeast[at + 1], word);
      }
      const bucket = this.#hashes[word] >>> this.#shift;
      this.#chain[word] = this.#buckets[bucket];
      this.#buckets[bucket] = word;
    }
  }

  /** The sets of `size` words, each in ascending order, whose highest-numbered word is `last`. */
  *setsEndingIn(last: number, size: number): Generator<number[]> {
    const length = this.#wholeLength - this.#spellings[last].length;
    if (size === 1 && length === 0) yield [last];
    if (size === 1 || length < size - 1 || length > (size - 1) * (this.#atLeast.length - 1)) return;
    const blocks = (last >>> 5) + 1;
    const live = this.#scratch(size).fill(-1, 0, blocks);
    live[blocks - 1] = -1 >>> (31 - (last & 31));
    yield* this.#after([last], live, blocks, size - 1, length, (this.#wholeHash - this.#hashes[last]) | 0);
  }

  /** The sets that add `count` words of `live` to those chosen, of which the last has yet to take its letters. */
  *#after(
    chosen: number[],
    live: Bits,
    blocks: number,
    count: number,
    length: number,
    hash: number,
  ): Generator<number[]> {
    const word = chosen[chosen.length - 1];
    this.#take(word, 1);
    if (count <= 2) {
      const found: number[][] = [];
      if (count === 1) this.#addLast(chosen, live, hash, found);
      else this.#addTwo(chosen, this.#stillFitting(word, live, blocks, count), blocks, length, hash, found);
      yield* found;
    } else {
      const fitting = this.#stillFitting(word, live, blocks, count);
      const without = this.#withoutRarest();
      for (let i = 0; i < blocks; i++) {
        for (let block = fitting[i] & ~without[i]; block !== 0; block &= block - 1) {
          const next = 32 * i + lowestBit(block);
          const rest = length - this.#spellings[next].length;
          if (rest >= count - 1 && rest <= (count - 1) * (this.#atLeast.length - 1)) {
            yield* this.#after([...chosen, next], fitting, blocks, count - 1, rest, (hash - this.#hashes[next]) | 0);
          }
          // Every set with this word has now been met.
          fitting[i] &= ~(block & -block);
        }
      }
    }
    this.#take(word, -1);
  }

  #addTwo(chosen: number[], fitting: Bits, blocks: number, length: number, hash: number, found: number[][]): void {
    const without = this.#withoutRarest();
    const longEnough = this.#atLeast[Math.max(1, length - this.#atLeast.length + 1)];
    const [hashes, buckets, shift] = [this.#hashes, this.#buckets, this.#shift];
    for (let i = 0; i < blocks; i++) {
      for (let block = fitting[i] & ~without[i] & longEnough[i]; block !== 0; block &= block - 1) {
        const word = 32 * i + lowestBit(block);
        const rest = (hash - hashes[word]) | 0;
        this.#idle++;
        if (buckets[rest >>> shift] !== NONE) this.#addLast(chosen, fitting, rest, found, word);
        fitting[i] &= ~(block & -block);
      }
    }
  }

  /** Completes a set with each live word that has exactly the letters left, after `previous` has taken its own. */
  #addLast(chosen: number[], live: Bits, hash: number, found: number[][], previous = NONE): void {
    for (let word = this.#buckets[hash >>> this.#shift]; word !== NONE && word <= chosen[0]; word = this.#chain[word]) {
      if (this.#hashes[word] !== hash || (live[word >>> 5] & (1 << word)) === 0) continue;
      // Equal hashes prove nothing, so count the letters.
      const ending = previous === NONE ? [word] : [previous, word];
      for (const each of ending) this.#take(each, 1);
      if (this.#left.every((count) => count === 0)) found.push(chosen.concat(ending).sort((a, b) => a - b));
      for (const each of ending) this.#take(each, -1);
      this.#idle = 0;
    }
  }

  /** The words of `live` that the letters left can spell, now that `word` has taken its own. */
  #stillFitting(word: number, live: Bits, blocks: number, count: number): Bits {
    const fitting = this.#scratch(count);
    for (let i = 0; i < blocks; i++) fitting[i] = live[i];
    for (const letter of this.#spellings[word]) {
      const allowed = this.#atMost[letter][this.#left[letter]];
      for (let i = 0; i < blocks; i++) fitting[i] &= allowed[i];
    }
    this.#idle += 100 + blocks;
    if (this.#idle > MAX_IDLE_STEPS) {
      const advice = "Allow fewer words, or fix one with --with.";
      throw new WordwrightError("too-large", `The search found nothing more in a long time, and stopped. ${advice}`);
    }
    return fitting;
  }

  #withoutRarest(): Bits {
    return this.#atMost[this.#left.findIndex((count) => count > 0)][0];
  }

  #take(word: number, times: number): void {
    for (const letter of this.#spellings[word]) this.#left[letter] -= times;
  }

  #scratch(count: number): Bits {
    this.#live[count] ??= noBits(this.#spellings.length);
    return this.#live[count];
  }
}

/** Spreads a small number over 32 bits, so that sums of different letters differ. */
function scramble(value: number): number {
  const mixed = Math.imul(value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
}
