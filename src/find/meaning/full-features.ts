// The evidence for an answer that takes longer to gather, and so is gathered only for the leading matches. The fitted
// weights depend on the order of the features here.
import { highOf, lowOf, UNKNOWN } from "./headwords.ts";
import { keyOf } from "./key.ts";
import { linkStrength, type Relation } from "./links.ts";
import type { QuickFeatures } from "./quick-features.ts";
import type { SenseFit, Similarity } from "./similarity.ts";
import { Trait } from "./synsets.ts";
import { dot } from "./vectors.ts";
import { keysOf, SMALL_WORDS } from "./words.ts";

/** Noun, verb, adjective and adverb: the first of the word types. */
const PARTS_OF_SPEECH = 4;
/** The bit of the ending `s` among a clue's endings. */
const PLURAL = 2;
const STEM_LETTERS = 4;
/** How a spoken phrase such as `I see` or `oh no` starts. */
const REMARK = /^(?:i|im|it|its|me|you|oh|no)$/;

/** Features by name. Only their order counts. */
type Features = Readonly<Record<string, number | boolean>>;

interface Answer {
  readonly key: string;
  readonly headword: number;
  /** The keys of its words, their headwords, and the headwords of those that are not small. */
  readonly wordKeys: readonly string[];
  readonly words: readonly number[];
  readonly telling: readonly number[];
  /** The ranks whose vectors stand for it: its own, or for a phrase those of its telling words. */
  readonly ranks: readonly number[];
  readonly fits: readonly SenseFit[];
}

export class FullFeatures {
  readonly #quick: QuickFeatures;
  readonly #similarity: Similarity;
  /** How likely the clue's first word and its head are to be each part of speech. */
  readonly #firstParts: readonly number[];
  readonly #headParts: readonly number[];
  readonly #ofClue: Features;

  constructor(quick: QuickFeatures, similarity: Similarity) {
    const { clue } = quick;
    this.#quick = quick;
    this.#similarity = similarity;
    this.#firstParts = this.#partsOf(clue.first);
    this.#headParts = this.#partsOf(clue.head);
    this.#ofClue = {
      constant: 1,
      fewKeywords: 1 / clue.keywords.length,
      fewWords: 1 / clue.words.length,
      names: clue.shares[clue.names],
      hasBlank: clue.blank !== undefined,
      headIsFirst: clue.first === clue.head,
      isPlural: (clue.endings & PLURAL) !== 0,
      hasOtherEnding: (clue.endings & ~PLURAL) !== 0,
      ...clue.signs,
    };
  }

  /** All the features of an entry: its quick ones, and then the others. */
  measure(word: string, quickValues: Float32Array): Float32Array {
    const answer = this.#read(word);
    const groups = [
      this.#ofClue,
      this.#byVector(answer),
      this.#bySenses(answer),
      this.#byLinks(answer),
      this.#byWholeClue(answer),
      this.#byForm(answer),
    ];
    const values = groups.flatMap((group) => Object.values(group));
    const features = new Float32Array(quickValues.length + values.length);
    features.set(quickValues);
    features.set(values.map(Number), quickValues.length);
    return features;
  }

  #read(word: string): Answer {
    const { headwords } = this.#quick.knowledge;
    const key = keyOf(word);
    const headword = headwords.find(key);
    const wordKeys = key === word ? [key] : keysOf(word);
    const words = wordKeys.map((each) => headwords.find(each));
    const telling = words.filter((_, at) => words.length === 1 || !SMALL_WORDS.has(wordKeys[at]));
    const ownRank = headwords.vectorRank(headword);
    const ranks = ownRank ? [ownRank] : telling.map((each) => headwords.vectorRank(each));
    return { key, headword, wordKeys, words, telling, ranks, fits: this.#similarity.fitSenses(headword) };
  }

  #byVector({ ranks, fits }: Answer): Features {
    const { knowledge, expected, vectors: clue } = this.#quick;
    const { vectors, synsets } = knowledge;
    const gloss = vectors.meanOf(fits.length > 0 ? synsets.glossWords(fits[0].id) : []);
    const hasVector = ranks.some(Boolean);
    const vector = hasVector ? vectors.meanOf(ranks) : gloss;
    const [recall, precision] = this.#similarity.compare(ranks, 0);
    return {
      hasVector,
      toClue: dot(vector, clue.mean),
      toDefinitions: dot(vector, clue.definitions),
      toExpected: dot(vector, expected) / 10,
      toNearestKeyword: Math.max(...clue.keywords.map((keyword) => dot(vector, keyword))),
      glossToDefinitions: dot(gloss, clue.definitions),
      glossToExpected: dot(gloss, expected) / 10,
      recall,
      precision,
    };
  }

  #bySenses({ words, telling, ranks, fits }: Answer): Features {
    const { synsets } = this.#quick.knowledge;
    const similarity = this.#similarity;
    const [best, second] = fits;
    const written = fits.find(({ id }) => synsets.traits[id] & Trait.Written);
    const topGlosses = fits.slice(0, 3).flatMap(({ id }) => synsets.glossWords(id));
    const wordMerits = words.length > 1 ? telling.map((word) => similarity.fitSenses(word)[0]?.merit ?? 0) : [];
    return {
      bestRecall: best?.recall ?? 0,
      bestPrecision: best?.precision ?? 0,
      bestMerit: best?.merit ?? 0,
      bestGloss: best ? similarity.glossSimilarity(best.id) : 0,
      secondMerit: second?.merit ?? 0,
      writtenRecall: written?.recall ?? 0,
      writtenPrecision: written?.precision ?? 0,
      writtenGloss: written ? similarity.glossSimilarity(written.id) : 0,
      jointRecall: similarity.compare([...ranks, ...topGlosses], 0)[0],
      senses: Math.log1p(fits.length) / 3,
      bestWordOfPhrase: Math.max(0, ...wordMerits),
    };
  }

  #byLinks({ headword, telling }: Answer): Features {
    const { knowledge, clue } = this.#quick;
    const { headwords, thesaurus, precedes, follows } = knowledge;
    const strongest = (relations: readonly Relation[], words: readonly number[], mask = ~0): number => {
      let best = 0;
      for (const keyword of clue.keywords.filter((each) => each.mask & mask)) {
        for (const relation of relations) {
          for (const word of words) best = Math.max(best, linkStrength(headwords, relation, keyword.headword, word));
        }
      }
      return best;
    };
    const lemmas = telling.map((word) => headwords.lemmaOf(word) || word);
    return {
      thesaurus: strongest([thesaurus], lemmas),
      pair: strongest([precedes, follows], [headword]),
      pairWithName: strongest([precedes, follows], [headword], clue.names),
    };
  }

  /** An answer should account for every word of a plain clue, and above all for its names. */
  #byWholeClue({ key, fits }: Answer): Features {
    const { clue, ties, completions } = this.#quick;
    const { shares, names, negated } = clue;
    const all = shares.length - 1;
    const completed = completions.recall(key)?.mask ?? 0;
    const tied = fits.map(({ id }) => ties.direct(id));
    const unmet = tied.reduce((mask, each) => mask & ~each, all & ~completed);
    return {
      isDefinedByClue: tied.includes(all),
      isOpposite: negated === all && fits.some(({ id }) => ties.opposite[id]),
      completesName: (completed & names) !== 0,
      completesLastWord: completed > all >> 1,
      unmet: shares[unmet],
      unmetNames: names ? shares[unmet & names] / shares[names] : 0,
    };
  }

  #byForm({ key, headword, wordKeys, words, telling, fits }: Answer): Features {
    const { knowledge, clue, ties } = this.#quick;
    const { headwords, synsets } = knowledge;
    const isPhrase = words.length > 1;
    const parts = this.#partsOf(isPhrase && headwords.senses.sizes[headword] === 0 ? words[0] : headword);
    const agreement = (shares: readonly number[]): number =>
      shares.reduce((sum, share, part) => sum + share * parts[part], 0);
    const bestPart = fits.length > 0 ? synsets.traits[fits[0].id] & Trait.Type : -1;
    const stem = key.length >= STEM_LETTERS ? key.slice(0, STEM_LETTERS) : undefined;
    return {
      partAsFirst: agreement(this.#firstParts),
      sensePartAsFirst: this.#firstParts[bestPart] ?? 0,
      partAsHead: agreement(this.#headParts),
      sensePartAsHead: this.#headParts[bestPart] ?? 0,
      firstWordHasEnding: isPhrase && (clue.endings & (1 << headwords.endingOf(words[0]))) !== 0,
      endsInS: key.endsWith("s"),
      hasKeyword: telling.some((word) => ties.stems[headwords.stemRank(word)]),
      startsAsKeyword: clue.keywords.some(({ text }) => keyOf(text).slice(0, STEM_LETTERS) === stem),
      isInClue: headword !== UNKNOWN && clue.words.includes(headword),
      startsSmall: isPhrase && SMALL_WORDS.has(wordKeys[0]),
      isRemark: isPhrase && REMARK.test(wordKeys[0]),
      length: Math.log(key.length || 1) / 2,
    };
  }

  /** The shares of a headword's use as each part of speech. The other word types count as nouns. */
  #partsOf(headword: number): number[] {
    const { headwords, synsets } = this.#quick.knowledge;
    const uses: number[] = new Array(PARTS_OF_SPEECH).fill(0);
    for (const sense of headwords.sensesOf(headword)) {
      const type = synsets.traits[highOf(sense)] & Trait.Type;
      uses[type < PARTS_OF_SPEECH ? type : 0] += 1.6 ** lowOf(sense);
    }
    const total = uses.reduce((sum, use) => sum + use, 0) || 1;
    return uses.map((use) => use / total);
  }
}
