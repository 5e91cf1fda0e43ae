/** A set of small integers, 32 to an element. Functions that return nothing change their first argument. */
export type Bits = Int32Array;

export function noBits(size: number): Bits {
  return new Int32Array((size + 31) >>> 5);
}

/** Every number below `size`, written into `bits` where that is given. */
export function allBits(size: number, bits: Bits = noBits(size)): Bits {
  bits.fill(-1);
  if (size & 31) bits[size >>> 5] = -1 >>> (32 - (size & 31));
  return bits;
}

export function addBit(bits: Bits, member: number): void {
  bits[member >>> 5] |= 1 << member;
}

export function hasBit(bits: Bits, member: number): boolean {
  return (bits[member >>> 5] & (1 << member)) !== 0;
}

export function intersect(bits: Bits, other: Bits): void {
  for (let i = 0; i < bits.length; i++) bits[i] &= other[i];
}

/** In one pass, since the first two sets leave most blocks empty and the others then need not be read. */
export function intersectAll(bits: Bits, sets: readonly Bits[]): void {
  if (sets.length === 0) return;
  const [first, second] = [sets[0], sets[sets.length > 1 ? 1 : 0]];
  for (let i = 0, { length } = bits; i < length; i++) {
    let block = bits[i] & first[i] & second[i];
    for (let s = 2; block !== 0 && s < sets.length; s++) block &= sets[s][i];
    bits[i] = block;
  }
}

export function unite(bits: Bits, other: Bits): void {
  for (let i = 0; i < bits.length; i++) bits[i] |= other[i];
}

export function subtract(bits: Bits, other: Bits): void {
  for (let i = 0; i < bits.length; i++) bits[i] &= ~other[i];
}

export function isEmpty(bits: Bits): boolean {
  for (let i = 0; i < bits.length; i++) if (bits[i] !== 0) return false;
  return true;
}

/** The place of the lowest bit that is set. */
export function lowestBit(block: number): number {
  return 31 - Math.clz32(block & -block);
}

/** Visits the members in ascending order. */
export function forEachBit(bits: Bits, visit: (member: number) => void): void {
  for (let i = 0; i < bits.length; i++) {
    for (let block = bits[i]; block !== 0; block &= block - 1) visit(32 * i + lowestBit(block));
  }
}

/** Appends `values[member]` for each member. The same as `forEachBit`, without a call for each. */
export function gather(bits: Bits, values: Uint32Array, into: number[]): void {
  for (let i = 0, { length } = bits; i < length; i++) {
    for (let block = bits[i]; block !== 0; block &= block - 1) into.push(values[32 * i + lowestBit(block)]);
  }
}

export function filterBits(bits: Bits, keep: (member: number) => boolean): void {
  forEachBit(bits, (member) => {
    if (!keep(member)) bits[member >>> 5] ^= 1 << member;
  });
}

/** Keeps the members that all but at most `misses` of the sets have. */
export function intersectAllBut(bits: Bits, sets: readonly Bits[], misses: number): void {
  if (misses >= sets.length) return;
  if (misses < 0) bits.fill(0);
  if (misses <= 0) {
    intersectAll(bits, sets);
    return;
  }
  // within[k] holds the members that have missed at most k of the sets so far.
  const within = [...Array.from({ length: misses }, () => bits.slice()), bits];
  for (const set of sets) {
    for (let k = misses; k > 0; k--) {
      const [level, below] = [within[k], within[k - 1]];
      for (let i = 0; i < level.length; i++) level[i] = (level[i] & set[i]) | below[i];
    }
    intersect(within[0], set);
  }
}
