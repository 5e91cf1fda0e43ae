// How guesses split one set of answers. Each term gets a column of its marks against those answers, packed four to an
// integer, so a guess's marks are the sum of five short columns that never leave the processor's nearest cache.
import { MAX_TOTAL_WEIGHT } from "./position.ts";
import { type LetterTerms, MAX_PATTERNS, SLOTS } from "./terms.ts";

// Scratch space. The engine knows a constant array's address and length, which makes the loops a third faster.
/** For each pattern, the number of the last `collisions` call that saw it. This saves clearing the array. */
const seen = new Int32Array(MAX_PATTERNS);
const latest = new Int32Array(1);
const sizes = new Int32Array(MAX_PATTERNS);
/** A flag for each pattern that fits a byte, and the same flags four to an integer. */
const present = new Uint8Array(256);
const presentInFours = new Int32Array(present.buffer);

/** `weight` if this call has seen `pattern` before, or else 0. A branch would be mispredicted half of the time. */
function ifSeen(pattern: number, call: number, weight: number): number {
  const mask = ~((seen[pattern] - call) >> 31);
  seen[pattern] = call;
  return mask & weight;
}

/** Counts the patterns that are `present`, and clears them. */
function takePresent(): number {
  let sums = 0;
  for (let i = 0; i < 64; i += 4) {
    sums = (sums + presentInFours[i] + presentInFours[i | 1] + presentInFours[i | 2] + presentInFours[i | 3]) | 0;
    presentInFours[i] = presentInFours[i | 1] = presentInFours[i | 2] = presentInFours[i | 3] = 0;
  }
  // The product adds the four bytes up in the highest one.
  return Math.imul(sums, 0x01010101) >>> 24;
}

const UNFILLED = -1;
/** From this many answers of equal weight, it is quicker to flag their patterns and count the flags afterwards. */
const MIN_ANSWERS_TO_FLAG = 56;

export class Splitter {
  readonly #terms: LetterTerms;
  readonly #weights: Int32Array;
  /** Up to five letters, a pattern fits a byte (3⁵ = 243). Longer words take two. */
  readonly #Cells: Uint8ArrayConstructor | Uint16ArrayConstructor;
  #answers: readonly number[] = [];
  #rowWeights = new Int32Array(0);
  #flagsPatterns = false;
  /** The integers in one column. */
  #height = 0;
  #columns = new Int32Array(0);
  #cells: Uint8Array | Uint16Array;
  /** Where each term's column starts. A column is filled when it is first needed, as small positions need few. */
  readonly #starts: Int32Array;
  #end = 0;
  /** The patterns of the guess that was marked last: packed, and one by one. */
  #marked = -1;
  #packed = new Int32Array(0);
  #patterns: Uint8Array | Uint16Array;
  /** A linked list of rows for each pattern. */
  readonly #firstRow = new Int32Array(MAX_PATTERNS);
  #nextRow = new Int32Array(0);

  constructor(terms: LetterTerms, weights: Int32Array) {
    this.#terms = terms;
    this.#weights = weights;
    this.#Cells = terms.length <= 5 ? Uint8Array : Uint16Array;
    this.#cells = this.#patterns = new this.#Cells(0);
    this.#starts = new Int32Array(terms.count);
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers) this.#reset(answers);
    return this;
  }

  /**
   * The weight of the answers that get the same marks as an earlier one. The count may stop once it is over `most`.
   * The search spends most of its time here.
   */
  collisions(guess: number, most = MAX_TOTAL_WEIGHT): number {
    if (latest[0] === 2 ** 30) latest[0] = seen.fill(0)[0];
    const call = ++latest[0];
    const height = this.#height;
    const weights = this.#rowWeights;
    let sum = 0;
    if (this.#terms.length > 5) {
      const packed = this.#pack(guess);
      for (let i = 0; i < height && sum <= most; i++) {
        sum += ifSeen(packed[i] & 0xffff, call, weights[2 * i]) + ifSeen(packed[i] >>> 16, call, weights[2 * i + 1]);
      }
      return sum;
    }
    // The sums of `#pack`, used as they are made. `| 0` spares the engine its checks for overflow.
    const columns = this.#columns;
    const a = this.#column(guess * SLOTS);
    const b = this.#column(guess * SLOTS + 1);
    const c = this.#column(guess * SLOTS + 2);
    const d = this.#column(guess * SLOTS + 3);
    const e = this.#column(guess * SLOTS + 4);
    if (this.#flagsPatterns) {
      for (let i = 0; i < height; i++) {
        const four = (columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i]) | 0;
        present[four & 255] = present[(four >> 8) & 255] = present[(four >> 16) & 255] = present[four >>> 24] = 1;
      }
      return (this.#answers.length - takePresent()) * weights[0];
    }
    for (let i = 0; i < height && sum <= most; i++) {
      const four = (columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i]) | 0;
      const row = i << 2;
      sum = (sum + ifSeen(four & 255, call, weights[row]) + ifSeen((four >> 8) & 255, call, weights[row | 1])) | 0;
      sum =
        (sum + ifSeen((four >> 16) & 255, call, weights[row | 2]) + ifSeen(four >>> 24, call, weights[row | 3])) | 0;
    }
    return sum;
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
    const columns = this.#columns;
    const packed = this.#packed;
    const height = this.#height;
    const at = guess * SLOTS;
    const a = this.#column(at);
    const b = this.#column(at + 1);
    const c = this.#column(at + 2);
    const d = this.#column(at + 3);
    const e = this.#column(at + 4);
    for (let i = 0; i < height; i++) {
      packed[i] = columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i] + columns[e + i];
    }
    for (let slot = at + 5; this.#terms.ofWord[slot] !== 0; slot++) {
      for (let i = 0, start = this.#column(slot); i < height; i++) packed[i] += columns[start + i];
    }
    return packed;
  }

  /** The start of the column for the term in one slot of a word. */
  #column(slot: number): number {
    const term = this.#terms.ofWord[slot];
    const start = this.#starts[term];
    return start === UNFILLED ? this.#fill(term) : start;
  }

  #fill(term: number): number {
    const { letter, places, marks, length, placesInWords } = this.#terms;
    const answers = this.#answers;
    const cells = this.#cells;
    const placesInAnswer = placesInWords[letter[term]];
    const scores = places[term] << length;
    const start = this.#end;
    const firstCell = (start * 4) / cells.BYTES_PER_ELEMENT;
    this.#end += this.#height;
    // The last integer may have spare cells. They repeat the first answer's marks, and weigh nothing.
    const ones = cells.BYTES_PER_ELEMENT === 1 ? 0x01010101 : 0x00010001;
    this.#columns[this.#end - 1] = Math.imul(marks[scores | placesInAnswer[answers[0]]], ones);
    for (let row = 0; row < answers.length; row++)
      cells[firstCell + row] = marks[scores | placesInAnswer[answers[row]]];
    this.#starts[term] = start;
    return start;
  }

  #reset(answers: readonly number[]): void {
    const height = Math.ceil((answers.length * this.#Cells.BYTES_PER_ELEMENT) / 4);
    if (height > this.#packed.length) this.#grow(height + 16);
    this.#answers = answers;
    this.#height = this.#end = height;
    this.#marked = -1;
    this.#flagsPatterns =
      answers.length >= MIN_ANSWERS_TO_FLAG && this.#weights[answers[0]] === this.#weights[answers[answers.length - 1]];
    // The first column is that of the padding term, which scores nothing.
    this.#starts.fill(UNFILLED)[0] = 0;
    for (let i = 0; i < height; i++) this.#columns[i] = 0;
    for (let row = 0; row < answers.length + 3; row++) {
      this.#rowWeights[row] = row < answers.length ? this.#weights[answers[row]] : 0;
    }
  }

  #grow(height: number): void {
    this.#columns = new Int32Array(height * this.#terms.count);
    this.#cells = new this.#Cells(this.#columns.buffer);
    this.#packed = new Int32Array(height);
    this.#patterns = new this.#Cells(this.#packed.buffer);
    this.#nextRow = new Int32Array(this.#patterns.length);
    this.#rowWeights = new Int32Array(this.#patterns.length + 3);
  }
}
