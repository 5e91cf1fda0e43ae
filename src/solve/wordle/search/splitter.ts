// How guesses split one set of answers. Each term gets a column of its marks against those answers, packed four to an
// integer, so a guess's marks are the sum of five short columns that never leave the processor's nearest cache.
import { type LetterTerms, MAX_PATTERNS, SLOTS } from "./terms.ts";

// Scratch space. The engine knows a constant array's address and length, which makes the loops a third faster.
/** For each pattern, the number of the last `countGroups` call that saw it. This saves clearing the array. */
const seen = new Int32Array(MAX_PATTERNS);
const latest = new Int32Array(1);
const sizes = new Int32Array(MAX_PATTERNS);

/** 1 if this call has not seen `pattern` before. A branch here would be mispredicted half of the time. */
function meet(pattern: number, count: number): number {
  const isNew = (seen[pattern] - count) >>> 31;
  seen[pattern] = count;
  return isNew;
}

export class Splitter {
  readonly #terms: LetterTerms;
  /** Up to five letters, a pattern fits a byte (3⁵ = 243). Longer words take two. */
  readonly #Cells: Uint8ArrayConstructor | Uint16ArrayConstructor;
  #answers: readonly number[] = [];
  /** The integers in one column. */
  #height = 0;
  #columns = new Int32Array(0);
  #cells: Uint8Array | Uint16Array;
  /** The patterns of the guess that was marked last: packed, and one by one. */
  #marked = -1;
  #packed = new Int32Array(0);
  #patterns: Uint8Array | Uint16Array;
  /** A linked list of rows for each pattern. */
  readonly #firstRow = new Int32Array(MAX_PATTERNS);
  #nextRow = new Int32Array(0);

  constructor(terms: LetterTerms) {
    this.#terms = terms;
    this.#Cells = terms.length <= 5 ? Uint8Array : Uint16Array;
    this.#cells = this.#patterns = new this.#Cells(0);
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers) this.#fillColumns(answers);
    return this;
  }

  /** The number of different patterns that `guess` can get. The search spends more time here than anywhere. */
  countGroups(guess: number): number {
    if (latest[0] === 2 ** 30) latest[0] = seen.fill(0)[0];
    const count = ++latest[0];
    const height = this.#height;
    let groups = 0;
    if (this.#terms.length > 5) {
      const packed = this.#pack(guess);
      for (let i = 0; i < height; i++) groups += meet(packed[i] & 0xffff, count) + meet(packed[i] >>> 16, count);
      return groups;
    }
    // The sums of `#pack`, used as they are made. `Math.imul` and `| 0` spare the engine its checks for overflow.
    const { ofWord } = this.#terms;
    const columns = this.#columns;
    const a = Math.imul(ofWord[guess * SLOTS], height);
    const b = Math.imul(ofWord[guess * SLOTS + 1], height);
    const c = Math.imul(ofWord[guess * SLOTS + 2], height);
    const d = Math.imul(ofWord[guess * SLOTS + 3], height);
    const e = Math.imul(ofWord[guess * SLOTS + 4], height);
    for (let i = 0; i < height; i++) {
      const four = (columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i]) | 0;
      groups = (groups + meet(four & 255, count) + meet((four >> 8) & 255, count)) | 0;
      groups = (groups + meet((four >> 16) & 255, count) + meet(four >>> 24, count)) | 0;
    }
    return groups;
  }

  /** The patterns that `guess` gets from at least `least` answers, the commonest first. Links the rows of each. */
  patterns(guess: number, least: number): number[] {
    const patterns = this.mark(guess);
    const rows = this.#answers.length;
    const found: number[] = [];
    for (let row = rows - 1; row >= 0; row--) {
      const pattern = patterns[row];
      this.#nextRow[row] = sizes[pattern] === 0 ? -1 : this.#firstRow[pattern];
      this.#firstRow[pattern] = row;
      if (++sizes[pattern] === least) found.push(pattern);
    }
    // An insertion sort, since calls to a comparator would take longer than all the rest.
    for (let i = 1; i < found.length; i++) {
      const pattern = found[i];
      let j = i;
      for (; j > 0 && sizes[found[j - 1]] < sizes[pattern]; j--) found[j] = found[j - 1];
      found[j] = pattern;
    }
    for (let row = 0; row < rows; row++) sizes[patterns[row]] = 0;
    return found;
  }

  /** Where the answers with one of the latest `patterns` stand in the list, in order. */
  rows(pattern: number): number[] {
    const rows = [];
    for (let row = this.#firstRow[pattern]; row >= 0; row = this.#nextRow[row]) rows.push(row);
    return rows;
  }

  /** The answers with one of the latest `patterns`. */
  group(pattern: number): number[] {
    const group = this.rows(pattern);
    for (let i = 0; i < group.length; i++) group[i] = this.#answers[group[i]];
    return group;
  }

  /** The pattern that `guess` gets from each answer. The next call overwrites them. */
  mark(guess: number): Uint8Array | Uint16Array {
    this.#pack(guess);
    return this.#patterns;
  }

  #pack(guess: number): Int32Array {
    if (guess === this.#marked) return this.#packed;
    this.#marked = guess;
    const { ofWord } = this.#terms;
    const columns = this.#columns;
    const packed = this.#packed;
    const height = this.#height;
    const at = guess * SLOTS;
    const a = ofWord[at] * height;
    const b = ofWord[at + 1] * height;
    const c = ofWord[at + 2] * height;
    const d = ofWord[at + 3] * height;
    const e = ofWord[at + 4] * height;
    for (let i = 0; i < height; i++) {
      packed[i] = columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i];
    }
    for (let slot = at + 5; ofWord[slot] !== 0; slot++) {
      for (let i = 0, start = ofWord[slot] * height; i < height; i++) packed[i] += columns[start + i];
    }
    return packed;
  }

  #fillColumns(answers: readonly number[]): void {
    const { ofWord, ofLetter, letter, places, marks, length, count } = this.#terms;
    const perInteger = 4 / this.#Cells.BYTES_PER_ELEMENT;
    const height = Math.ceil(answers.length / perInteger);
    if (height > this.#packed.length) this.#grow(height + 16);
    this.#answers = answers;
    this.#height = height;
    this.#marked = -1;
    this.#columns.fill(0, 0, count * height);
    const cells = this.#cells;
    const rows = (height * perInteger) | 0;
    for (let row = 0; row < rows; row++) {
      // Copies of the last answer fill the last integer, as they add no group.
      for (let slot = answers[Math.min(row, answers.length - 1)] * SLOTS; ofWord[slot] !== 0; slot++) {
        const own = places[ofWord[slot]];
        const terms = ofLetter[letter[ofWord[slot]]];
        for (let i = 0; i < terms.length; i++) cells[terms[i] * rows + row] = marks[(places[terms[i]] << length) | own];
      }
    }
  }

  #grow(height: number): void {
    this.#columns = new Int32Array(height * this.#terms.count);
    this.#cells = new this.#Cells(this.#columns.buffer);
    this.#packed = new Int32Array(height);
    this.#patterns = new this.#Cells(this.#packed.buffer);
    this.#nextRow = new Int32Array(this.#patterns.length);
  }
}
