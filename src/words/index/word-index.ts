import type { Lines } from "../lines.ts";
import { Alphabet, type Fold } from "./alphabet.ts";
import { type Codes, LengthIndex } from "./length-index.ts";

/** The index of a word list: one `LengthIndex` for each length, built when it is first needed. */
export class WordIndex {
  readonly #byLength = new Map<number, LengthIndex>();
  readonly #build: (length: number) => LengthIndex;

  constructor(
    readonly alphabet: Alphabet,
    /** The lengths that some word has, ascending. */
    readonly lengths: readonly number[],
    build: (length: number) => LengthIndex,
  ) {
    this.#build = build;
  }

  static of(words: Lines, fold: Fold): WordIndex {
    const alphabet = new Alphabet();
    const { codes, starts } = alphabet.spell(words, fold);
    const previous = new Int32Array(words.size);
    const last = chainByLength(starts, previous);
    return new WordIndex(alphabet, Object.keys(last).map(Number).filter(Boolean), (length) => {
      const ids = followChain(previous, last[length]);
      return new LengthIndex(length, ids, { codes: () => copyRows(codes, starts, ids, length) });
    });
  }

  /** The index of the words with this many letters, which is empty if there are none. */
  ofLength(length: number): LengthIndex {
    return this.ofLengths(length, length)[0] ?? LengthIndex.empty(length);
  }

  /** The indexes of the words with `least` to `most` letters. */
  ofLengths(least: number, most: number): LengthIndex[] {
    const indexes: LengthIndex[] = [];
    for (const length of this.lengths) {
      if (length > most) break;
      if (length < least) continue;
      const index = this.#byLength.get(length) ?? this.#build(length);
      this.#byLength.set(length, index);
      indexes.push(index);
    }
    return indexes;
  }
}

/** Links each word to the `previous` one of its length, or to -1. Gives the last word of each length. */
function chainByLength(starts: Int32Array, previous: Int32Array): number[] {
  const last: number[] = [];
  for (let id = 0; id < previous.length; id++) {
    const length = starts[id + 1] - starts[id] - 1;
    previous[id] = last[length] ?? -1;
    last[length] = id;
  }
  return last;
}

function followChain(previous: Int32Array, last: number): Int32Array {
  const ids = new Int32Array(last + 1);
  let first = ids.length;
  for (let id = last; id >= 0; id = previous[id]) ids[--first] = id;
  return ids.slice(first);
}

function copyRows(codes: Codes, starts: Int32Array, ids: Int32Array, length: number): Codes {
  const rows = codes instanceof Uint8Array ? new Uint8Array(ids.length * length) : new Uint16Array(ids.length * length);
  for (let row = 0, end = 0; row < ids.length; row++) {
    for (let at = starts[ids[row]], stop = at + length; at < stop; at++) rows[end++] = codes[at];
  }
  return rows;
}
