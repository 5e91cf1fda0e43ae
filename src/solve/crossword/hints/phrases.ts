import { MAX_LETTERS } from "../letter-numbers.ts";
import { type EntrySource, type LetterWeights, noWeights } from "./source.ts";
import type { Spellings } from "./spellings.ts";

/** Words of one length that phrases are made of, and the probability of each among the words of all lengths. */
export interface PhraseWords extends Spellings {
  readonly chances: Float64Array;
}

/** One word of a phrase: the squares that it covers, and the weight of all the words for them and of their letters. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly total: number;
  readonly marginals: LetterWeights;
}

/** A word with a smaller share of its span's weight than this is passed over. */
const NEGLIGIBLE = 1e-6;

/**
 * Entries that the lexicon lacks, as any run of two or more common words. The runs are summed by the forward-backward
 * algorithm, over the places where a word ends.
 */
export class Phrases implements EntrySource {
  readonly #words: readonly PhraseWords[];
  /** The probability that a run of words has each length. */
  readonly #lengthChances: number[] = [];

  constructor(words: readonly PhraseWords[]) {
    this.#words = words;
  }

  addTo(marginals: LetterWeights, evidence: LetterWeights, share: number): number {
    const length = evidence.length / MAX_LETTERS;
    this.#lengthChances[length] ??= this.#sum(noWeights(length), noWeights(length).fill(1), 1);
    return this.#sum(marginals, evidence, share / (this.#lengthChances[length] || 1));
  }

  #sum(marginals: LetterWeights, evidence: LetterWeights, share: number): number {
    const length = evidence.length / MAX_LETTERS;
    const spans = Array.from({ length }, (_, start) =>
      this.#words
        .filter((words) => words.length < length && start + words.length <= length)
        .map((words) => weighSpan(words, evidence, start)),
    ).flat();
    const forward = new Float64Array(length + 1);
    const backward = new Float64Array(length + 1);
    forward[0] = share;
    backward[length] = 1;
    for (const { start, end, total } of spans) forward[end] += forward[start] * total;
    for (const { start, end, total, marginals: own } of spans.reverse()) {
      backward[start] += total * backward[end];
      const around = forward[start] * backward[end];
      for (let at = 0; at < own.length; at++) marginals[start * MAX_LETTERS + at] += around * own[at];
    }
    return forward[length];
  }
}

function weighSpan({ length, letters, chances }: PhraseWords, evidence: LetterWeights, start: number): Span {
  const marginals = noWeights(length);
  let total = 0;
  for (let row = 0; row < chances.length; row++) {
    let weight = chances[row];
    for (let at = 0; at < length; at++) weight *= evidence[(start + at) * MAX_LETTERS + letters[row * length + at]];
    if (weight <= NEGLIGIBLE * total) continue;
    for (let at = 0; at < length; at++) marginals[at * MAX_LETTERS + letters[row * length + at]] += weight;
    total += weight;
  }
  return { start, end: start + length, total, marginals };
}
