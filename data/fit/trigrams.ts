import type { SolvedClue } from "../../bench/puzzles.ts";
import { groupBy } from "../../src/base/groups.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import { LETTER_CLASSES, nextTrigram } from "../../src/find/meaning/model.ts";
import type { WordList } from "../../src/words/word-list.ts";

/** Longer answers are chosen for their meaning, and not for their letters. */
const MAX_LETTERS = 8;
const MIN_SCORE = 25;
/** This share of the answers is added to both counts of a trigram, so that a rare one stays near 0. */
const SMOOTHING = 1e-4;

/** For each trigram, the log of how much commoner it is in answers than in entries of the same lengths. */
export function fitTrigrams(clues: readonly SolvedClue[], lexicon: WordList): Float32Array {
  const byLength = (words: readonly string[]): Map<number, string[]> => groupBy(words, ({ length }) => length);
  const entries = byLength([...lexicon].filter(({ score }) => score >= MIN_SCORE).map(({ word }) => keyOf(word)));
  const [seen, expected] = [0, 1].map(() => new Float32Array(LETTER_CLASSES ** 3).fill(SMOOTHING * clues.length));
  for (const [length, answers] of byLength(clues.map(({ answer }) => answer))) {
    if (length > MAX_LETTERS) continue;
    const usual = entries.get(length) ?? [];
    for (const answer of answers) countTrigrams(seen, answer, 1);
    for (const word of usual) countTrigrams(expected, word, answers.length / usual.length);
  }
  return seen.map((count, trigram) => Math.log(count / expected[trigram]));
}

function countTrigrams(counts: Float32Array, word: string, weight: number): void {
  let trigram = 0;
  for (const letter of `${word} `) {
    trigram = nextTrigram(trigram, letter.charCodeAt(0));
    counts[trigram] += weight;
  }
}
