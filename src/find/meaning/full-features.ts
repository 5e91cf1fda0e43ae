// The evidence for an answer that takes longer to gather, and so is gathered only for the leading matches: how near in
// meaning the words of its definitions are to the clue's, and what the words of a phrase say.
import { endingOf, sensesOf } from "./clue.ts";
import { highOf, lowOf } from "./headwords.ts";
import { keyOf } from "./key.ts";
import { linkStrength } from "./links.ts";
import { meanVector, type QuickFeatures, vectorRank } from "./quick-features.ts";
import { Trait } from "./synsets.ts";
import { addScaled, DIMENSIONS, dot, normalise } from "./vectors.ts";
import { keysOf, SMALL_WORDS } from "./words.ts";

/** Only a word's most used senses are compared with the clue by their vectors. */
const MAX_SENSES = 12;
/** Words whose vectors have a lower cosine than this are unrelated. */
const MIN_SIMILARITY = 0.2;
const NOUN_TO_ADVERB = [0, 1, 2, 3];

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

export class FullFeatures {
  readonly #quick: QuickFeatures;
  readonly #mean: Float32Array;
  readonly #keywordVectors: readonly Float32Array[];
  /** By rank, a word's similarity to each keyword and then to the clue as a whole. */
  readonly #similarities = new Map<number, Float32Array>();
  /** How likely the clue's first word and its head are to be each part of speech. */
  readonly #clueParts: readonly (readonly number[])[];
  readonly #clueFeatures: readonly number[];

  constructor(quick: QuickFeatures) {
    const { knowledge, clue, endings } = quick;
    this.#quick = quick;
    this.#mean = meanVector(knowledge, clue);
    this.#keywordVectors = clue.keywords.map(({ headword }) =>
      knowledge.vectors.at(vectorRank(knowledge.headwords, headword)),
    );
    this.#clueParts = [clue.first, clue.head].map((word) => this.#partsOf(word));
    this.#clueFeatures = [
      1,
      1 / clue.keywords.length,
      1 / clue.words.length,
      clue.shares[clue.names],
      Number(clue.blank !== undefined),
      Number(clue.first === clue.head),
      Math.sign(endings & 2),
      Math.sign(endings & ~3),
      ...Object.values(clue.signs),
    ];
  }

  /** All the features of an entry: its quick ones, and then the others. */
  measure(word: string, quickValues: Float32Array): Float32Array {
    const { knowledge, clue, ties, expected, endings } = this.#quick;
    const { headwords, vectors, synsets } = knowledge;
    const key = keyOf(word);
    const headword = headwords.find(key);
    const partKeys = key === word ? [key] : keysOf(word);
    const parts = partKeys.map((part) => headwords.find(part));
    const telling = parts.filter((_, at) => parts.length === 1 || !SMALL_WORDS.has(partKeys[at]));

    const ownRank = vectorRank(headwords, headword);
    const ranks = ownRank ? [ownRank] : telling.map((part) => vectorRank(headwords, part));
    const vector = new Float32Array(DIMENSIONS);
    for (const rank of ranks) addScaled(vector, vectors.at(rank), 1);
    normalise(vector);
    const [wordRecall, wordPrecision] = this.#compare(ranks, 0);

    const fits = this.fitSenses(headword);
    const best = fits[0];
    const written = fits.find(({ id }) => synsets.traits[id] & Trait.Written);
    const partFits = parts.length > 1 ? telling.map((part) => this.fitSenses(part)[0]?.merit ?? 0) : [];
    const ownParts = this.#partsOf(headwords.senses.sizes[headword] || parts.length < 2 ? headword : parts[0]);
    const bestPart = best ? synsets.traits[best.id] & Trait.Type : -1;
    const links = (relation: typeof knowledge.thesaurus, words: readonly number[]): number[] =>
      clue.keywords.map((keyword) =>
        Math.max(0, ...words.map((each) => linkStrength(headwords, relation, keyword.headword, each))),
      );
    const pairs = [...links(knowledge.precedes, [headword]), ...links(knowledge.follows, [headword])];
    const isName = (at: number): boolean => (clue.names & (1 << (at % clue.keywords.length))) !== 0;

    return Float32Array.from([
      ...quickValues,
      ...this.#clueFeatures,
      dot(vector, this.#mean),
      dot(vector, expected) / 10,
      Math.max(...this.#keywordVectors.map((keyword) => dot(vector, keyword))),
      wordRecall,
      wordPrecision,
      best?.recall ?? 0,
      best?.precision ?? 0,
      best?.merit ?? 0,
      best ? this.#glossSimilarity(best.id) : 0,
      fits[1]?.merit ?? 0,
      written?.recall ?? 0,
      written?.precision ?? 0,
      written ? this.#glossSimilarity(written.id) : 0,
      this.#compare([...ranks, ...fits.slice(0, 3).flatMap(({ id }) => synsets.glossWords(id))], 0)[0],
      Math.log1p(fits.length) / 3,
      Math.max(0, ...partFits),
      Math.max(
        ...links(
          knowledge.thesaurus,
          telling.map((part) => highOf(headwords.mainBase(part)) || part),
        ),
      ),
      Math.max(...pairs),
      Math.max(...pairs.map((strength, at) => (isName(at) ? strength : 0))),
      ...this.#clueParts.flatMap((shares) => [
        shares.reduce((sum, share, part) => sum + share * ownParts[part], 0),
        shares[bestPart] ?? 0,
      ]),
      parts.length > 1 ? Math.sign(endings & (1 << endingOf(headwords, parts[0]))) : 0,
      Number(key.endsWith("s")),
      Number(telling.some((part) => ties.stems[headwords.stemRank(part)])),
      Number(
        clue.keywords.some(
          ({ text }) => text.length > 3 && key.length > 3 && keyOf(text).slice(0, 4) === key.slice(0, 4),
        ),
      ),
      Number(clue.words.includes(headword) && headword !== 0),
      Number(parts.length > 1 && SMALL_WORDS.has(partKeys[0])),
      Number(parts.length > 1 && /^(?:i|im|it|its|me|you|oh|no)$/.test(partKeys[0])),
      Math.log(key.length || 1) / 2,
    ]);
  }

  /** A headword's senses, the one that best fits the clue first. */
  fitSenses(headword: number): SenseFit[] {
    const { knowledge, ties } = this.#quick;
    const fits = sensesOf(knowledge.headwords, headword).flatMap((sense, place) => {
      const id = highOf(sense);
      const tied = ties.same[id] | ties.narrower[id] | ties.near[id] | ties.mentioned(id) | ties.opposite[id];
      if (place >= MAX_SENSES && !tied) return [];
      const [recall, precision] = this.#compare(knowledge.synsets.glossWords(id), tied);
      return { id, recall, precision, merit: (0.75 * recall + 0.25 * precision) * (0.73 + 0.03 * lowOf(sense)) };
    });
    return fits.sort((a, b) => b.merit - a.merit);
  }

  /** The recall and the precision of some words against the clue. The keywords of `tied` count as met in full. */
  #compare(ranks: ArrayLike<number>, tied: number): [number, number] {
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
      const { knowledge, clue, ties } = this.#quick;
      const count = this.#keywordVectors.length;
      similarities = new Float32Array(count + 1);
      for (let k = 0; k < count; k++) {
        const cosine = knowledge.vectors.dot(rank, this.#keywordVectors[k]);
        similarities[k] = ties.stems[rank] & ~clue.negated & (1 << k) ? 1 : Math.max(0, cosine - MIN_SIMILARITY);
      }
      similarities[count] = knowledge.vectors.dot(rank, this.#mean);
      this.#similarities.set(rank, similarities);
    }
    return similarities;
  }

  #glossSimilarity(id: number): number {
    const ranks = this.#quick.knowledge.synsets.glossWords(id);
    const sum = ranks.reduce((total, rank) => total + this.#similaritiesOf(rank)[this.#keywordVectors.length], 0);
    return sum / (ranks.length + 1) ** 0.75;
  }

  /** The shares of a headword's use as a noun, a verb, an adjective and an adverb. */
  #partsOf(headword: number): number[] {
    const { headwords, synsets } = this.#quick.knowledge;
    const uses = NOUN_TO_ADVERB.map(() => 0);
    for (const sense of sensesOf(headwords, headword)) {
      const type = synsets.traits[highOf(sense)] & Trait.Type;
      uses[type < uses.length ? type : 0] += 1.6 ** lowOf(sense);
    }
    const total = uses.reduce((sum, use) => sum + use, 0) || 1;
    return uses.map((use) => use / total);
  }
}
