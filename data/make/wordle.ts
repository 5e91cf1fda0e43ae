import type { Corpus } from "./corpus.ts";
import { readList } from "./sources.ts";

export interface WordleLists {
  readonly answers: string[];
  readonly plausible: string[];
  readonly guesses: string[];
}

const added = readList("answers-added");
const unfamiliar = readList("unfamiliar");
const unsuitable = readList("unsuitable");

/** Whether a word is no more than another with `-s` or `-ed`: `cats` and `baked`, but not `lens` or `greed`. */
export function isPlainInflection(corpus: Corpus, word: string): boolean {
  if (!/(?:[^s]s|ed)$/.test(word)) return false;
  const bases = corpus.bases(word);
  return bases.length > 0 ? bases.some(({ lemma }) => corpus.tier(lemma) <= 60) : !corpus.senses.has(word);
}

/** Whether an ordinary adult knows a word and a teacher would set it. */
export function isEveryday(corpus: Corpus, word: string): boolean {
  if (added.has(word)) return true;
  if (unfamiliar.has(word) || unsuitable.has(word) || isPlainInflection(corpus, word)) return false;
  const listing = corpus.scowl.get(word);
  if (!listing?.american || listing.abbreviation) return false;
  return listing.tier <= 20 || (listing.tier <= 35 && corpus.rank(word) <= 60_000);
}

/** Whether a game with a wider taste than ours might choose a word. */
function isPlausible(corpus: Corpus, word: string): boolean {
  const listing = corpus.scowl.get(word);
  if (!listing || listing.abbreviation) return false;
  if (isPlainInflection(corpus, word)) return listing.tier <= 35 && /[iu]ed$/.test(word);
  return listing.tier <= 50 || (listing.tier <= 70 && corpus.rank(word) <= 60_000 && corpus.senses.has(word));
}

export function makeWordleLists(
  corpus: Corpus,
  words: readonly string[],
  blocked: ReadonlySet<string>,
  length: number,
): WordleLists {
  const guesses = words.filter((word) => word.length === length);
  const allowed = guesses.filter((word) => !blocked.has(word));
  return {
    answers: allowed.filter((word) => isEveryday(corpus, word)),
    plausible: allowed.filter((word) => !isEveryday(corpus, word) && isPlausible(corpus, word)),
    guesses,
  };
}

/** Every lower-case word of any source, without its accents. Abbreviations are no guesses. */
export function acceptedWords(corpus: Corpus, lexicon: Iterable<string>): string[] {
  const words = [...corpus.scowl.keys(), ...lexicon, ...added]
    .filter((word) => !corpus.scowl.get(word)?.abbreviation || added.has(word))
    .map((word) => word.normalize("NFD").replace(/\p{M}/gu, ""));
  return [...new Set(words.filter((word) => /^[a-z]+$/.test(word)))].sort();
}
