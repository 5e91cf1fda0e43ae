// A guess is dominated when another tells apart every two answers that it does. That stays so on any subset of the
// answers, so one pass here shortens every scan below. Once a few letters are ruled out, most guesses are dominated.
import { SLOTS, type Terms } from "./terms.ts";

/**
 * For each term, the terms that tell no more than it on these answers. Terms that tell nothing are left out, so they
 * do not cover even themselves.
 */
function coveredTerms(terms: Terms, answers: readonly number[]): number[][] {
  const { ofLetter, places, marks, length } = terms;
  const covered: number[][] = Array.from(terms.letter, () => []);
  ofLetter.forEach((own, letter) => {
    const kinds = [...new Set(answers.map((answer) => terms.placesOf(letter, answer)))];
    const columns = own.map((term) => kinds.map((kind) => marks[(places[term] << length) | kind]));
    columns.forEach((coarse, i) => {
      if (coarse.every((pattern) => pattern === coarse[0])) return;
      columns.forEach((fine, j) => {
        if (fine.every((pattern, kind) => coarse[kind] === coarse[fine.indexOf(pattern)])) covered[own[j]].push(own[i]);
      });
    });
  });
  return covered;
}

/** `guesses` without those that an earlier one dominates. With the heaviest first, that is nearly all there are. */
export function dropDominated(terms: Terms, answers: readonly number[], guesses: Int32Array): Int32Array {
  const { ofWord } = terms;
  const covered = coveredTerms(terms, answers);
  const width = (guesses.length + 31) >> 5;
  // For each term, a bitset of the kept guesses that have a term to cover it.
  const covers = new Int32Array(terms.count * width);
  const kept = new Int32Array(guesses.length);
  const rows = new Int32Array(SLOTS);
  let count = 0;
  for (let i = 0; i < guesses.length; i++) {
    const guess = guesses[i];
    let telling = 0;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) {
      if (covered[ofWord[slot]].length > 0) rows[telling++] = ofWord[slot] * width;
    }
    if (telling === 0 || (telling < terms.length && intersect(covers, rows, telling, (count + 31) >> 5))) continue;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) {
      for (const term of covered[ofWord[slot]]) covers[term * width + (count >> 5)] |= 1 << count;
    }
    kept[count++] = guess;
  }
  return kept.slice(0, count);
}

/** Whether the first `count` of the bitsets that start at `rows` have a bit in common. */
function intersect(bitsets: Int32Array, rows: Int32Array, count: number, width: number): boolean {
  const a = rows[0];
  const b = rows[count >> 1];
  const c = rows[count - 1];
  for (let i = 0; i < width; i++) {
    let common = bitsets[a + i] & bitsets[b + i] & bitsets[c + i];
    for (let row = 1; common !== 0 && row < count - 1; row++) common &= bitsets[rows[row] + i];
    if (common !== 0) return true;
  }
  return false;
}
