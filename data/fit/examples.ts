// Turns a solved clue into a choice among candidates, with the same features that a search measures.
import type { SolvedClue } from "../../bench/puzzles.ts";
import { highest } from "../../src/base/highest.ts";
import { type Random, sample, shuffled } from "../../src/base/random.ts";
import type { Lexicon } from "../../src/find/lexicon.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import type { Knowledge } from "../../src/find/meaning/knowledge.ts";
import type { Weights } from "../../src/find/meaning/model.ts";
import { ClueRanker, LEADERS } from "../../src/find/meaning/ranker.ts";
import type { CandidateSet } from "../../src/words/index/candidate-set.ts";

/** The features of some candidates. The first `answers` of them have the answer's letters. */
export interface Choice {
  readonly candidates: readonly Float32Array[];
  readonly answers: number;
  /** For each candidate, how many it stands for where they are a sample. */
  readonly weights: readonly number[];
}

interface Shown {
  readonly id: number;
  readonly weight: number;
}

const LINEAR_SET_SIZE = 150;
/** The network sees this many of the leaders, and an ever thinner sample of the rest. */
const ALWAYS_SHOWN = 10;
/** The network must tell the answer from strong rivals, so it sees the leaders of sets of up to these sizes. */
const SET_SIZES = [60, 300, 300, 1500, 8000];
const MIXED_SHARE = 0.3;

export class Examples {
  readonly #byLength = new Map<number, CandidateSet>();
  #previous = "";

  constructor(
    readonly lexicon: Lexicon,
    readonly knowledge: Knowledge,
    readonly weights: Weights,
    readonly random: Random,
  ) {}

  forLinear({ clue, answer }: SolvedClue): Choice[] {
    const ranker = new ClueRanker(this.knowledge, this.weights, clue);
    const { ids } = ranker.rateQuickly(this.#slots(answer, LINEAR_SET_SIZE));
    return this.#choice(
      Array.from(ids, (id) => ({ id, weight: 1 })),
      answer,
      (id) => ranker.quickFeatures(this.lexicon.list, id).slice(),
    );
  }

  forNetwork({ clue, answer }: SolvedClue): Choice[] {
    const ranker = new ClueRanker(this.knowledge, this.weights, clue);
    const { ids, chances } = ranker.rateQuickly(this.#slots(answer, sample(SET_SIZES, 1, this.random)[0]));
    // The answer is always in the sample. Without the weights, the network would learn that a low place is a good sign.
    const shown = highest(chances, LEADERS.most)
      .map((at, place) => ({ id: ids[at], weight: Math.max(1, place / ALWAYS_SHOWN) }))
      .filter(({ id, weight }) => this.random() * weight < 1 || this.#spells(id, answer));
    return this.#choice(shown, answer, (id) => ranker.features(this.lexicon.list, id));
  }

  /** The answer's slot and, for some clues, a slot of another length, since a query need not give the length. */
  #slots(answer: string, size: number): CandidateSet[] {
    const other = this.#previous;
    this.#previous = answer;
    const isMixed = other && other.length !== answer.length && this.random() < MIXED_SHARE;
    return (isMixed ? [answer, other] : [answer]).map((each) => this.#slot(each, size));
  }

  /** The candidates once random letters of the answer are known, enough to leave at most `size`. */
  #slot(answer: string, size: number): CandidateSet {
    let set = this.#byLength.get(answer.length) ?? this.lexicon.candidates(answer.length, { offensive: true });
    this.#byLength.set(answer.length, set);
    for (const at of shuffled([...answer].keys(), this.random)) {
      if (set.size > size) set = set.withLetters([answer[at]], at);
    }
    return set;
  }

  #spells(id: number, answer: string): boolean {
    return keyOf(this.lexicon.list.strings.at(id)) === answer;
  }

  #choice(shown: readonly Shown[], answer: string, measure: (id: number) => Float32Array): Choice[] {
    const right = shown.filter(({ id }) => this.#spells(id, answer));
    if (right.length === 0 || right.length === shown.length) return [];
    const all = [...new Set([...right, ...shown])];
    const weights = all.map(({ weight }) => weight);
    return [{ candidates: all.map(({ id }) => measure(id)), answers: right.length, weights }];
  }
}
