// The entries of one length, laid out for the filler: a letter is a number below 32, so that a set of letters is one
// integer, and each position and letter has a bitset of the words that have it there.

export const MAX_LETTERS = 32;

export interface TableSource {
  readonly length: number;
  /** The entries' ids in their list, and their letters' codes row by row. */
  readonly ids: Int32Array;
  readonly codes: Uint16Array;
}

export interface TableRules {
  /** The number of the letter with each code. A word with a letter numbered `MAX_LETTERS` is left out. */
  readonly numbers: Uint8Array;
  /** How readily each letter crosses another word, relative to the average letter. */
  readonly letterEase: Float64Array;
  /** The score of each id, from 0 to 100. */
  readonly scores: ArrayLike<number> | undefined;
}

export class WordTable {
  readonly length: number;
  readonly size: number;
  /** The number of 32-bit blocks in a bitset of the words. */
  readonly blocks: number;
  readonly ids: Int32Array;
  readonly scores: Uint8Array;
  /** The product of the ease of each word's letters. */
  readonly ease: Float32Array;
  /** The letter at `position` of `word` is `letters[position * size + word]`. */
  readonly letters: Uint8Array;
  /** The bitset for a position and a letter starts at `(position * MAX_LETTERS + letter) * blocks`. */
  readonly bitsets: Int32Array;

  constructor(source: TableSource, rules: TableRules) {
    const rows = distinctRows(source, rules, sortRows(source, rules));
    this.length = source.length;
    this.size = rows.length;
    this.blocks = (this.size + 31) >>> 5;
    this.ids = new Int32Array(this.size);
    this.scores = new Uint8Array(this.size);
    this.ease = new Float32Array(this.size);
    this.letters = new Uint8Array(this.size * this.length);
    this.bitsets = new Int32Array(this.length * MAX_LETTERS * this.blocks);
    this.#copy(source, rules, rows);
  }

  #copy({ ids, codes }: TableSource, { numbers, letterEase, scores }: TableRules, rows: Int32Array): void {
    const { length, size, blocks, letters, bitsets } = this;
    for (let word = 0; word < size; word++) {
      const row = rows[word];
      let ease = 1;
      for (let position = 0; position < length; position++) {
        const letter = numbers[codes[row * length + position]];
        letters[position * size + word] = letter;
        bitsets[(position * MAX_LETTERS + letter) * blocks + (word >>> 5)] |= 1 << word;
        ease *= letterEase[letter];
      }
      this.ids[word] = ids[row];
      this.scores[word] = scores ? scores[ids[row]] : 0;
      this.ease[word] = ease;
    }
  }
}

/** A radix sort. It puts words that start alike in the same blocks, so that a slot's words fill few of them. */
function sortRows({ length, ids, codes }: TableSource, { numbers }: TableRules): Int32Array {
  let rows = new Int32Array(ids.length);
  let sorted = new Int32Array(ids.length);
  let size = rows.length;
  for (let row = 0; row < size; row++) rows[row] = row;
  for (let position = length - 1; position >= 0; position--) {
    const starts = new Int32Array(MAX_LETTERS + 2);
    for (let at = 0; at < size; at++) starts[numbers[codes[rows[at] * length + position]] + 1]++;
    for (let letter = 0; letter < MAX_LETTERS; letter++) starts[letter + 1] += starts[letter];
    for (let at = 0; at < size; at++) sorted[starts[numbers[codes[rows[at] * length + position]]]++] = rows[at];
    size = starts[MAX_LETTERS - 1];
    [rows, sorted] = [sorted, rows];
  }
  return rows.subarray(0, size);
}

/** Of neighbouring rows with the same letters, such as `Polish` and `polish`, keeps the one with the best score. */
function distinctRows({ length, ids, codes }: TableSource, { scores }: TableRules, rows: Int32Array): Int32Array {
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const last = rows[kept > 0 ? kept - 1 : 0];
    let position = length - 1;
    while (position >= 0 && codes[row * length + position] === codes[last * length + position]) position--;
    if (kept === 0 || position >= 0) rows[kept++] = row;
    else if (scores && scores[ids[row]] > scores[ids[last]]) rows[kept - 1] = row;
  }
  return rows.subarray(0, kept);
}
