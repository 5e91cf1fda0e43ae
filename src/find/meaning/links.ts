// Links between words: the thesaurus, and pairs such as "onion soup". A link is stored once, in the row of one of its
// ends, and names the other end by its rank. So a test looks in the rows of both.

import type { TableFile } from "../../base/tables.ts";
import { type Headwords, RANKS } from "./headwords.ts";
import { Rows } from "./rows.ts";

export const MAX_STRENGTH = 9;

/** For each headword, ranks in ascending order, each stored as its difference from the one before, with a strength. */
export class LinkTable {
  readonly gaps: Rows<Uint16Array>;
  readonly strengths: Uint8Array;

  constructor(file: TableFile, name: string) {
    this.gaps = new Rows(file, name);
    this.strengths = file.read(`${name}Strengths`);
  }
}

/** A relation between a word of a clue and an answer: the links in the clue word's row, and those in the answer's. */
export type Relation = readonly [fromClue: LinkTable, fromAnswer: LinkTable];

/** Measures how strongly an answer is linked to some weighted headwords, from 0 to the sum of their weights. */
export class LinkScorer {
  readonly #ranks: Uint16Array;
  readonly #fromAnswer: LinkTable;
  /** By rank: the weight of a clue word, and the score that the clue words' own rows give an answer. */
  readonly #weights = new Float32Array(RANKS);
  readonly #scores = new Float32Array(RANKS);
  /** Rows ascend, so a scan can stop after this rank. */
  #lastRank = 0;

  constructor({ ranks }: Headwords, [fromClue, fromAnswer]: Relation, words: Iterable<readonly [number, number]>) {
    this.#ranks = ranks;
    this.#fromAnswer = fromAnswer;
    for (const [headword, weight] of words) {
      this.#weights[ranks[headword]] += weight;
      this.#lastRank = Math.max(this.#lastRank, ranks[headword]);
      const { gaps, strengths } = fromClue;
      for (let at = gaps.start(headword), end = at + gaps.sizes[headword], rank = 0; at < end; at++) {
        rank += gaps.items[at];
        this.#scores[rank] += weight * strengths[at];
      }
    }
  }

  score(answer: number): number {
    const { gaps, strengths } = this.#fromAnswer;
    let score = this.#scores[this.#ranks[answer]];
    if (gaps.sizes[answer] > 0) {
      for (
        let at = gaps.start(answer), end = at + gaps.sizes[answer], rank = 0;
        at < end && rank < this.#lastRank;
        at++
      ) {
        rank += gaps.items[at];
        score += this.#weights[rank] * strengths[at];
      }
    }
    return score / MAX_STRENGTH;
  }
}

/** The strength of the link between one clue word and one answer, from 0 to 1. */
export function linkStrength(
  { ranks }: Headwords,
  [fromClue, fromAnswer]: Relation,
  word: number,
  answer: number,
): number {
  return (strengthIn(fromClue, word, ranks[answer]) || strengthIn(fromAnswer, answer, ranks[word])) / MAX_STRENGTH;
}

function strengthIn({ gaps, strengths }: LinkTable, headword: number, wanted: number): number {
  for (let at = gaps.start(headword), end = at + gaps.sizes[headword], rank = 0; at < end && rank < wanted; at++) {
    rank += gaps.items[at];
    if (rank === wanted) return strengths[at];
  }
  return 0;
}
