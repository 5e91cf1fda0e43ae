// Exact cover of a bag of letters by words. Three things keep it fast:
// - The words that still fit are a bitset, narrowed by one AND for each letter that the last word took.
// - Only the words of a pivot are tried, such as those with the rarest letter left. So each set is found only once.
// - The last word is not searched for, but looked up by a hash of the letters left.
import { type Bits, countCommon, hasBit, lowestBit, noBits } from "../../base/bits.ts";
import { WordwrightError } from "../../base/errors.ts";
import { type Bag, NONE, type Pivot } from "./bag.ts";

/** The search gives up after this much work without a result: some seconds' worth, in steps of one bitset block. */
const MAX_IDLE_STEPS = 1_000_000_000;

export class CoverSearch {
  readonly #bag: Bag;
  /** For each number of words still to choose, those that may be chosen. */
  readonly #live: Bits[] = [];
  readonly #chosen: number[] = [];
  #blocks = 0;
  #idle = 0;

  constructor(bag: Bag) {
    this.#bag = bag;
  }

  /** The sets of `size` words whose highest-numbered word is `last`, in batches. Each set is in ascending order. */
  setsEndingIn(last: number, size: number): Iterable<number[][]> {
    if (size === 1) return this.#bag.holdsExactly(last) ? [[[last]]] : [];
    this.#blocks = (last >>> 5) + 1;
    const live = this.#liveFor(size).fill(-1, 0, this.#blocks);
    live[this.#blocks - 1] = -1 >>> (31 - (last & 31));
    return this.#setsWith(last, live, size - 1);
  }

  /** Chooses `word`, and then `count` more from `live`. */
  *#setsWith(word: number, live: Bits, count: number): Generator<number[][]> {
    const bag = this.#bag;
    const found: number[][] = [];
    bag.take(word);
    this.#chosen.push(word);
    if (count === 1) this.#finish(live, found);
    else if (count === 2) this.#finishWithTwo(live, found);
    else {
      const fitting = this.#stillFitting(live, count);
      // The search below is large, so it pays to count how many words of each pivot still fit.
      const pivot = bag.pivot(count, ({ bits }) => countCommon(fitting, bits, this.#blocks));
      for (let i = 0; pivot && i < this.#blocks; i++) {
        for (let block = fitting[i] & pivot.bits[i]; block !== 0; block &= block - 1) {
          yield* this.#setsWith(32 * i + lowestBit(block), fitting, count - 1);
          // Every set with this word has now been found.
          fitting[i] &= ~(block & -block);
        }
      }
    }
    this.#chosen.pop();
    bag.take(word, -1);
    if (found.length > 0) yield found;
  }

  /** Most of the time is spent here, so narrowing and trying share one pass, which skips blocks without a pivot. */
  #finishWithTwo(live: Bits, found: number[][]): void {
    const bag = this.#bag;
    const pivot = bag.pivot(2, ({ size }) => size);
    if (!pivot) return;
    const misfits = bag.misfits(this.#chosen[this.#chosen.length - 1]);
    const { bits } = pivot;
    for (let i = 0, blocks = this.#blocks; i < blocks; i++) {
      let block = live[i] & bits[i];
      for (let m = 0; block !== 0 && m < misfits.length; m++) block &= ~misfits[m][i];
      for (; block !== 0; block &= block - 1) {
        const word = 32 * i + lowestBit(block);
        this.#idle += 10;
        if (bag.wordWithHash((bag.hash - bag.hashes[word]) | 0) === NONE) continue;
        bag.take(word);
        this.#chosen.push(word);
        this.#finish(live, found, pivot);
        this.#chosen.pop();
        bag.take(word, -1);
      }
    }
    this.#spend(this.#blocks);
  }

  /** Adds a set for each live word that has exactly the letters left. Two words of `pivot` count in one order only. */
  #finish(live: Bits, found: number[][], pivot?: Pivot): void {
    const [bag, chosen] = [this.#bag, this.#chosen];
    let word = bag.wordWithHash(bag.hash);
    for (; word !== NONE && word <= chosen[0]; word = bag.wordWithHash(bag.hash, word)) {
      const metBefore = pivot && word < chosen[chosen.length - 1] && hasBit(pivot.bits, word);
      if (metBefore || !hasBit(live, word) || !bag.holdsExactly(word)) continue;
      found.push(ascending(chosen, word));
      this.#idle = 0;
    }
  }

  #stillFitting(live: Bits, count: number): Bits {
    const fitting = this.#liveFor(count);
    const blocks = this.#blocks;
    for (let i = 0; i < blocks; i++) fitting[i] = live[i];
    for (const misfits of this.#bag.misfits(this.#chosen[this.#chosen.length - 1])) {
      for (let i = 0; i < blocks; i++) fitting[i] &= ~misfits[i];
    }
    this.#spend(20 * blocks);
    return fitting;
  }

  #spend(steps: number): void {
    // Even a step that tries nothing has its overhead.
    this.#idle += 100 + steps;
    if (this.#idle <= MAX_IDLE_STEPS) return;
    const advice = "Allow more words, or give one that every set must have.";
    throw new WordwrightError("too-large", `The search found nothing more in a long time, and stopped. ${advice}`);
  }

  #liveFor(count: number): Bits {
    this.#live[count] ??= noBits(this.#bag.hashes.length);
    return this.#live[count];
  }
}

/** The numbers and `extra`, sorted. On so few numbers, insertion sort is many times as fast as `sort`. */
function ascending(numbers: readonly number[], extra: number): number[] {
  const sorted = new Array<number>(numbers.length + 1);
  for (let next = 0; next < sorted.length; next++) {
    const value = next < numbers.length ? numbers[next] : extra;
    let at = next;
    for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
  return sorted;
}
