// The evidence for an answer that can be read from the tables alone, with no string made. It is gathered for every
// match, so it allocates nothing.
import { KINDS } from "../../words/entry.ts";
import type { Codes } from "../../words/index/length-index.ts";
import type { Keyword, ParsedClue } from "./clue.ts";
import { ClueVectors, predictAnswer } from "./clue-vectors.ts";
import { COMPLETION_TYPES, Completions } from "./completions.ts";
import { highOf, lowOf, RANKS, UNKNOWN } from "./headwords.ts";
import { ENDINGS } from "./inflection.ts";
import type { Knowledge } from "./knowledge.ts";
import { LinkScorer, type Relation } from "./links.ts";
import { Network, nextTrigram, type Weights } from "./model.ts";
import { Trait } from "./synsets.ts";
import { Ties } from "./ties.ts";
import { DIMENSIONS } from "./vectors.ts";

/** The place of each feature. Most are shares of the clue, from 0 to 1. */
export const Quick = {
  // What one sense of the answer covers, at best: by any tie, by any but a sibling's, and by each kind of tie.
  Covered: 0,
  Direct: 1,
  Synonym: 2,
  MainSynonym: 3,
  Narrower: 4,
  Near: 5,
  Opposite: 6,
  Gloss: 7,
  WrittenGloss: 8,
  /** What all its senses cover between them. */
  AllSenses: 9,
  /** The answer stands in a keyword's gloss. */
  InGloss: 10,
  Thesaurus: 11,
  Precedes: 12,
  Follows: 13,
  BlankBefore: 14,
  BlankAfter: 15,
  /** It makes a longer entry with words of the clue. One place for each type of completion. */
  Completes: 16,
  /** How close its vector is to the one that the clue predicts. */
  Expected: 19,
  InClue: 20,
  // Its ending: the same as the clue's, missing, or one that the clue does not have.
  SameEnding: 21,
  LacksEnding: 22,
  /** One place for each ending. */
  ExtraEnding: 23,
  SignalledAbbreviation: 28,
  // How likely it is, whatever the clue.
  Score: 29,
  Trigrams: 30,
  Rank: 31,
  Written: 32,
  Defined: 33,
  /** One place for each kind. */
  Kind: 34,
} as const;
export const QUICK_FEATURES = Quick.Kind + KINDS.length;

const ABBREVIATION = KINDS.indexOf("abbreviation");
const ENDING_CODES = ENDINGS.map((ending) => [...ending].map((letter) => letter.charCodeAt(0)));

export class QuickFeatures {
  /** The features of the latest answer. */
  readonly values = new Float32Array(QUICK_FEATURES);
  /** Whether the latest answer is on the block list. */
  isBlocked = false;
  readonly ties: Ties;
  readonly vectors: ClueVectors;
  readonly completions: Completions;
  /** The vector that the answer is expected to have. */
  readonly expected: Float32Array;
  readonly #trigrams: Float32Array;
  readonly #thesaurus: LinkScorer;
  readonly #precedes: LinkScorer;
  readonly #follows: LinkScorer;
  readonly #blank: readonly LinkScorer[];
  #allSenses = 0;

  constructor(
    readonly knowledge: Knowledge,
    weights: Weights,
    readonly clue: ParsedClue,
  ) {
    const { headwords, thesaurus, precedes, follows } = knowledge;
    const { keywords, phrases, shares, blank } = clue;
    this.ties = new Ties(knowledge, clue);
    this.completions = new Completions(clue);
    const predictor = new Network(weights.predictorIn, weights.predictorOut, DIMENSIONS);
    this.vectors = new ClueVectors(knowledge, clue);
    this.expected = predictAnswer(this.vectors.input, predictor.apply(this.vectors.input));
    this.#trigrams = weights.trigrams;
    const scorer = (
      relation: Relation,
      words: readonly Keyword[],
      weight = ({ mask }: Keyword): number => shares[mask],
    ): LinkScorer =>
      new LinkScorer(
        headwords,
        relation,
        words.map((word) => [word.headword, weight(word)]),
      );
    const all = [...keywords, ...phrases].filter(({ mask }) => mask & ~clue.negated & ~clue.vague);
    const lemmas = all.map((word) => ({ ...word, headword: headwords.lemmaOf(word.headword) }));
    this.#thesaurus = scorer(thesaurus, [...all, ...lemmas]);
    this.#precedes = scorer(precedes, keywords);
    this.#follows = scorer(follows, keywords);
    const nearness = ({ mask }: Keyword): number => (mask ? 1 : 0.4);
    this.#blank = blank ? [scorer(follows, blank.before, nearness), scorer(precedes, blank.after, nearness)] : [];
  }

  /** Fills `values` for the answer whose letters start at `codes[start]`. */
  measure(codes: Codes, start: number, length: number, score: number, kind: number): void {
    const { values, ties, clue } = this;
    const { headwords, vectors } = this.knowledge;
    const headword = headwords.findCodes(codes, start, length);
    const base = headwords.mainBase(headword);
    this.isBlocked = headwords.blocked[headword] === 1;
    values.fill(0);
    values[Quick.Score] = Math.max(0, Math.min(1, score / 100));
    values[Quick.Kind + kind] = 1;
    values[Quick.Trigrams] = this.#rateLetters(codes, start, length);
    if (kind === ABBREVIATION)
      values[Quick.SignalledAbbreviation] = Math.max(
        clue.signs.abbreviation,
        clue.signs.prefix,
        clue.signs.suffix,
        0.6 * clue.signs.shortened,
      );
    if (base && clue.endings & (1 << lowOf(base))) values[Quick.SameEnding] = 1;
    else if (this.#hasSuggestedEnding(codes, start + length)) values[Quick.SameEnding] = 0.7;
    else if (clue.endings) values[Quick.LacksEnding] = 1;
    else if (base) values[Quick.ExtraEnding + lowOf(base) - 1] = 1;
    const completion = this.completions.find(codes, start, length);
    if (completion) values[Quick.Completes + COMPLETION_TYPES.indexOf(completion.type)] = completion.strength;
    if (headword === UNKNOWN) return;

    const lemma = highOf(base);
    const rank = headwords.ranks[headword];
    const stem = headwords.ranks[lemma] || rank;
    this.#allSenses = 0;
    this.#measureSenses(headword, 0);
    this.#measureSenses(lemma, lowOf(base));
    values[Quick.AllSenses] = clue.shares[this.#allSenses];
    values[Quick.InGloss] = clue.shares[ties.inGloss[stem]];
    values[Quick.InClue] = Math.sign(ties.stems[stem] | ties.stems[rank]);
    values[Quick.Thesaurus] = Math.sqrt(Math.max(this.#thesaurus.score(headword), this.#thesaurus.score(lemma)));
    values[Quick.Precedes] = Math.sqrt(this.#precedes.score(headword));
    values[Quick.Follows] = Math.sqrt(this.#follows.score(headword));
    for (let side = 0; side < this.#blank.length; side++)
      values[Quick.BlankBefore + side] = this.#blank[side].score(headword);
    if (stem) values[Quick.Expected] = vectors.dot(rank || stem, this.expected) / 10;
    if (rank) values[Quick.Rank] = Math.log((2 * RANKS) / rank) / 10;
  }

  #measureSenses(headword: number, ending: number): void {
    const { senses } = this.knowledge.headwords;
    if (senses.sizes[headword] === 0) return;
    const { values, ties } = this;
    const { shares, vague } = this.clue;
    values[Quick.Defined] = 1;
    for (let at = senses.start(headword), end = at + senses.sizes[headword]; at < end; at++) {
      const id = highOf(senses.items[at]);
      const isWritten = (this.knowledge.synsets.traits[id] & Trait.Written) !== 0;
      if (isWritten) values[Quick.Written] = 1;
      const gloss = ties.mentioned(id);
      if (gloss === 0 && ties.isTied[id] === 0) continue;
      if (!this.knowledge.synsets.allowsEnding(id, ending)) continue;
      const direct = ties.direct(id, gloss);
      if ((direct | (ties.sibling[id] & ~vague)) === 0) continue;
      const likelihood = 0.55 + 0.05 * lowOf(senses.items[at]);
      this.#allSenses |= direct;
      this.#raise(Quick.Covered, likelihood * shares[direct | ties.sibling[id]]);
      this.#raise(Quick.Direct, likelihood * shares[direct]);
      this.#raise(Quick.Synonym, likelihood * shares[ties.same[id]]);
      this.#raise(Quick.MainSynonym, likelihood * shares[ties.sameMain[id]]);
      this.#raise(Quick.Narrower, likelihood * shares[ties.narrower[id]]);
      this.#raise(Quick.Near, likelihood * shares[ties.near[id]]);
      this.#raise(Quick.Opposite, likelihood * shares[ties.opposite[id]]);
      this.#raise(isWritten ? Quick.WrittenGloss : Quick.Gloss, likelihood * shares[gloss]);
    }
  }

  #raise(feature: number, value: number): void {
    if (value > this.values[feature]) this.values[feature] = value;
  }

  /** Whether the letters before `end` look like an ending that the clue suggests, as those of `elated` do. */
  #hasSuggestedEnding(codes: Codes, end: number): boolean {
    const { endings } = this.clue;
    for (let ending = 0; endings >> (ending + 1); ending++) {
      const letters = ENDING_CODES[ending];
      let at = 0;
      while (at < letters.length && codes[end - letters.length + at] === letters[at]) at++;
      if (at === letters.length && endings & (2 << ending)) return true;
    }
    return false;
  }

  #rateLetters(codes: Codes, start: number, length: number): number {
    let sum = 0;
    for (let at = 0, trigram = 0; at <= length; at++) {
      trigram = nextTrigram(trigram, at < length ? codes[start + at] : 0);
      sum += this.#trigrams[trigram];
    }
    return sum / 4;
  }
}
