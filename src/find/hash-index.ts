// Hashes of letter codes, and a table of numbers filed under them.
export const EMPTY_HASH = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashOf(codes: ArrayLike<number>, start: number, length: number): number {
  let hash = EMPTY_HASH;
  for (let at = start; at < start + length; at++) hash = mix(hash, codes[at]);
  return hash;
}

/** Words filed under 32-bit hashes, in chains. Different keys can share a hash, so a caller checks what it finds. */
export class HashIndex {
  readonly #shift: number;
  /** The latest record of each bucket, or 0. */
  readonly #heads: Int32Array;
  /** Three numbers a record: its hash, its word, and the bucket's previous record. */
  #records: Int32Array;
  #end = 3;

  constructor(expected: number) {
    this.#shift = Math.clz32(Math.max(expected, 16));
    this.#heads = new Int32Array(2 ** (32 - this.#shift));
    this.#records = new Int32Array(3 * (Math.ceil(expected) + 16));
  }

  add(hash: number, word: number): void {
    if (this.#end === this.#records.length) {
      const longer = new Int32Array(2 * this.#end);
      longer.set(this.#records);
      this.#records = longer;
    }
    const bucket = this.#bucketOf(hash);
    this.#records[this.#end] = hash;
    this.#records[this.#end + 1] = word;
    this.#records[this.#end + 2] = this.#heads[bucket];
    this.#heads[bucket] = this.#end;
    this.#end += 3;
  }

  forEach(hash: number, visit: (word: number) => void): void {
    const records = this.#records;
    for (let at = this.#heads[this.#bucketOf(hash)]; at !== 0; at = records[at + 2]) {
      if (records[at] === hash) visit(records[at + 1]);
    }
  }

  #bucketOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}
