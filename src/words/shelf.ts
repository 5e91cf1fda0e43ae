// The index. Words of one length stand on a shelf, which keeps a bitset for each position and letter. A pattern is
// then a few ANDs that test 32 words at a time. A trie is as good for a known prefix, but visits most of its nodes when
// the first squares are blank, which in a crossword they usually are.
import { addBit, allBits, type Bits, gather, noBits } from "./bits.ts";

/** Letters as small integers. */
export type Codes = Uint8Array | Uint16Array;

/** The words of one length, a row each. Bitsets are built when a query first needs them, and must not be changed. */
export class Shelf {
  readonly size: number;
  readonly #nobody: Bits;
  /** Reused, since allocating a bitset takes longer than a simple query does. */
  readonly #selection: Bits;
  /** By position, then letter. */
  readonly #columns: Bits[][] = [];
  /** By letter, then copies less one. */
  readonly #copies: Bits[][] = [];

  constructor(
    readonly length: number,
    /** The entry in each row, ascending. */
    readonly ids: Uint32Array,
    /** The letters, row after row. */
    readonly codes: Codes,
  ) {
    this.size = ids.length;
    this.#nobody = noBits(this.size);
    this.#selection = noBits(this.size);
  }

  /** Appends the ids of the rows that `filter` leaves. */
  select(filter: { narrow(rows: Bits, shelf: Shelf): void }, ids: number[] = []): number[] {
    filter.narrow(allBits(this.size, this.#selection), this);
    gather(this.#selection, this.ids, ids);
    return ids;
  }

  letters(row: number): Codes {
    return this.codes.subarray(row * this.length, (row + 1) * this.length);
  }

  /** The rows with `letter` at `position`. */
  at(position: number, letter: number): Bits {
    this.#columns[position] ??= this.#indexColumn(position);
    return this.#columns[position][letter] ?? this.#nobody;
  }

  /** The rows with at least this many copies of `letter`. */
  having(letter: number, copies = 1): Bits {
    if (this.#copies.length === 0) this.#indexCopies();
    return this.#copies[letter]?.[copies - 1] ?? this.#nobody;
  }

  #indexColumn(position: number): Bits[] {
    const { codes, length, size } = this;
    const column: Bits[] = [];
    for (let row = 0; row < size; row++) {
      const letter = codes[row * length + position];
      column[letter] ??= noBits(size);
      addBit(column[letter], row);
    }
    return column;
  }

  #indexCopies(): void {
    const { codes, length, size } = this;
    const byLetter = this.#copies;
    const seen = new Int32Array(1 << (8 * codes.BYTES_PER_ELEMENT));
    for (let row = 0, start = 0; row < size; row++, start += length) {
      for (let at = start; at < start + length; at++) {
        const letter = codes[at];
        const earlier = seen[letter]++;
        byLetter[letter] ??= [];
        byLetter[letter][earlier] ??= noBits(size);
        addBit(byLetter[letter][earlier], row);
      }
      for (let at = start; at < start + length; at++) seen[codes[at]] = 0;
    }
  }
}
