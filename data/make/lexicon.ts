// The finder's entries, each scored from 0 to 100 by how likely a solver is to know it.
import { Letters } from "../../src/words/letters.ts";
import type { Corpus } from "./corpus.ts";
import { scorePhrases } from "./phrases.ts";
import { isPossessive, readList } from "./sources.ts";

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
/** The most that these may score, so that they never lead an anagram. */
const CAPS = { letter: 5, shortRarity: 18, abbreviation: 28, shortOddity: 36 };
/** The score of the model-written entries, which are all well known. */
const FAMILIAR = 45;

const letters = new Letters();
const isLower = (word: string): boolean => word === word.toLowerCase();

export function makeLexicon(corpus: Corpus): Map<string, number> {
  const words = gatherWords(corpus);
  const owners = rankOwners(corpus, words);
  const scores = new Map(words.map((word) => [word, scoreWord(corpus, word, owners.has(word))]));
  for (const word of words) scores.set(word, nearLemma(corpus, word, scores));
  for (const [phrase, score] of scorePhrases(corpus, scores)) scores.set(phrase, score);
  for (const entry of readList("familiar")) scores.set(entry, Math.max(FAMILIAR, scores.get(entry) ?? 0));
  return new Map([...scores].map(([entry, score]) => [entry, Math.round(Math.min(score, cap(corpus, entry)))]));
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

/** The mean of the tier's worth and the rank's, which falls by 25 for each tenfold. */
function scoreWord(corpus: Corpus, word: string, ownsRank: boolean): number {
  const prior = PRIORS[corpus.tier(word)] ?? UNLISTED;
  const rank = Math.min(corpus.rank(word.replaceAll("'", "")), corpus.rank(word), 600_000);
  const usage = Math.min(108, 110 - 25 * Math.log10(rank / 100));
  const defined = corpus.senses.has(word) && prior < 50 ? 3 : 0;
  return (prior + (ownsRank ? usage : Math.min(usage, prior))) / 2 + defined;
}

/** Raises an inflection towards its lemma's score, unless SCOWL puts it in a rarer tier than the lemma. */
function nearLemma(corpus: Corpus, word: string, scores: ReadonlyMap<string, number>): number {
  const own = scores.get(word) ?? 0;
  const usual = corpus.bases(word).filter(({ lemma }) => corpus.tier(word) <= Math.max(35, corpus.tier(lemma)));
  return Math.max(own, ...usual.map(({ lemma }) => (own + (scores.get(lemma) ?? 0) - 4) / 2));
}

function cap(corpus: Corpus, entry: string): number {
  const { length } = letters.key(entry);
  if (entry === "a" || entry === "I") return 100;
  if (length === 1) return CAPS.letter;
  if (length === 2 && corpus.tier(entry) > 35) return CAPS.shortRarity;
  const abbreviation =
    corpus.scowl.get(entry)?.abbreviation || /^[\p{Lu}.]+s?$|^[^aeiouy]+$/u.test(entry.normalize("NFD"));
  if (abbreviation) return length === 2 ? CAPS.shortRarity : CAPS.abbreviation;
  // SCOWL has `hes`, `dos` and `mes` among its commonest words.
  if (/^[a-z]{2}s$/.test(entry) && !corpus.senses.has(entry) && corpus.rank(entry) > 200) return CAPS.shortOddity;
  return length <= 3 && /^\p{Lu}\p{L}+$/u.test(entry) ? CAPS.shortOddity : 100;
}
