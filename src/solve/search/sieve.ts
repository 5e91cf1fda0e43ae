// Rules out most guesses without marking a single answer. A guess tells no more than its terms tell one by one, since
// entropy is subadditive, while making many groups takes a known least amount of information. So five look-ups and a
// comparison show that a guess makes too few groups, however many answers there are.
import { MOST_PATTERNS, MOST_TERMS, SLOTS, type Terms } from "./terms.ts";

/** Weights are whole numbers of these parts of a bit, rounded in favour of keeping a guess. */
const PARTS = 32;
/** `heaviest` sorts into this many classes. */
const CLASSES = 256;

// Scratch space, as constants for the sake of speed.
/** For each term, the information in its marks, summed over the answers. */
const weights = new Int32Array(MOST_TERMS);
/** The sieve whose weights those are. */
let owner: Sieve | undefined;
/** How many answers have each term. */
const tally = new Int32Array(MOST_TERMS);
const sizes = new Int32Array(MOST_PATTERNS);
/** The kinds of answer that have one letter: its places in them, and how many they are. */
const kindPlaces = new Int32Array(128);
const kindSizes = new Int32Array(128);

/** The information that it takes to tell n words apart, n log n, for each n so far. */
const disorder = [0, 0, 2 * PARTS, PARTS * 3 * Math.log2(3)];

export class Sieve {
  /** The guesses that the latest call let through. */
  readonly kept: Int32Array;
  readonly #terms: Terms;
  #answers: readonly number[] = [];

  constructor(terms: Terms) {
    this.#terms = terms;
    this.kept = new Int32Array(terms.wordCount + 1);
  }

  focus(answers: readonly number[]): this {
    if (answers !== this.#answers || owner !== this) this.#weighTerms(answers);
    return this;
  }

  /** Puts in `kept` those guesses, from `start` to `end`, that might make so many groups. Gives their number. */
  sift(guesses: Int32Array, start: number, end: number, groups: number): number {
    const n = this.#answers.length;
    if (groups > n) return 0;
    // Of all ways to make them, one large group beside single words carries the least information.
    const tooLight = (disorder[n] - disorder[n - groups + 1] - 1) | 0;
    const pairs = this.#terms.pairsOfWord;
    const { kept } = this;
    let count = 0;
    for (let i = start; i < end; i++) if (weigh(pairs, guesses[i]) > tooLight) kept[count++] = guesses[i];
    return count;
  }

  /** The `count` heaviest guesses, heaviest first, near enough: a counting sort on coarse weights. */
  heaviest(guesses: Int32Array, count: number): Int32Array {
    const pairs = this.#terms.pairsOfWord;
    const classes = this.kept;
    const starts = new Int32Array(CLASSES + 1);
    let most = 0;
    for (let i = 0; i < guesses.length; i++) {
      classes[i] = weigh(pairs, guesses[i]);
      most = Math.max(most, classes[i]);
    }
    const scale = CLASSES / (most + 1);
    for (let i = 0; i < guesses.length; i++) {
      classes[i] = (most - classes[i]) * scale;
      starts[classes[i] + 1]++;
    }
    for (let i = 1; i < CLASSES; i++) starts[i] += starts[i - 1];
    const sorted = new Int32Array(Math.min(count, guesses.length));
    for (let i = 0; i < guesses.length; i++) {
      if (starts[classes[i]] < sorted.length) sorted[starts[classes[i]]++] = guesses[i];
    }
    return sorted;
  }

  #weighTerms(answers: readonly number[]): void {
    const { ofWord, ofLetter } = this.#terms;
    owner = this;
    this.#answers = answers;
    for (let n = disorder.length; n <= answers.length; n++) disorder.push(PARTS * n * Math.log2(n));
    for (let row = 0; row < answers.length; row++) {
      for (let slot = answers[row] * SLOTS; ofWord[slot] !== 0; slot++) tally[ofWord[slot]]++;
    }
    for (let letter = 0; letter < ofLetter.length; letter++) this.#weighLetter(ofLetter[letter]);
  }

  #weighLetter(terms: readonly number[]): void {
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
    const presence = disorder[this.#answers.length] - disorder[without];
    for (let i = 0; i < terms.length; i++) {
      weights[terms[i]] = Math.ceil(presence - disorderOfKinds(marks, places[terms[i]] << length, kinds));
    }
  }
}

/** The disorder that is left among the answers that have a letter, once the term of this `row` has marked them. */
function disorderOfKinds(marks: Uint16Array, row: number, kinds: number): number {
  let sum = 0;
  for (let k = 0; k < kinds; k++) sizes[marks[row | kindPlaces[k]]] += kindSizes[k];
  for (let k = 0; k < kinds; k++) {
    const pattern = marks[row | kindPlaces[k]];
    sum += disorder[sizes[pattern]];
    sizes[pattern] = 0;
  }
  return sum;
}

function weigh(pairs: Int32Array, guess: number): number {
  const at = guess << 2;
  const a = pairs[at];
  const b = pairs[at | 1];
  const c = pairs[at | 2];
  const five =
    (weights[a & 0xffff] + weights[a >>> 16] + weights[b & 0xffff] + weights[b >>> 16] + weights[c & 0xffff]) | 0;
  return c >>> 16 === 0 ? five : (five + weights[c >>> 16] + weights[pairs[at | 3] & 0xffff]) | 0;
}
