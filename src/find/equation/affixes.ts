// Cuts a search short where the values so far give a later pattern a start or an end that no entry has.
import { addBit, type Bits, hasBit, noBits } from "../../base/bits.ts";
import { EMPTY_HASH, mix } from "../hash-index.ts";
import { isLetter } from "../query/pattern.ts";
import type { Pattern } from "./compile.ts";
import { mixValue } from "./variable.ts";

/** Suffixes are hashed from their last letter, and from another first value than prefixes are. */
const EMPTY_SUFFIX = ~EMPTY_HASH;

/** The prefixes and suffixes of all words, as a Bloom filter: it holds a few that no word has. */
export class Affixes {
  readonly #codes: Uint16Array;
  readonly #bits: Bits;
  readonly #shift: number;

  /** The letters of a word are `codes[starts[word]]` up to `codes[starts[word + 1]]`. */
  constructor(codes: Uint16Array, starts: Int32Array) {
    this.#codes = codes;
    this.#shift = Math.max(4, Math.clz32(codes.length + 1) - 2);
    this.#bits = noBits(2 ** (32 - this.#shift));
    for (let word = 0; word + 1 < starts.length; word++) {
      let [prefix, suffix] = [EMPTY_HASH, EMPTY_SUFFIX];
      for (let first = starts[word], last = starts[word + 1] - 1; last >= starts[word]; first++, last--) {
        prefix = mix(prefix, codes[first]);
        suffix = mix(suffix, codes[last]);
        addBit(this.#bits, this.#placeOf(prefix));
        addBit(this.#bits, this.#placeOf(suffix));
      }
    }
  }

  /** False if no word starts and ends as the pattern does with the values that its variables have. */
  allow(pattern: Pattern): boolean {
    return this.#allowEnd(pattern, false) && this.#allowEnd(pattern, true);
  }

  #allowEnd({ tokens }: Pattern, backwards: boolean): boolean {
    const empty = backwards ? EMPTY_SUFFIX : EMPTY_HASH;
    let hash = empty;
    for (let at = 0; at < tokens.length; at++) {
      const { square, variable, reversed } = tokens[backwards ? tokens.length - 1 - at : at];
      if (variable && variable.size >= 0) hash = mixValue(hash, variable, this.#codes, reversed !== backwards);
      else if (square && isLetter(square)) hash = mix(hash, square.letters[0]);
      else break;
    }
    return hash === empty || hasBit(this.#bits, this.#placeOf(hash));
  }

  #placeOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}
