import { addBit, type Bits, noBits } from "../../base/bits.ts";

/** A group of words of which every solution must use at least one, so that the search can branch on it. */
export interface Pivot {
  readonly bits: Bits;
  size: number;
}

export const NONE = -1;

/** A bag of letters that words are taken from and put back into, with tables about the words that it can spell. */
export class Bag {
  /** How many letters are left. */
  size: number;
  /** The sum of the weights of the letters left. A word's hash is the same sum, so taking a word subtracts it. */
  hash: number;
  readonly hashes: Int32Array;
  readonly spellings: readonly (readonly number[])[];
  readonly #left: Int32Array;
  /** `#withCopies[letter][n - 1]` holds the words with at least n copies of the letter. */
  readonly #withCopies: Pivot[][];
  /** `#withLength[n - 1]` holds the words of at least n letters. */
  readonly #withLength: Pivot[] = [];
  /** A hash table of the words, chained in ascending order. */
  readonly #buckets: Int32Array;
  readonly #chain: Int32Array;
  readonly #shift: number;

  constructor(pool: readonly string[], words: readonly (readonly string[])[]) {
    const numbers = new Map([...new Set(pool)].map((letter, number) => [letter, number]));
    const spell = (word: readonly string[]): number[] => word.map((letter) => numbers.get(letter) ?? 0);
    const pivot = (): Pivot => ({ bits: noBits(words.length), size: 0 });
    this.spellings = words.map(spell);
    this.hashes = new Int32Array(this.spellings.map(hashOf));
    this.size = pool.length;
    this.hash = hashOf(spell(pool));
    this.#left = new Int32Array(numbers.size);
    for (const letter of spell(pool)) this.#left[letter]++;
    this.#withCopies = Array.from(this.#left, (most) => Array.from({ length: most + 1 }, pivot));

    const copies = new Int32Array(numbers.size);
    for (const [word, spelling] of this.spellings.entries()) {
      copies.fill(0);
      for (let at = 0; at < spelling.length; at++) {
        this.#withLength[at] ??= pivot();
        addToPivot(this.#withLength[at], word);
        addToPivot(this.#withCopies[spelling[at]][copies[spelling[at]]++], word);
      }
    }
    this.#shift = Math.clz32(words.length) - 4;
    this.#buckets = new Int32Array(2 ** (32 - this.#shift)).fill(NONE);
    this.#chain = new Int32Array(words.length);
    for (let word = words.length - 1; word >= 0; word--) {
      const bucket = this.hashes[word] >>> this.#shift;
      this.#chain[word] = this.#buckets[bucket];
      this.#buckets[bucket] = word;
    }
  }

  /** Takes a word's letters out, or with `times` of -1 puts them back. */
  take(word: number, times = 1): void {
    const spelling = this.spellings[word];
    for (let at = 0; at < spelling.length; at++) this.#left[spelling[at]] -= times;
    this.size -= times * spelling.length;
    this.hash = (this.hash - times * this.hashes[word]) | 0;
  }

  /** Whether exactly this word's letters are left. Equal hashes can be a collision. */
  holdsExactly(word: number): boolean {
    this.take(word);
    let any = 0;
    for (let letter = 0; letter < this.#left.length; letter++) any |= this.#left[letter];
    this.take(word, -1);
    return any === 0;
  }

  /** The first word after `previous` that has this hash, or `NONE`. */
  wordWithHash(hash: number, previous = NONE): number {
    let word = previous === NONE ? this.#buckets[hash >>> this.#shift] : this.#chain[previous];
    while (word !== NONE && this.hashes[word] !== hash) word = this.#chain[word];
    return word;
  }

  /** The sets of words that no longer fit now that `taken` is out. */
  misfits(taken: number): Bits[] {
    return this.spellings[taken].map((letter) => this.#withCopies[letter][this.#left[letter]].bits);
  }

  /**
   * The smallest pivot, by `sizeOf`, for emptying the bag with `count` words, or `undefined` if that is impossible.
   * By the pigeonhole principle, some word has at least the average length, and for each letter some word has at least
   * the average number of its copies.
   */
  pivot(count: number, sizeOf: (pivot: Pivot) => number): Pivot | undefined {
    let best: Pivot | undefined = this.size >= count ? this.#withLength[Math.ceil(this.size / count) - 1] : undefined;
    let least = best ? sizeOf(best) : 0;
    for (let letter = 0; least > 0 && letter < this.#left.length; letter++) {
      if (this.#left[letter] === 0) continue;
      const other = this.#withCopies[letter][Math.ceil(this.#left[letter] / count) - 1];
      const size = sizeOf(other);
      if (size < least) [best, least] = [other, size];
    }
    return least > 0 ? best : undefined;
  }
}

function addToPivot(pivot: Pivot, word: number): void {
  addBit(pivot.bits, word);
  pivot.size++;
}

function hashOf(spelling: readonly number[]): number {
  let hash = 0;
  for (const letter of spelling) {
    // Spread the letter over 32 bits, so that different letters give different sums.
    const mixed = Math.imul(letter + 1, 0x9e3779b1);
    hash = (hash + (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13))) | 0;
  }
  return hash;
}
