// Ranks words by a clue in two stages. A linear model scores every candidate by its quick features. Then a small
// network scores the leaders by all features, and shares out among them the probability that they had together.
import { groupBy, maxBy } from "../../base/groups.ts";
import { highest } from "../../base/highest.ts";
import { type Entry, KINDS } from "../../words/entry.ts";
import type { CandidateSet } from "../../words/index/candidate-set.ts";
import type { WordList } from "../../words/word-list.ts";
import { parseClue } from "./clue.ts";
import { COMPLETION_TYPES } from "./completions.ts";
import { explain } from "./explain.ts";
import { FullFeatures } from "./full-features.ts";
import { codesOfKey } from "./headwords.ts";
import { keyOf } from "./key.ts";
import type { Knowledge } from "./knowledge.ts";
import { Network, softmax, type Weights } from "./model.ts";
import { MIN_SHARE, OWN_DEFINITION_WEIGHT, OwnDefinitions } from "./own-definitions.ts";
import { Quick, QuickFeatures } from "./quick-features.ts";
import type { Explanation, Meaning, Ratings } from "./ratings.ts";
import { Similarity } from "./similarity.ts";
import { dot } from "./vectors.ts";

/** The leaders are the first few matches, and any of the next that the first stage gives some chance. */
export const LEADERS = { least: 16, most: 120, minChance: 3e-4 };
/**
 * The network has learnt that a newspaper's clue avoids the obvious. A user's own, such as "capital of France", does not,
 * so only this much of its correction applies. That costs little on newspapers.
 */
const NETWORK_SHARE = 0.8;
/** An entry is related if one of these features reaches its value here. */
const RELATED_FROM = [
  [Quick.Direct, 0.3],
  [Quick.Thesaurus, 0.5],
  [Quick.BlankBefore, 0.3],
  [Quick.BlankAfter, 0.3],
  ...COMPLETION_TYPES.map((_, type) => [Quick.Completes + type, 0.1]),
] as const;
/** What a word on the block list loses in log odds, so that it leads only where the clue plainly asks for it. */
const BLOCKED_PENALTY = { related: 3, unrelated: 8 };
/** Where a clue is about a group of people, only a definition that covers most of it counts, and the rest lose odds. */
const GROUP = { minShare: 0.65, penalty: 6 };
/** A leader with this chance is related if there is any reason to give for it. */
const LIKELY = 0.05;
/** The share that another spelling of the same letters keeps, such as `Polish` beside `polish`. */
const OTHER_SPELLING = 0.002;

export class ClueRanker implements Meaning {
  readonly #linear: Float32Array;
  readonly #network: Network;
  readonly #quick: QuickFeatures;
  readonly #similarity: Similarity;
  readonly #full: FullFeatures;
  readonly #own: OwnDefinitions;

  constructor(knowledge: Knowledge, weights: Weights, clue: string) {
    this.#linear = weights.linear;
    this.#network = new Network(weights.rankerIn, weights.rankerOut, 1);
    this.#quick = new QuickFeatures(knowledge, weights, parseClue(knowledge.headwords, clue));
    this.#similarity = new Similarity(this.#quick);
    this.#full = new FullFeatures(this.#quick, this.#similarity);
    this.#own = new OwnDefinitions(clue);
  }

  rate(sets: readonly CandidateSet[]): Ratings {
    const { ids, chances, related } = this.rateQuickly(sets);
    const leaders = highest(chances, LEADERS.most)
      .filter((at, place) => place < LEADERS.least || chances[at] >= LEADERS.minChance)
      .filter((at) => related[at] || !this.#quick.clue.isAboutGroup);
    const entries = leaders.map((at) => sets[0].list.entry(ids[at]));
    const scores = Float64Array.from(entries, (entry, place) => {
      const features = this.features(sets[0].list, ids[leaders[place]]);
      return (
        dot(this.#linear, features) +
        NETWORK_SHARE * this.#network.apply(features)[0] -
        this.#blockedPenalty(related[leaders[place]]) +
        OWN_DEFINITION_WEIGHT * this.#own.share(entry.definition)
      );
    });
    softmax(
      scores,
      leaders.reduce((sum, at) => sum + chances[at], 0),
    );
    for (const [key, places] of groupBy(entries.keys(), (place) => keyOf(entries[place].word))) {
      // The evidence is for the letters, so their whole chance goes to the spelling that suits it.
      const total = places.reduce((sum, place) => sum + scores[place], 0);
      const best = places.length > 1 ? this.#bestSpelling(key, places, entries) : places[0];
      for (const place of places) {
        chances[leaders[place]] = total * (place === best ? 1 - OTHER_SPELLING * (places.length - 1) : OTHER_SPELLING);
      }
      if (total >= LIKELY) related[leaders[best]] ||= Number(this.explain(entries[best]).reason !== undefined);
    }
    return { ids, chances, related };
  }

  explain(entry: Entry): Explanation {
    const own = this.#own.explain(entry);
    return own.reason ? own : explain(entry.word, this.#quick, this.#similarity);
  }

  /** The first stage alone. */
  rateQuickly(sets: readonly CandidateSet[]): Ratings {
    const size = sets.reduce((sum, set) => sum + set.size, 0);
    const ratings = { ids: new Int32Array(size), chances: new Float64Array(size), related: new Uint8Array(size) };
    let start = 0;
    for (const set of sets) start = this.#rateSet(set, ratings, start);
    softmax(ratings.chances);
    return ratings;
  }

  /** The quick features of one entry. The next call overwrites them. */
  quickFeatures(list: WordList, id: number): Float32Array {
    const codes = codesOfKey(keyOf(list.strings.at(id)));
    this.#quick.measure(codes, 0, codes.length, list.score(id), KINDS.indexOf(list.kind(id)));
    return this.#quick.values;
  }

  /** All the features of one entry. */
  features(list: WordList, id: number): Float32Array {
    return this.#full.measure(list.strings.at(id), this.quickFeatures(list, id));
  }

  /** For the answer that was measured last. */
  #blockedPenalty(related: number): number {
    if (!this.#quick.isBlocked) return 0;
    return related ? BLOCKED_PENALTY.related : BLOCKED_PENALTY.unrelated;
  }

  /** Of entries with the same letters, the one in the completed entry or in the best sense, or else the commonest. */
  #bestSpelling(key: string, places: readonly number[], entries: readonly Entry[]): number {
    const { headwords, synsets } = this.#quick.knowledge;
    const [fit] = this.#similarity.fitSenses(headwords.find(key));
    const completed = this.#quick.completions.recall(key)?.entry.split(/[ -]/);
    const words = completed ?? (fit && fit.recall >= MIN_SHARE ? synsets.at(fit.id).words : []);
    const merit = ({ word, score }: Entry): number => (words.includes(word) ? Infinity : score);
    return maxBy(places, (place) => merit(entries[place])) ?? places[0];
  }

  /** Writes the set's log odds into `ratings` from `start` on, and returns where they end. */
  #rateSet(set: CandidateSet, { ids, chances, related }: Ratings, start: number): number {
    const { list, length } = set;
    const { kinds, definitions } = list.details;
    const { values, clue } = this.#quick;
    const { isAboutGroup } = clue;
    const spellings = set.spellings();
    this.#quick.completions.search(set);
    ids.set(spellings.ids, start);
    for (let row = 0, at = start; row < spellings.ids.length; row++, at++) {
      const id = ids[at];
      this.#quick.measure(
        spellings.codes,
        row * length,
        length,
        list.score(id),
        kinds?.[id] ?? KINDS.indexOf(list.kind(id)),
      );
      const share = this.#own.share(definitions?.get(id));
      related[at] = Number(
        share >= MIN_SHARE || (isAboutGroup ? values[Quick.Direct] >= GROUP.minShare : hasEvidence(values)),
      );
      const ignoresClue = isAboutGroup && !related[at];
      if (ignoresClue) values.fill(0, 0, Quick.InClue);
      const penalty = this.#blockedPenalty(related[at]) + (ignoresClue ? GROUP.penalty : 0);
      chances[at] = dot(this.#linear, values) + OWN_DEFINITION_WEIGHT * share - penalty;
    }
    return start + spellings.ids.length;
  }
}

function hasEvidence(values: Float32Array): boolean {
  for (let at = 0; at < RELATED_FROM.length; at++) if (values[RELATED_FROM[at][0]] >= RELATED_FROM[at][1]) return true;
  return false;
}
