import { highOf, lowOf } from "./headwords.ts";
import type { QuickFeatures } from "./quick-features.ts";

/** Only a word's most used senses are compared with the clue by their vectors. */
const MAX_SENSES = 12;
/** Words whose vectors have a lower cosine than this are unrelated. */
const MIN_SIMILARITY = 0.2;

/** How well one sense fits the clue. */
export interface SenseFit {
  readonly id: number;
  /** The share of the clue that the sense covers, with part credit for words of like meaning. */
  readonly recall: number;
  /** The share of its gloss that the clue covers, in the same way. */
  readonly precision: number;
  /** Both together, with the sense's use: what the best sense is chosen by. */
  readonly merit: number;
}

/** Compares words and definitions with one clue by their vectors. */
export class Similarity {
  readonly #quick: QuickFeatures;
  /** By rank, a word's similarity to each keyword and then to the clue as a whole. */
  readonly #similarities = new Map<number, Float32Array>();

  constructor(quick: QuickFeatures) {
    this.#quick = quick;
  }

  /** A headword's senses, the one that best fits the clue first. */
  fitSenses(headword: number): SenseFit[] {
    const { knowledge, ties } = this.#quick;
    const { headwords } = knowledge;
    const fits = headwords.sensesOf(headword).flatMap((sense, place) => {
      const id = highOf(sense);
      const isLemmas = place >= headwords.senses.sizes[headword];
      if (isLemmas && !knowledge.synsets.allowsEnding(id, headwords.endingOf(headword))) return [];
      const tied = ties.direct(id);
      if (place >= MAX_SENSES && !tied) return [];
      const [recall, precision] = this.compare(knowledge.synsets.glossWords(id), tied);
      return { id, recall, precision, merit: (0.75 * recall + 0.25 * precision) * (0.73 + 0.03 * lowOf(sense)) };
    });
    return fits.sort((a, b) => b.merit - a.merit);
  }

  /** The recall and the precision of some words against the clue. The keywords of `tied` count as met in full. */
  compare(ranks: ArrayLike<number>, tied: number): [number, number] {
    const { keywords, shares } = this.#quick.clue;
    const nearest = keywords.map(({ mask }) => (mask & tied ? 1 : 0) as number);
    let precision = 0;
    for (let at = 0; at < ranks.length; at++) {
      const similarities = this.#similaritiesOf(ranks[at]);
      let best = 0;
      for (let k = 0; k < nearest.length; k++) {
        nearest[k] = Math.max(nearest[k], similarities[k]);
        best = Math.max(best, similarities[k]);
      }
      precision += best / ranks.length;
    }
    return [keywords.reduce((sum, { mask }, k) => sum + shares[mask] * nearest[k], 0), precision];
  }

  #similaritiesOf(rank: number): Float32Array {
    let similarities = this.#similarities.get(rank);
    if (!similarities) {
      const { knowledge, clue, ties, vectors } = this.#quick;
      const count = vectors.keywords.length;
      similarities = new Float32Array(count + 1);
      for (let k = 0; k < count; k++) {
        const cosine = knowledge.vectors.dot(rank, vectors.keywords[k]);
        similarities[k] = ties.stems[rank] & ~clue.negated & (1 << k) ? 1 : Math.max(0, cosine - MIN_SIMILARITY);
      }
      similarities[count] = knowledge.vectors.dot(rank, vectors.mean);
      this.#similarities.set(rank, similarities);
    }
    return similarities;
  }

  /** How near the words of a gloss are to the clue as a whole. */
  glossSimilarity(id: number): number {
    const ranks = this.#quick.knowledge.synsets.glossWords(id);
    const sum = ranks.reduce((total, rank) => total + this.#similaritiesOf(rank)[this.#quick.clue.keywords.length], 0);
    return sum / (ranks.length + 1) ** 0.75;
  }
}
