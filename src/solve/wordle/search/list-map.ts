/** A map from lists of integers. It compares the lists in full, since a hash collision would make a proof wrong. */
export class ListMap<Value> {
  readonly #buckets = new Map<number, Bucket<Value>>();

  get(list: ArrayLike<number>, tag: number): Value | undefined {
    for (let bucket = this.#buckets.get(hash(list, tag)); bucket; bucket = bucket.next) {
      if (bucket.tag === tag && equal(bucket.list, list)) return bucket.value;
    }
    return undefined;
  }

  /** `tag` is a further part of the key. The list must not change afterwards. */
  add(list: ArrayLike<number>, tag: number, value: Value): Value {
    const key = hash(list, tag);
    this.#buckets.set(key, { list, tag, value, next: this.#buckets.get(key) });
    return value;
  }

  clear(): void {
    this.#buckets.clear();
  }
}

interface Bucket<Value> {
  readonly list: ArrayLike<number>;
  readonly tag: number;
  readonly value: Value;
  readonly next: Bucket<Value> | undefined;
}

function hash(list: ArrayLike<number>, tag: number): number {
  let mixed = Math.imul(tag, 0x85ebca6b);
  for (let i = 0; i < list.length; i++) mixed = Math.imul(mixed ^ list[i] ^ (mixed >>> 15), 0x9e3779b1);
  // Every engine stores a 30-bit integer without boxing it.
  return mixed >> 2;
}

function equal(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
