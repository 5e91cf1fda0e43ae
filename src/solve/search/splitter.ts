// How guesses split one set of answers. Each term gets a column of its marks against those answers, packed four to an
// integer, so a guess's marks are the sum of five short columns that never leave the processor's nearest cache.
import type { Terms } from "./terms.ts";

export class Splitter {
  answers: readonly number[] = [];
  readonly #terms: Terms;
  /** Marks take a byte up to five letters (3⁵ = 243), and two bytes above. */
  readonly #Lanes: Uint8ArrayConstructor | Uint16ArrayConstructor;
  /** The integers in one column. */
  #height = 0;
  #columns = new Int32Array(0);
  #cells: Uint8Array | Uint16Array;
  /** The marks of the latest guess, packed and one by one. */
  #packed = new Int32Array(0);
  #marks: Uint8Array | Uint16Array;
  /** For each pattern of marks, the latest guess that got it. Guesses are numbered, which saves clearing. */
  readonly #seen: Int32Array;
  #guessNumber = 0;
  readonly #sizes: Int32Array;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#Lanes = terms.length <= 5 ? Uint8Array : Uint16Array;
    this.#cells = this.#marks = new this.#Lanes(0);
    this.#seen = new Int32Array(3 ** terms.length);
    this.#sizes = new Int32Array(3 ** terms.length);
  }

  focus(answers: readonly number[]): this {
    if (answers === this.answers) return this;
    const { ofWord, ofLetter, letter, places, marks, slots, length, count } = this.#terms;
    const lanes = 4 / this.#Lanes.BYTES_PER_ELEMENT;
    this.answers = answers;
    this.#height = Math.ceil(answers.length / lanes);
    if (this.#height > this.#packed.length) this.#grow(2 * this.#height);
    this.#columns.fill(0, 0, count * this.#height);
    const cells = this.#cells;
    const stride = this.#height * lanes;
    for (let row = 0; row < answers.length; row++) {
      for (let slot = answers[row] * slots, end = slot + slots; slot < end && ofWord[slot] !== 0; slot++) {
        const own = places[ofWord[slot]];
        const others = ofLetter[letter[ofWord[slot]]];
        for (let i = 0; i < others.length; i++)
          cells[others[i] * stride + row] = marks[(places[others[i]] << length) | own];
      }
    }
    return this;
  }

  /** The number of different patterns that `guess` can get. */
  countGroups(guess: number): number {
    const marks = this.#mark(guess);
    const seen = this.#seen;
    if (this.#guessNumber === 2 ** 30 - 1) this.#guessNumber = seen.fill(0)[0];
    const now = ++this.#guessNumber;
    let groups = 0;
    for (let row = 0, rows = this.answers.length; row < rows; row++) {
      // The sign bit counts a new pattern without a branch, which would be mispredicted half of the time.
      groups += (seen[marks[row]] - now) >>> 31;
      seen[marks[row]] = now;
    }
    return groups;
  }

  /** The number of pairs of answers that `guess` fails to tell apart. */
  countPairs(guess: number): number {
    const marks = this.#mark(guess);
    const sizes = this.#sizes;
    const rows = this.answers.length;
    let pairs = 0;
    for (let row = 0; row < rows; row++) pairs += sizes[marks[row]]++;
    for (let row = 0; row < rows; row++) sizes[marks[row]] = 0;
    return pairs;
  }

  /** The groups of at least `least` answers that get the same marks from `guess`, largest first. */
  split(guess: number, least = 1): number[][] {
    const marks = this.#mark(guess);
    const { answers } = this;
    const sizes = this.#sizes;
    const groups: number[][] = [];
    for (let row = 0; row < answers.length; row++) sizes[marks[row]]++;
    for (let row = 0; row < answers.length; row++) {
      // Once a pattern has its group, its size gives way to the group's number, negated.
      const size = sizes[marks[row]];
      if (size < 0) groups[~size].push(answers[row]);
      else if (size >= least) sizes[marks[row]] = -groups.push([answers[row]]);
    }
    for (let row = 0; row < answers.length; row++) sizes[marks[row]] = 0;
    return groups.sort((a, b) => b.length - a.length);
  }

  #mark(guess: number): Uint8Array | Uint16Array {
    const { ofWord, slots } = this.#terms;
    const columns = this.#columns;
    const packed = this.#packed;
    const height = this.#height;
    const at = guess * slots;
    const a = ofWord[at] * height;
    const b = ofWord[at + 1] * height;
    const c = ofWord[at + 2] * height;
    const d = ofWord[at + 3] * height;
    const e = ofWord[at + 4] * height;
    for (let i = 0; i < height; i++) {
      packed[i] = columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i];
    }
    if (slots === 5) return this.#marks;
    const f = ofWord[at + 5] * height;
    const g = ofWord[at + 6] * height;
    for (let i = 0; i < height; i++) packed[i] += columns[f + i] + columns[g + i];
    return this.#marks;
  }

  #grow(height: number): void {
    this.#columns = new Int32Array(height * this.#terms.count);
    this.#cells = new this.#Lanes(this.#columns.buffer);
    this.#packed = new Int32Array(height);
    this.#marks = new this.#Lanes(this.#packed.buffer);
  }
}
