// Rules out most guesses without marking a single answer. A guess tells no more than its terms tell one by one, since
// entropy is subadditive, while making many groups takes a known least amount of information. So five look-ups and a
// comparison show that a guess makes too few groups, however many answers there are.
import { type LetterTerms, MAX_PATTERNS, MAX_TERMS, SLOTS } from "./terms.ts";

/** Information is counted in whole numbers of these fractions of a bit, rounded in favour of keeping a guess. */
const PARTS = 32;
/** `mostInformative` sorts into this many classes. */
const CLASSES = 256;

// Scratch space, as constants for the sake of speed.
/** For each term, the information in its marks, summed over the answers. */
const termBits = new Int32Array(MAX_TERMS);
/** The sieve that last filled `termBits`. */
let owner: Sieve | undefined;
/** How many answers have each term. */
const tally = new Int32Array(MAX_TERMS);
const sizes = new Int32Array(MAX_PATTERNS);
/** The kinds of answer that have one letter: its places in them, and how many they are. */
const kindPlaces = new Int32Array(128);
const kindSizes = new Int32Array(128);

/** The information that it takes to tell n words apart, n log n, for each n so far. */
const entropy = [0, 0, 2 * PARTS, PARTS * 3 * Math.log2(3)];

export class Sieve {
  /** The guesses that the latest call let through. */
  readonly kept: Int32Array;
  readonly #terms: LetterTerms;
  #answers: readonly number[] = [];

  constructor(terms: LetterTerms) {
    this.#terms = terms;
    this.kept = new Int32Array(terms.wordCount + 1);
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers || owner !== this) this.#measureTerms(answers);
    return this;
  }

  /** Puts in `kept` those guesses, from `start` to `end`, that might make so many groups. Gives their number. */
  sift(guesses: Int32Array, start: number, end: number, groups: number): number {
    const n = this.#answers.length;
    if (groups > n) return 0;
    // Of all ways to make them, one large group beside single words carries the least information.
    const tooFewBits = (entropy[n] - entropy[n - groups + 1] - 1) | 0;
    const pairs = this.#terms.pairsOfWord;
    const { kept } = this;
    let count = 0;
    for (let i = start; i < end; i++) if (bitsOf(pairs, guesses[i]) > tooFewBits) kept[count++] = guesses[i];
    return count;
  }

  /** The `count` most informative guesses, in roughly descending order. */
  mostInformative(guesses: Int32Array, count: number): Int32Array {
    const most = measureAll(this.#terms.pairsOfWord, guesses, this.kept);
    const counts = classify(this.kept, guesses.length, most);
    return place(guesses, this.kept, counts, Math.min(count, guesses.length));
  }

  #measureTerms(answers: readonly number[]): void {
    const { ofWord, ofLetter } = this.#terms;
    owner = this;
    this.#answers = answers;
    for (let n = entropy.length; n <= answers.length; n++) entropy.push(PARTS * n * Math.log2(n));
    for (let row = 0; row < answers.length; row++) {
      for (let slot = answers[row] * SLOTS; ofWord[slot] !== 0; slot++) tally[ofWord[slot]]++;
    }
    for (let letter = 0; letter < ofLetter.length; letter++) this.#measureLetter(ofLetter[letter]);
  }

  #measureLetter(terms: readonly number[]): void {
    const { places, marks, length } = this.#terms;
    let kinds = 0;
    let without = this.#answers.length;
    for (let i = 0; i < terms.length; i++) {
      const size = tally[terms[i]];
      if (size === 0) continue;
      kindPlaces[kinds] = places[terms[i]];
      kindSizes[kinds++] = size;
      without -= size;
      tally[terms[i]] = 0;
    }
    const presence = entropy[this.#answers.length] - entropy[without];
    for (let i = 0; i < terms.length; i++) {
      termBits[terms[i]] = Math.ceil(presence - entropyOfKinds(marks, places[terms[i]] << length, kinds));
    }
  }
}

/** The entropy that is left among the answers that have a letter, once the term of this `row` has marked them. */
function entropyOfKinds(marks: Uint16Array, row: number, kinds: number): number {
  let sum = 0;
  for (let k = 0; k < kinds; k++) sizes[marks[row | kindPlaces[k]]] += kindSizes[k];
  for (let k = 0; k < kinds; k++) {
    const pattern = marks[row | kindPlaces[k]];
    sum += entropy[sizes[pattern]];
    sizes[pattern] = 0;
  }
  return sum;
}

function bitsOf(pairs: Int32Array, guess: number): number {
  const at = guess << 2;
  const a = pairs[at];
  const b = pairs[at | 1];
  const c = pairs[at | 2];
  const five =
    (termBits[a & 0xffff] + termBits[a >>> 16] + termBits[b & 0xffff] + termBits[b >>> 16] + termBits[c & 0xffff]) | 0;
  return c >>> 16 === 0 ? five : (five + termBits[c >>> 16] + termBits[pairs[at | 3] & 0xffff]) | 0;
}

// A counting sort on coarse classes of information. Each loop is a function, since the engine compiles a long-running loop before it
// has seen the code after it, and then has to start again.

/** Writes each guess's information to `out`, and gives the greatest. */
function measureAll(pairs: Int32Array, guesses: Int32Array, out: Int32Array): number {
  let most = 0;
  for (let i = 0; i < guesses.length; i++) {
    out[i] = bitsOf(pairs, guesses[i]);
    if (out[i] > most) most = out[i];
  }
  return most;
}

/** Turns information into classes, 0 for the most, and gives the size of each. */
function classify(bits: Int32Array, end: number, most: number): Int32Array {
  const counts = new Int32Array(CLASSES);
  const scale = CLASSES / (most + 1.5);
  for (let i = 0; i < end; i++) {
    bits[i] = (most - bits[i]) * scale;
    counts[bits[i]]++;
  }
  return counts;
}

/** The first `count` guesses in the order of their classes. */
function place(guesses: Int32Array, classes: Int32Array, counts: Int32Array, count: number): Int32Array {
  const sorted = new Int32Array(count);
  const next = new Int32Array(CLASSES);
  for (let i = 1; i < CLASSES; i++) next[i] = next[i - 1] + counts[i - 1];
  for (let i = 0; i < guesses.length; i++) if (next[classes[i]] < count) sorted[next[classes[i]]++] = guesses[i];
  return sorted;
}
