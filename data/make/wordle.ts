import type { Corpus } from "./corpus.ts";
import { readList } from "./sources.ts";

export interface WordleLists {
  readonly answers: string[];
  readonly plausible: string[];
  readonly probes: string[];
  readonly guesses: string[];
}

/** Below this score, players do not know a word and other games begin to refuse it. */
const MIN_PROBE_SCORE = 30;

const ROMAN_NUMERAL = /^c*(?:x[cl]|l?x*)(?:i[xv]|v?i*)$/;

const added = readList("answers-added");
const unfamiliar = readList("unfamiliar");
const alsoPlausible = readList("plausible-added");
const implausible = readList("implausible");
const alsoAccepted = readList("guesses-added");
const notWords = readList("not-words");
const unsuitable = readList("unsuitable");

/** Whether a word is no more than another with `-s` or `-ed`: `cats` and `baked`, but not `lens` or `greed`. */
function isPluralOrPast(corpus: Corpus, word: string): boolean {
  if (!/(?:[^s]s|ed)$/.test(word)) return false;
  const bases = corpus.bases(word);
  return bases.length > 0 ? bases.some(({ lemma }) => corpus.tier(lemma) <= 60) : !corpus.senses.has(word);
}

/** Whether a word is a form such as `geese`, `colder` or `baking`, that is seldom used as a word in its own right. `wrote` may stay. */
function isOtherForm(corpus: Corpus, word: string): boolean {
  return corpus.bases(word).some(({ lemma, ending }) => {
    if (ending === "ed" || corpus.tier(lemma) > 35) return false;
    if (ending === "er") return !corpus.is(word, "noun", "verb");
    return ending === "est" ? !corpus.is(word, "noun") : corpus.tagged(word) < 4;
  });
}

/** Whether an ordinary adult knows a word and a teacher would set it. */
export function isEveryday(corpus: Corpus, word: string): boolean {
  if (added.has(word)) return true;
  if (unfamiliar.has(word) || unsuitable.has(word)) return false;
  const listing = corpus.scowl.get(word);
  if (!listing?.american || listing.abbreviation || isPluralOrPast(corpus, word) || isOtherForm(corpus, word))
    return false;
  const rank = corpus.rank(word);
  if (listing.tier <= 20 || (listing.tier <= 35 && rank <= 60_000)) return true;
  // Longer words are rarer at the same familiarity.
  return (
    word.length > 5 &&
    listing.tier <= 40 &&
    rank < 110_000 &&
    corpus.senses.has(word) &&
    corpus.bases(word).length === 0
  );
}

/** Whether another game, with a larger list of answers, might choose a word. */
function isPlausible(corpus: Corpus, word: string): boolean {
  const listing = corpus.scowl.get(word);
  if (alsoPlausible.has(word)) return true;
  if (isAbbreviation(corpus, word) || implausible.has(word)) return false;
  const [tier, rank] = [corpus.tier(word), corpus.rank(word)];
  // `tried` and `glued` do not look like a stem with an ending.
  if (isPluralOrPast(corpus, word)) return tier <= 35 && /[iu]ed$/.test(word);
  if (listing?.american === false) return tier <= 20 || (tier <= 50 && rank <= 60_000);
  if (tier <= 50 || (tier <= 60 && corpus.ranks.has(word))) return true;
  if (rank <= 60_000 && (tier <= 70 || (!listing && corpus.senses.has(word)))) return true;
  return tier <= 70 && (corpus.ranks.has(word) || corpus.senses.has(word)) && isDerived(corpus, word);
}

/** Whether a word is a common one with an everyday affix, as `beamy`, `ricer` and `unbox` are. */
function isDerived(corpus: Corpus, word: string): boolean {
  const stems = [/^(?:un|re|up)(.+)/, /(.+)ly$/, /(.+)(?:y|er)$/, /(.+(.))\2(?:y|er)$/].flatMap((affix) => {
    const stem = affix.exec(word)?.[1];
    return stem && stem.length > 2 ? [stem, `${stem}e`] : [];
  });
  return stems.some((stem) => corpus.tier(stem) <= 35 && corpus.senses.has(stem));
}

/** SCOWL files clipped words such as `rehab` with `dept` and `mgmt`. */
function isAbbreviation(corpus: Corpus, word: string): boolean {
  return Boolean(corpus.scowl.get(word)?.abbreviation) && !added.has(word) && !corpus.senses.has(word);
}

export function makeWordleLists(
  corpus: Corpus,
  scores: ReadonlyMap<string, number>,
  words: readonly string[],
  blocked: ReadonlySet<string>,
  length: number,
): WordleLists {
  const guesses = words.filter((word) => word.length === length);
  const allowed = guesses.filter((word) => !blocked.has(word));
  const rest = allowed.filter((word) => !isEveryday(corpus, word));
  // SCOWL's tier 80 has too many names in lower case to be trusted alone.
  const isKnown = (word: string): boolean =>
    Math.round(scores.get(word) ?? 0) >= MIN_PROBE_SCORE &&
    (corpus.tier(word) < 80 || corpus.senses.has(word)) &&
    !corpus.scowl.get(word)?.abbreviation &&
    /[aeiouy]/.test(word) &&
    !unsuitable.has(word);
  return {
    answers: allowed.filter((word) => isEveryday(corpus, word)),
    plausible: rest.filter((word) => isPlausible(corpus, word)),
    probes: rest.filter((word) => !isPlausible(corpus, word) && isKnown(word)),
    guesses,
  };
}

/**
 * SCOWL's last tier and the other sources list names, foreign words and fragments in lower case. A word that only
 * they have is taken for one of those if it is also a name, or if Wikipedia uses it although WordNet lacks it.
 */
export function isDoubtful(corpus: Corpus, word: string): boolean {
  if (corpus.tier(word) <= 80) return false;
  const isName = corpus.scowl.has(word[0].toUpperCase() + word.slice(1));
  return isName || ROMAN_NUMERAL.test(word) || (corpus.ranks.has(word) && !corpus.senses.has(word));
}

/** Every lower-case word of any source, without its accents. Abbreviations, names and fragments are left out. */
export function acceptedWords(corpus: Corpus): string[] {
  const words = [...corpus.scowl.keys(), ...corpus.cspell, ...corpus.senses.keys()]
    .filter((word) => !isAbbreviation(corpus, word) && !isDoubtful(corpus, word) && !notWords.has(word))
    .concat(...added, ...alsoPlausible, ...alsoAccepted)
    .map((word) => word.normalize("NFD").replace(/\p{M}/gu, ""));
  return [...new Set(words.filter((word) => /^[a-z]+$/.test(word)))].sort();
}
