import type { ParsedClue } from "./clue.ts";
import { highOf } from "./headwords.ts";
import type { Knowledge } from "./knowledge.ts";
import { addScaled, DIMENSIONS, normalise } from "./vectors.ts";

const MEAN_WEIGHT = 6;

/** The vector that the answer is expected to have: a multiple of the clue's mean, and the predictor's correction. */
export function predictAnswer(input: Float32Array, correction: Float32Array): Float32Array {
  addScaled(correction, input, MEAN_WEIGHT);
  return correction;
}

/** A clue's words as vectors. */
export class ClueVectors {
  readonly keywords: readonly Float32Array[];
  /** The mean of the keywords, with rare words counting for more, and the same of their definitions. */
  readonly mean: Float32Array;
  readonly definitions: Float32Array;
  /** What the answer's vector is predicted from, starting with the mean. The fitted weights depend on its order. */
  readonly input: Float32Array;
  readonly #knowledge: Knowledge;

  constructor(knowledge: Knowledge, clue: ParsedClue) {
    const { keywords, phrases, shares, first, head, blank, names, signs } = clue;
    this.#knowledge = knowledge;
    this.keywords = keywords.map(({ headword }) => this.#ofWord(headword));
    [this.mean, this.definitions] = [new Float32Array(DIMENSIONS), new Float32Array(DIMENSIONS)];
    for (const [at, { mask }] of keywords.entries()) addScaled(this.mean, this.keywords[at], shares[mask]);
    for (const { headword, mask } of [...keywords, ...phrases]) {
      addScaled(this.definitions, this.#ofDefinition(headword), shares[mask]);
    }
    normalise(this.mean);
    normalise(this.definitions);
    const vectors = [this.mean, this.definitions, this.#ofWord(first), this.#ofWord(head)];
    const marks = [1, Number(blank !== undefined), shares[names], ...Object.values(signs)];
    this.input = new Float32Array(vectors.length * DIMENSIONS + marks.length);
    for (const [at, vector] of vectors.entries()) this.input.set(vector, at * DIMENSIONS);
    this.input.set(marks, vectors.length * DIMENSIONS);
  }

  /** A word too rare to have a vector takes that of its definition. */
  #ofWord(headword: number): Float32Array {
    const rank = this.#knowledge.headwords.vectorRank(headword);
    return rank ? this.#knowledge.vectors.at(rank) : this.#ofDefinition(headword);
  }

  #ofDefinition(headword: number): Float32Array {
    const { headwords, synsets, vectors } = this.#knowledge;
    const mainSenses = headwords.sensesOf(headword).slice(0, 2);
    return vectors.meanOf(mainSenses.flatMap((sense) => synsets.glossWords(highOf(sense))));
  }
}
