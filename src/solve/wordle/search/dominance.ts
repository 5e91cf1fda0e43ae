// A guess is dominated when another tells apart every two answers that it does. That stays so on any subset of the
// answers, so one pass here shortens every scan below. Once a few letters are ruled out, half of all guesses go.
import { type LetterTerms, SLOTS } from "./terms.ts";

/** `guesses` without those that an earlier one dominates, so put the most informative first. Possible answers always stay. */
export function dropDominated(terms: LetterTerms, answers: readonly number[], guesses: Int32Array): Int32Array {
  const kept = new KeptGuesses(terms, answers, guesses.length);
  const possible = new Uint8Array(terms.wordCount);
  for (let i = 0; i < answers.length; i++) possible[answers[i]] = 1;
  for (let i = 0; i < guesses.length; i++) if (!kept.dominate(guesses[i]) || possible[guesses[i]]) kept.add(guesses[i]);
  return kept.guesses.slice(0, kept.count).sort();
}

/** A growing list of guesses, indexed by what their terms tell. */
class KeptGuesses {
  readonly guesses: Int32Array;
  count = 0;
  readonly #terms: LetterTerms;
  readonly #covered: number[][];
  /** For each term, a bitset of the guesses that have a term to cover it, `#width` integers long. */
  readonly #covers: Int32Array;
  readonly #width: number;
  readonly #rows = new Int32Array(SLOTS);

  constructor(terms: LetterTerms, answers: readonly number[], capacity: number) {
    this.guesses = new Int32Array(capacity);
    this.#terms = terms;
    this.#covered = coveredTerms(terms, answers);
    this.#width = (capacity >> 5) + 1;
    this.#covers = new Int32Array(terms.count * this.#width);
  }

  add(guess: number): void {
    const { ofWord } = this.#terms;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) {
      const covered = this.#covered[ofWord[slot]];
      for (let i = 0; i < covered.length; i++)
        this.#covers[covered[i] * this.#width + (this.count >> 5)] |= 1 << this.count;
    }
    this.guesses[this.count++] = guess;
  }

  /** Whether one of the guesses covers each term of `guess` that tells anything. */
  dominate(guess: number): boolean {
    const { ofWord, length } = this.#terms;
    const covers = this.#covers;
    const rows = this.#rows;
    let telling = 0;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) {
      if (this.#covered[ofWord[slot]].length > 0) rows[telling++] = ofWord[slot] * this.#width;
    }
    // A guess that wastes no letter is seldom dominated, and takes longest to check.
    if (telling === 0 || telling === length) return telling === 0;
    const a = rows[0];
    const b = rows[telling >> 1];
    const c = rows[telling - 1];
    for (let i = 0, end = this.count >> 5; i <= end; i++) {
      let common = covers[a + i] & covers[b + i] & covers[c + i];
      for (let row = 1; common !== 0 && row < telling - 1; row++) common &= covers[rows[row] + i];
      if (common !== 0) return true;
    }
    return false;
  }
}

/** For each term, the terms of its letter that tell no more than it. One that tells nothing is in no list. */
function coveredTerms(terms: LetterTerms, answers: readonly number[]): number[][] {
  const { ofWord, ofLetter, places, marks, length } = terms;
  const tally = new Int32Array(terms.count);
  for (let i = 0; i < answers.length; i++) {
    for (let slot = answers[i] * SLOTS; ofWord[slot] !== 0; slot++) tally[ofWord[slot]]++;
  }
  const covered = places.map((): number[] => []);
  for (const own of ofLetter) {
    // The ways in which answers have this letter, and what each term scores against them.
    const kinds = own.filter((term) => tally[term] > 0).map((term) => places[term]);
    if (own.reduce((sum, term) => sum + tally[term], 0) < answers.length) kinds.push(0);
    const columns = own.map((term) => kinds.map((kind) => marks[(places[term] << length) | kind]));
    for (let coarse = 0; coarse < own.length; coarse++) {
      if (columns[coarse].every((pattern) => pattern === columns[coarse][0])) continue;
      for (let fine = 0; fine < own.length; fine++) {
        if (refines(columns[fine], columns[coarse])) covered[own[fine]].push(own[coarse]);
      }
    }
  }
  return covered;
}

/** Whether entries that are equal in `fine` are equal in `coarse` too. */
function refines(fine: readonly number[], coarse: readonly number[]): boolean {
  for (let i = 1; i < fine.length; i++) {
    for (let j = 0; j < i; j++) if (fine[i] === fine[j] && coarse[i] !== coarse[j]) return false;
  }
  return true;
}
