// The single words of the dictionaries, scored by SCOWL's tiers and by their use in Wikipedia and in speech.
import { Letters } from "../../src/words/letters.ts";
import type { Corpus } from "./corpus.ts";
import { isPossessive } from "./sources.ts";

/** The score that each of SCOWL's tiers contributes. */
const PRIORS: Readonly<Record<number, number>> = {
  10: 92,
  20: 78,
  35: 62,
  40: 56,
  50: 46,
  55: 42,
  60: 38,
  70: 26,
  80: 14,
};
const UNLISTED = 12;
/** The share of speech in the use of a word. */
const SPEECH_SHARE = 0.5;

const letters = new Letters();
const isLower = (word: string): boolean => word === word.toLowerCase();

/** Scores from 0 to 100. `spokenRanks` may be left out, to score by writing alone. */
export function scoreWords(corpus: Corpus, spokenRanks?: ReadonlyMap<string, number>): Map<string, number> {
  const words = gatherWords(corpus);
  const owners = rankOwners(corpus, words);
  const useOf = (word: string): number => {
    const written = useAtRank(Math.min(corpus.rank(word.replaceAll("'", "")), corpus.rank(word)));
    if (!spokenRanks || word.includes("'")) return written;
    // The spoken ranks end early, so a word beyond them is taken to be at least as rare as their last.
    const spoken = spokenRanks.get(word.toLowerCase());
    const heard = spoken ? useAtRank(spoken) : Math.min(written, useAtRank(2 * spokenRanks.size));
    return written + SPEECH_SHARE * (heard - written);
  };
  const scores = new Map(words.map((word) => [word, scoreWord(corpus, word, useOf(word), owners.has(word))]));
  for (const word of words) scores.set(word, nearLemma(corpus, word, scores));
  return scores;
}

/** Falls by 25 for each tenfold of the rank. */
export function useAtRank(rank: number): number {
  return Math.min(108, 110 - 25 * Math.log10(Math.min(rank, 600_000) / 100));
}

function gatherWords(corpus: Corpus): string[] {
  const words = new Set<string>();
  for (const [word, { tier }] of corpus.scowl)
    if (tier <= 70 || (tier === 80 && isWorthKeeping(corpus, word))) words.add(word);
  // The other sources add a word only if no entry has the same letters yet.
  const keys = new Set([...words].map((word) => letters.key(word)));
  const add = (word: string): void => {
    if (keys.has(letters.key(word))) return;
    keys.add(letters.key(word));
    words.add(word);
  };
  for (const word of corpus.senses.keys()) if (/^\p{L}[\p{L}'.]*$/u.test(word) && !isPossessive(word)) add(word);
  for (const word of corpus.cspell) add(word);
  for (const word of corpus.scowl.keys()) if (corpus.rank(word) <= 100_000 && word.length > 2) add(word);
  return [...words];
}

/** Tier 80 has names of every kind. Its long names stay only if Wikipedia uses them or WordNet defines them. */
function isWorthKeeping(corpus: Corpus, word: string): boolean {
  return isLower(word) || word.length <= 5 || corpus.ranks.has(word.toLowerCase()) || corpus.senses.has(word);
}

/** Ranks ignore case, so each goes to the spelling in the best tier: to `Paris` and `bill`, not `paris` and `Bill`. */
function rankOwners(corpus: Corpus, words: readonly string[]): Set<string> {
  const cost = (word: string): number => corpus.tier(word) + (isLower(word) ? 0 : 1);
  const owners = new Map<string, string>();
  for (const word of words) {
    const owner = owners.get(word.toLowerCase());
    if (!owner || cost(word) < cost(owner)) owners.set(word.toLowerCase(), word);
  }
  return new Set(owners.values());
}

/** The mean of the tier's score and the word's use. */
function scoreWord(corpus: Corpus, word: string, usage: number, ownsRank: boolean): number {
  const prior = PRIORS[corpus.tier(word)] ?? UNLISTED;
  const defined = corpus.senses.has(word) && prior < 50 ? 3 : 0;
  return (prior + (ownsRank ? usage : Math.min(usage, prior))) / 2 + defined;
}

/** Raises an inflection towards its lemma's score, unless SCOWL puts it in a rarer tier than the lemma. */
function nearLemma(corpus: Corpus, word: string, scores: ReadonlyMap<string, number>): number {
  const own = scores.get(word) ?? 0;
  const usual = corpus.bases(word).filter(({ lemma }) => corpus.tier(word) <= Math.max(35, corpus.tier(lemma)));
  return Math.max(own, ...usual.map(({ lemma }) => (own + (scores.get(lemma) ?? 0) - 4) / 2));
}
