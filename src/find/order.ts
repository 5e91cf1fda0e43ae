// The orders in which results come.
import { groupBy } from "../base/groups.ts";
import type { Entry, Kind } from "../words/entry.ts";
import type { Letters } from "../words/letters.ts";
import type { Match } from "./matches.ts";
import type { SortOrder } from "./options.ts";

/** What each kind of entry loses in an anagram, where plain words read best. */
const ANAGRAM_PENALTIES: Readonly<Record<Kind, number>> = {
  word: 0,
  phrase: 0,
  name: 22,
  abbreviation: 36,
  foreign: 36,
};

/** Sorts ids by descending score. Many entries share a score, so counting or grouping them is faster than comparing. */
export function bestFirst(ids: Int32Array, scores: ArrayLike<number> | undefined): Int32Array {
  if (!scores) return ids;
  if (scores instanceof Uint8Array) return countingSort(ids, scores);
  const groups = groupBy(ids, (id) => scores[id]);
  const ranked = new Int32Array(ids.length);
  let end = 0;
  for (const score of Float64Array.from(groups.keys()).sort().reverse()) {
    for (const id of groups.get(score) ?? []) ranked[end++] = id;
  }
  return ranked;
}

function countingSort(ids: Int32Array, scores: Uint8Array): Int32Array {
  // By score, the number of ids that score at least as much, which is where its own ids end.
  const ends = new Int32Array(256);
  for (let at = 0; at < ids.length; at++) ends[scores[ids[at]]]++;
  for (let score = ends.length - 2; score >= 0; score--) ends[score] += ends[score + 1];
  const ranked = new Int32Array(ids.length);
  for (let at = ids.length - 1; at >= 0; at--) ranked[--ends[scores[ids[at]]]] = ids[at];
  return ranked;
}

/** Applies the orders that depend on an entry's text. Matches that tie stay as they were. */
export function sortMatches(matches: Match[], sort: SortOrder, letters: Letters): Match[] {
  if (sort === "length") {
    const groups = groupBy(matches, ({ word }) => letters.of(word).length);
    return [...groups].sort(([a], [b]) => b - a).flatMap(([, group]) => group);
  }
  if (sort !== "alpha") return matches;
  const { compare } = new Intl.Collator(letters.lang, { ignorePunctuation: true });
  return matches.toSorted((a, b) => compare(a.word, b.word));
}

/** Moves back the matches that are whole words of the text, alone or side by side, since those are not hidden. */
export function ownWordsLast(matches: readonly Match[], text: string, letters: Letters): Match[] {
  const words = text.split(/[\s\-–—/]+/).map((word) => letters.key(word));
  const isOwn = (key: string): boolean =>
    words.some((_, first) => {
      let run = "";
      for (let at = first; at < words.length && run !== key && key.startsWith(run); at++) run += words[at];
      return run === key;
    });
  const groups = groupBy(matches, ({ word }) => isOwn(letters.key(word)));
  return [...(groups.get(false) ?? []), ...(groups.get(true) ?? [])];
}

export function anagramScore({ score, kind = "word" }: Entry): number {
  return score - ANAGRAM_PENALTIES[kind];
}
