// The phrases and hyphenated words of WordNet and the thesaurus, scored by their words and by how often they are used.

import { kindBySpelling } from "../../src/words/entry.ts";
import { Letters } from "../../src/words/letters.ts";
import type { Corpus } from "./corpus.ts";
import type { Entries, ScoredEntry } from "./entries.ts";
import type { LargeSources } from "./large-sources.ts";

const letters = new Letters();
const split = (text: string): string[] => text.split(/[ -]/);

/** A bonus of up to 22 for a phrase that is common in speech. */
function spokenBonus(phrase: string, speech: ReadonlyMap<string, number>): number {
  const words = split(phrase.toLowerCase());
  // The model knows three words at a time, so a longer phrase is as rare as the rarer of its ends.
  const probability = Math.min(
    ...[words.slice(0, 3), words.slice(-3)].map((part) => speech.get(part.join(" ")) ?? -Infinity),
  );
  return Math.max(0, Math.min(22, 7 * (probability + 8 - (words.length > 3 ? 0.5 : 0))));
}

export function scorePhrases(
  corpus: Corpus,
  words: ReadonlyMap<string, number>,
  speech: ReadonlyMap<string, number>,
): Map<string, number> {
  const phrases = [...corpus.senses.keys()].filter((entry) => /^\p{L}[\p{L}'.]*(?:[ -][\p{L}'.]+)+$/u.test(entry));
  const mentions = countMentions(corpus, phrases);
  const wordScore = (word: string): number => {
    const bare = word.replace(/'s?$/, "");
    return Math.max(words.get(bare) ?? 0, words.get(bare.toLowerCase()) ?? 0);
  };
  const best = new Map<string, [string, number]>();
  const offer = (phrase: string, score: number): void => {
    // `ice cream` and `ice-cream` are one entry.
    const key = split(phrase).join(" ");
    if (score > (best.get(key)?.[1] ?? -1)) best.set(key, [phrase, score]);
  };
  for (const phrase of phrases) {
    const parts = split(phrase);
    const weakest = Math.min(...parts.map(wordScore));
    const uses = 2 * corpus.tagged(phrase) + (mentions.get(parts.join(" ").toLowerCase()) ?? 0);
    const closedUp = corpus.ranks.has(letters.key(phrase)) && corpus.tier(letters.key(phrase)) > 80 ? 6 : 0;
    const meanings = corpus.senses.get(phrase)?.length ?? 1;
    if (weakest < 25 && uses === 0) continue;
    // The model of speech has no hyphens, so it credits `laid-off` with every use of `laid off`.
    const score = Math.min(
      phrase.includes("-") ? 48 : 62,
      4 + 0.3 * weakest + 3 * Math.log2(meanings + uses) + closedUp + spokenBonus(phrase, speech),
    );
    // Where `web site` is also `website`, the word comes first.
    const closed = parts.join("");
    offer(phrase, corpus.tier(closed) <= 60 ? Math.min(score, (words.get(closed) ?? 0) - 1) : score);
  }
  return new Map(best.values());
}

/** How often each phrase stands in WordNet's definitions and examples. */
function countMentions(corpus: Corpus, phrases: readonly string[]): Map<string, number> {
  const counts = new Map(phrases.map((phrase) => [split(phrase).join(" ").toLowerCase(), 0]));
  for (const { gloss, examples } of corpus.synsets) {
    const words = `${gloss} ${examples}`.toLowerCase().match(/[a-z']+|[^ -]/g) ?? [];
    for (let start = 0; start < words.length; start++) {
      for (let size = 2; size <= 4 && start + size <= words.length; size++) {
        const phrase = words.slice(start, start + size).join(" ");
        const count = counts.get(phrase);
        if (count !== undefined) counts.set(phrase, count + 1);
      }
    }
  }
  return counts;
}

/** The thesaurus is a century old in places, so a phrase that is not heard in speech scores little. */
export function thesaurusPhrases(entries: Entries, { thesaurus, speech }: LargeSources): ScoredEntry[] {
  const phrases = new Set([...thesaurus].flat(2).filter((phrase) => /[ -]/.test(phrase) && phrase.length <= 24));
  const scored = [...phrases].flatMap((word) => {
    const weakest = Math.min(...split(word).map((part) => entries.get(part)?.score ?? 0));
    const score = 0.16 * weakest + spokenBonus(word, speech);
    return weakest >= 40 ? [{ word, score, kind: kindBySpelling(word) }] : [];
  });
  return scored.sort((a, b) => b.score - a.score);
}
