/** A set of small integers, 32 to an element. Functions that return nothing change their first argument. */
export type Bits = Int32Array;

export function noBits(size: number): Bits {
  return new Int32Array((size + 31) >>> 5);
}

export function allBits(size: number): Bits {
  const bits = noBits(size).fill(-1);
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

export function countBits(block: number): number {
  const pairs = block - ((block >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of members that both sets have in their first `blocks` blocks. */
export function countCommon(bits: Bits, other: Bits, blocks: number): number {
  let count = 0;
  for (let i = 0; i < blocks; i++) count += countBits(bits[i] & other[i]);
  return count;
}

/** Visits the members in ascending order. */
export function forEachBit(bits: Bits, visit: (member: number) => void): void {
  for (let i = 0; i < bits.length; i++) {
    for (let block = bits[i]; block !== 0; block &= block - 1) visit(32 * i + lowestBit(block));
  }
}

/** Appends `values[member]` for each member that all the sets have, without storing their intersection. */
export function gather(sets: readonly Bits[], values: Int32Array, into: number[]): void {
  const first = sets[0];
  const second = sets[sets.length > 1 ? 1 : 0];
  for (let i = 0, { length } = first; i < length; i++) {
    // Two sets leave most blocks empty, and the others then need not be read.
    let block = first[i] & second[i];
    if (block === 0) continue;
    for (let s = 2; s < sets.length; s++) block &= sets[s][i];
    for (; block !== 0; block &= block - 1) into.push(values[32 * i + lowestBit(block)]);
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
  // within[k] holds the members that have missed at most k of the sets so far.
  const within: Bits[] = [];
  for (let k = 0; k < misses; k++) within.push(bits.slice());
  within.push(bits);
  for (const set of sets) {
    for (let k = misses; k > 0; k--) {
      const level = within[k];
      const below = within[k - 1];
      for (let i = 0, { length } = level; i < length; i++) level[i] = (level[i] & set[i]) | below[i];
    }
    intersect(within[0], set);
  }
}
