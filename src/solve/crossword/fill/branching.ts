import { countBits, lowestBit } from "../../../base/bits.ts";
import type { Random } from "../../../base/random.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import { isUndecided, type Network, NONE } from "./network.ts";
import type { Branching } from "./search.ts";

/** Of a slot with more words than this, an even sample says as much about its letters. */
const MAX_SAMPLE = 500;

/** Works where the grid is tightest and has failed most, and tries the letter with the most good words both ways. */
export class FillBranching implements Branching {
  protected readonly network: Network;
  readonly #random: Random;
  readonly #noise: number;
  /** What a word counts for, by its score. */
  readonly #merit = new Float64Array(101);
  readonly #support = new Float64Array(MAX_LETTERS);
  readonly #promise = new Float64Array(MAX_LETTERS);

  /** `noise` is from 0, for always the best letter, to about 1, for each letter in proportion to its promise. */
  constructor(network: Network, random: Random, noise: number) {
    this.network = network;
    this.#random = random;
    this.#noise = noise;
  }

  /** Makes a word count e times as much for each `1 / strength` points of its score. */
  preferScores(strength: number): void {
    for (let score = 0; score <= 100; score++) this.#merit[score] = Math.exp(strength * score);
  }

  square(): number {
    const { allowed, weights, squares, crossings, domains } = this.network;
    const slot = this.#tightestSlot();
    if (slot === NONE) return NONE;
    let [best, lowest] = [NONE, Infinity];
    for (let position = 0; position < squares[slot].length; position++) {
      const square = squares[slot][position];
      if (!isUndecided(allowed[square])) continue;
      const crossing = crossings[slot][position];
      const words = crossing === NONE ? Number.MAX_SAFE_INTEGER : domains.sizes[crossing];
      const wordsPerLetter = words / countBits(allowed[square]) / weights[square];
      if (wordsPerLetter >= lowest) continue;
      lowest = wordsPerLetter;
      best = square;
    }
    return best;
  }

  letter(square: number): number {
    const { allowed, slotsAt } = this.network;
    const promise = this.#promise.fill(1);
    this.#weighLetters(slotsAt[2 * square], square);
    this.#weighLetters(slotsAt[2 * square + 1], square);
    let [best, highest] = [NONE, -1];
    for (let rest = allowed[square]; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const value = promise[letter] / (-Math.log(this.#random())) ** this.#noise;
      if (value <= highest) continue;
      highest = value;
      best = letter;
    }
    return best;
  }

  /** The slot with the fewest words for the weight of its undecided squares. */
  #tightestSlot(): number {
    const { allowed, weights, squares } = this.network;
    const { sizes } = this.network.domains;
    let [best, lowest] = [NONE, Infinity];
    for (let slot = 0; slot < sizes.length; slot++) {
      if (sizes[slot] === 1) continue;
      const own = squares[slot];
      let weight = 0;
      for (let at = 0; at < own.length; at++) if (isUndecided(allowed[own[at]])) weight += weights[own[at]];
      const slack = sizes[slot] / (weight * weight * Math.sqrt(weight));
      if (slack >= lowest) continue;
      lowest = slack;
      best = slot;
    }
    return best;
  }

  /** Multiplies the promise of each letter by the merit and ease of the slot's words that have it in the square. */
  #weighLetters(slot: number, square: number): void {
    if (slot === NONE) return;
    const { domains, tables, squares, problem } = this.network;
    const { length, letters, scores, ease } = tables[slot];
    const { letterEase } = problem.tables;
    const { words } = domains;
    const [support, merit] = [this.#support.fill(0), this.#merit];
    const position = squares[slot].indexOf(square);
    const count = domains.listWords(slot);
    for (let at = 0, stride = Math.ceil(count / MAX_SAMPLE); at < count; at += stride) {
      const word = words[at];
      support[letters[word * length + position]] += ease[word] * merit[scores[word]];
    }
    // The crossing slot speaks for this square, so the ease of its letter is taken out again.
    for (let letter = 0; letter < letterEase.length; letter++) {
      this.#promise[letter] *= support[letter] / letterEase[letter];
    }
  }
}
