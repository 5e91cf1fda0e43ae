import { Alphabet, type Fold } from "./alphabet.ts";
import type { Strings } from "./lines.ts";
import { Shelf } from "./shelf.ts";

/** A list's words on shelves by length. A shelf is filled when it is first asked for. */
export class WordIndex {
  readonly #shelves = new Map<number, Shelf>();
  readonly #fill: (length: number) => Shelf;

  constructor(
    readonly alphabet: Alphabet,
    /** The lengths that some word has, ascending. */
    readonly lengths: readonly number[],
    fill: (length: number) => Shelf,
  ) {
    this.#fill = fill;
  }

  static of(words: Strings, fold: Fold): WordIndex {
    const alphabet = new Alphabet();
    const { codes, starts } = alphabet.spell(words, fold);
    // The words of each length form a chain, from the last one back.
    const previous = new Uint32Array(words.size);
    const chains: { last: number; size: number }[] = [];
    for (let id = 0; id < words.size; id++) {
      const length = starts[id + 1] - starts[id];
      chains[length] ??= { last: 0, size: 0 };
      previous[id] = chains[length].last;
      chains[length].last = id;
      chains[length].size++;
    }
    const lengths = Object.keys(chains).map(Number).filter(Boolean);
    return new WordIndex(alphabet, lengths, (length) => {
      const { last, size } = chains[length];
      const ids = new Uint32Array(size);
      const rows = new Uint16Array(size * length);
      for (let row = size - 1, id = last; row >= 0; row--, id = previous[id]) {
        ids[row] = id;
        for (let at = 0; at < length; at++) rows[row * length + at] = codes[starts[id] + at];
      }
      return new Shelf(length, ids, rows);
    });
  }

  /** The shelves of words with `least` to `most` letters. */
  shelves(least: number, most: number): Shelf[] {
    const shelves: Shelf[] = [];
    for (const length of this.lengths) {
      if (length > most) break;
      if (length < least) continue;
      const shelf = this.#shelves.get(length) ?? this.#fill(length);
      this.#shelves.set(length, shelf);
      shelves.push(shelf);
    }
    return shelves;
  }
}
