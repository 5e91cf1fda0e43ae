// Rules out most guesses without marking a single answer. A guess tells no more than its terms tell one by one, since
// entropy is subadditive, while having few collisions takes a known least amount of information. So five look-ups and a
// comparison show that a guess has too many collisions, however many answers there are.
import { SharedLetters } from "./shared-letters.ts";
import { type LetterTerms, MAX_PATTERNS, MAX_TERMS, SLOTS } from "./terms.ts";

/** Information is counted in whole numbers of these fractions of a bit, rounded in favour of keeping a guess. */
const PARTS = 2 ** 20;
/** `mostInformative` sorts into this many classes. */
const CLASSES = 256;
/** With fewer answers, marking them all is about as quick as the second sieve. */
const MIN_ANSWERS_FOR_LETTERS = 44;

// Scratch space, as constants for the sake of speed.
/** For each term, the information in its marks. */
const termBits = new Int32Array(MAX_TERMS);
/** For each term, how many patterns it gets from the answers that have its letter. */
const outcomes = new Uint8Array(MAX_TERMS);
/** The sieve that last filled those two. */
let owner: Sieve | undefined;
/** The weight of the answers that have each term. */
const tally = new Int32Array(MAX_TERMS);
const sizes = new Int32Array(MAX_PATTERNS);
/** The kinds of answer that have one letter: its places in them, and their weight. */
const kindPlaces = new Int32Array(128);
const kindSizes = new Int32Array(128);

/** Values of `nLogN`, each stored when it is first needed. */
const logTable = new Float64Array(2 ** 16);

/** The information that it takes to tell n words apart, summed over the words. */
function nLogN(n: number): number {
  if (n >= logTable.length) return n * Math.log2(n);
  if (logTable[n] === 0 && n > 1) logTable[n] = n * Math.log2(n);
  return logTable[n];
}

export class Sieve {
  /** The guesses that the latest call let through. */
  readonly kept: Int32Array;
  readonly #terms: LetterTerms;
  readonly #weights: Int32Array;
  readonly #sharedLetters: SharedLetters;
  #answers: readonly number[] = [];
  #weight = 0;
  /** The last argument and result of `#bitsNeeded`, since a scan asks the same for each batch. */
  #lastCollisions = -1;
  #lastBits = 0;

  constructor(terms: LetterTerms, weights: Int32Array) {
    this.#terms = terms;
    this.#weights = weights;
    this.#sharedLetters = new SharedLetters(terms, weights);
    this.kept = new Int32Array(terms.wordCount + 1);
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers || owner !== this) this.#measureTerms(answers);
    return this;
  }

  /** Puts in `kept` the guesses from `start` to `end` that may have at most so many collisions. Gives their number. */
  sift(guesses: Int32Array, start: number, end: number, collisions: number): number {
    if (collisions < 0) return 0;
    const tooFewBits = this.#bitsNeeded(collisions) - 1;
    const pairs = this.#terms.pairsOfWord;
    const { kept } = this;
    let count = 0;
    for (let i = start; i < end; i++) {
      // The sign of the difference stands in for a branch, which would often be mispredicted.
      const guess = guesses[i];
      kept[count] = guess;
      count += (tooFewBits - bitsOf(pairs, guess)) >>> 31;
    }
    if (count === 0 || this.#answers.length < MIN_ANSWERS_FOR_LETTERS || this.#terms.length > 5) return count;
    return this.#sharedLetters.focus(this.#answers).filter(kept, count, collisions, outcomes);
  }

  /** The `count` most informative guesses, in roughly descending order. */
  mostInformative(guesses: Int32Array, count: number): Int32Array {
    const most = measureAll(this.#terms.pairsOfWord, guesses, this.kept);
    const counts = classify(this.kept, guesses.length, most);
    return place(guesses, this.kept, counts, Math.min(count, guesses.length));
  }

  /** The least information goes with one group of the heaviest answer and the lightest ones, beside single answers. */
  #bitsNeeded(collisions: number): number {
    if (collisions === this.#lastCollisions) return this.#lastBits;
    const answers = this.#answers;
    const weights = this.#weights;
    let left = collisions;
    let bits = nLogN(this.#weight);
    for (let row = answers.length - 1; row > 0; row--) {
      const weight = weights[answers[row]];
      // The last answer to join the group may do so in part, which can only lower the result.
      const joining = Math.min(weight, left);
      left -= joining;
      bits -= (nLogN(weight) * (weight - joining)) / weight;
    }
    bits -= nLogN(weights[answers[0]] + collisions - left);
    this.#lastCollisions = collisions;
    this.#lastBits = Math.floor((bits * PARTS) / this.#weight - 0.01) | 0;
    return this.#lastBits;
  }

  #measureTerms(answers: readonly number[]): void {
    const { ofWord, ofLetter } = this.#terms;
    owner = this;
    this.#answers = answers;
    this.#lastCollisions = -1;
    this.#weight = 0;
    for (let row = 0; row < answers.length; row++) {
      const weight = this.#weights[answers[row]];
      this.#weight += weight;
      for (let slot = answers[row] * SLOTS; ofWord[slot] !== 0; slot++) tally[ofWord[slot]] += weight;
    }
    for (let letter = 0; letter < ofLetter.length; letter++) this.#measureLetter(ofLetter[letter]);
  }

  #measureLetter(terms: readonly number[]): void {
    const { places, marks, length } = this.#terms;
    let kinds = 0;
    let without = this.#weight;
    for (let i = 0; i < terms.length; i++) {
      const size = tally[terms[i]];
      if (size === 0) continue;
      kindPlaces[kinds] = places[terms[i]];
      kindSizes[kinds++] = size;
      without -= size;
      tally[terms[i]] = 0;
    }
    const presence = nLogN(this.#weight) - nLogN(without);
    const scale = PARTS / this.#weight;
    for (let i = 0; i < terms.length; i++) {
      termBits[terms[i]] = Math.ceil(
        scale * (presence - entropyOfKinds(terms[i], marks, places[terms[i]] << length, kinds)),
      );
    }
  }
}

/** The entropy that is left among the answers that have a letter, once `term` has marked them. Sets its `outcomes`. */
function entropyOfKinds(term: number, marks: Uint16Array, row: number, kinds: number): number {
  let sum = 0;
  let patterns = 0;
  for (let k = 0; k < kinds; k++) sizes[marks[row | kindPlaces[k]]] += kindSizes[k];
  for (let k = 0; k < kinds; k++) {
    const pattern = marks[row | kindPlaces[k]];
    sum += nLogN(sizes[pattern]);
    patterns += sizes[pattern] > 0 ? 1 : 0;
    sizes[pattern] = 0;
  }
  outcomes[term] = patterns;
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
