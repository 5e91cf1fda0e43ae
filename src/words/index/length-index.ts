// The index of the words of one length: a bitset for each position and letter, so that a pattern is a few ANDs that
// test 32 words at a time. A trie is as good for a known prefix, but visits most of its nodes when the first squares
// are blank, which in a crossword they usually are.
import { allBits, type Bits, countCommon, filterBits, gather, intersect, noBits } from "../../base/bits.ts";

/** Letters as small integers. */
export type Codes = Uint8Array | Uint16Array;

export interface LengthIndexSource {
  /** The letters, row after row. */
  codes(): Codes;
  /** The bitset for a position and a letter, if the source has prebuilt bitsets. */
  at?(position: number, letter: number): Bits | undefined;
}

/** Selects rows of a `LengthIndex`. */
export interface Filter {
  /** Removes the rows that fail. */
  narrow(rows: Bits, index: LengthIndex): void;
  /** A shortcut for a filter that is only an intersection of bitsets: returns those bitsets, at least one. */
  requires?(index: LengthIndex): Bits[];
}

/** Only the first positions keep their bitsets. For an entry of a million letters, they would take gigabytes. */
const MAX_STORED_POSITIONS = 32;
/** Up to this share of the rows, reading their letters is quicker than building a bitset. */
const FEW_ROWS = 1 / 6;

/** The words of one length, a row each. Bitsets are built when a query first needs them, and must not be changed. */
export class LengthIndex {
  readonly size: number;
  readonly #source: LengthIndexSource;
  readonly #empty: Bits;
  #codes: Codes | undefined;
  /** `#columns[position][letter]` holds the rows with that letter at that position. */
  readonly #columns: Bits[][] = [];
  /** For a position that has no column yet, the only letter that was asked for. */
  readonly #firstAsked: { readonly letter: number; readonly rows: Bits }[] = [];
  /** `#copies[letter][n - 1]` holds the rows with at least n copies of the letter. */
  readonly #copies: Bits[][] = [];

  constructor(
    readonly length: number,
    /** The id of the entry in each row, in ascending order. */
    readonly ids: Int32Array,
    source: LengthIndexSource,
  ) {
    this.size = ids.length;
    this.#source = source;
    this.#empty = noBits(this.size);
  }

  static empty(length: number): LengthIndex {
    return new LengthIndex(length, new Int32Array(), { codes: () => new Uint8Array() });
  }

  /** The letters, row after row. */
  get codes(): Codes {
    this.#codes ??= this.#source.codes();
    return this.#codes;
  }

  letters(row: number): Codes {
    return this.codes.subarray(row * this.length, (row + 1) * this.length);
  }

  /** Appends the ids of the rows that `filter` chooses. */
  select(filter: Filter, ids: number[] = []): number[] {
    const sets = filter.requires?.(this) ?? [allBits(this.size)];
    if (!filter.requires) filter.narrow(sets[0], this);
    gather(sets, this.ids, ids);
    return ids;
  }

  /** The rows with `letter` at `position`. */
  at(position: number, letter: number): Bits {
    if (this.#source.at) return this.#source.at(position, letter) ?? this.#empty;
    if (position >= MAX_STORED_POSITIONS) return this.#scanColumn(position, letter);
    if (!this.#columns[position]) {
      // One query asks for one letter at most positions, and finding one is much quicker than finding them all.
      this.#firstAsked[position] ??= { letter, rows: this.#scanColumn(position, letter) };
      if (this.#firstAsked[position].letter === letter) return this.#firstAsked[position].rows;
      this.#columns[position] = this.#indexColumn(position);
    }
    return this.#columns[position][letter] ?? this.#empty;
  }

  /** Keeps those of `rows` that have `letter` at `position`. */
  keep(rows: Bits, position: number, letter: number): void {
    if (this.#columns[position] || countCommon(rows, rows, rows.length) > FEW_ROWS * this.size) {
      intersect(rows, this.at(position, letter));
      return;
    }
    const { codes, length } = this;
    filterBits(rows, (row) => codes[row * length + position] === letter);
  }

  /** The rows with at least this many copies of `letter`. */
  having(letter: number, copies = 1): Bits {
    if (copies > this.length) return this.#empty;
    if (copies > (this.#copies[letter]?.length ?? 0)) this.#copies[letter] = this.#countCopies(letter, 2 * copies);
    return this.#copies[letter][copies - 1];
  }

  #scanColumn(position: number, letter: number): Bits {
    const rows = noBits(this.size);
    return markRows(this.codes, this.length, position, letter, rows) ? rows : this.#empty;
  }

  #indexColumn(position: number): Bits[] {
    const { codes, length, size } = this;
    const column: Bits[] = [];
    for (let row = 0; row < size; row++) {
      const letter = codes[row * length + position];
      column[letter] ??= noBits(size);
      column[letter][row >>> 5] |= 1 << row;
    }
    return column;
  }

  #countCopies(letter: number, most: number): Bits[] {
    const atLeast = Array.from({ length: most }, () => noBits(this.size));
    for (let position = 0; position < this.length; position++) {
      const here = this.at(position, letter);
      if (here === this.#empty) continue;
      for (let copies = Math.min(most - 1, position); copies >= 0; copies--) {
        const more = atLeast[copies];
        const fewer = copies > 0 ? atLeast[copies - 1] : here;
        for (let i = 0; i < more.length; i++) more[i] |= fewer[i] & here[i];
      }
    }
    return atLeast;
  }
}

/** Makes `rows` those with `letter` at `position`, and gives 0 if there are none. */
function markRows(codes: Codes, length: number, position: number, letter: number, rows: Bits): number {
  let found = 0;
  for (let block = 0; block < rows.length; block++) {
    const end = Math.min(codes.length, 32 * length * (block + 1));
    let bits = 0;
    // Free of branches, since which rows match cannot be predicted.
    for (let at = 32 * length * block + position, bit = 1; at < end; at += length, bit <<= 1) {
      bits |= (((codes[at] ^ letter) - 1) >> 31) & bit;
    }
    rows[block] = bits;
    found |= bits;
  }
  return found;
}
