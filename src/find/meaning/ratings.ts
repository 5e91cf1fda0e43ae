import type { Entry } from "../../words/entry.ts";
import type { CandidateSet } from "../../words/index/candidate-set.ts";

/** Why an entry suits a clue. */
export interface Explanation {
  /** Such as `a kind of "fruit"`. Only a related entry has one. */
  readonly reason?: string;
  /** The definition that fits the clue best. */
  readonly sense?: string;
}

/** A verdict on each candidate, in the order of the sets and of their lists. */
export interface Ratings {
  readonly ids: Int32Array;
  /** The probability that each is the answer, given that one of them is. */
  readonly chances: Float64Array;
  /** 1 where the clue gave evidence for the entry. */
  readonly related: Uint8Array;
}

/** A clue, ready to rank words. Pass it to `Lexicon.find` as `means`. */
export interface Meaning {
  /** Rates the candidates, which come from one lexicon. */
  rate(sets: readonly CandidateSet[]): Ratings;
  explain(entry: Entry): Explanation;
}
