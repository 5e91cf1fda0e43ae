// Finds the senses of a word as it was typed: in any case, and in any inflected form.
import { highOf, lowOf, UNKNOWN } from "./headwords.ts";
import { type Base, canInflect, regularBases } from "./inflection.ts";
import { keyOf } from "./key.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Synset } from "./synsets.ts";
import { tellingKeysOf } from "./words.ts";

/** A meaning of one word. */
export interface LemmaSense {
  readonly id: number;
  readonly synset: Synset;
  readonly lemma: string;
  readonly use: number;
}

/** The word's own senses and those of its lemmas, the likeliest first. */
export function lookUp(knowledge: Knowledge, text: string): LemmaSense[] {
  const word = text.trim().replace(/\s+/g, " ").replaceAll("’", "'");
  const own = readLemma(knowledge, keyOf(word), word);
  const inherited = readBases(knowledge, word);
  const lower = word.toLowerCase();
  // The senses of `are` as a form of `be` come before the unit of area, and those of `cats` before the musical.
  const spelled = own.filter(({ lemma, synset }) => (lemma === word || lemma === lower) && !synset.written);
  const isIrregular = inherited.length > 0 && regularBases(lower).length === 0;
  const isForm = spelled.length <= (isIrregular ? 1 : 0) && inherited.some(({ lemma }) => !/^[A-Z]/.test(lemma));
  const isName = word !== lower && word !== word.toUpperCase() && own.length > 0;
  const senses = isForm && !isName ? [...inherited, ...own] : [...own, ...inherited];
  return senses.filter(({ id }, place) => senses.findIndex((other) => other.id === id) === place);
}

/** The meanings filed under `key`, with those spelled most like `word` first. */
function readLemma(knowledge: Knowledge, key: string, word: string): LemmaSense[] {
  const { headwords, synsets } = knowledge;
  const lower = word.toLowerCase();
  // A word in capitals, as a grid has it, says nothing of its case.
  const wanted = word === word.toUpperCase() ? [word, lower] : [word];
  const distance = (lemma: string): number => (wanted.includes(lemma) ? 0 : lemma.toLowerCase() === lower ? 1 : 2);
  const senses = Array.from(headwords.senses.at(headwords.find(key)), (sense) => {
    const synset = synsets.at(highOf(sense));
    const [lemma] = synset.words.filter((each) => keyOf(each) === key).sort((a, b) => distance(a) - distance(b));
    return { id: highOf(sense), synset, lemma, use: lowOf(sense) };
  });
  senses.sort((a, b) => distance(a.lemma) - distance(b.lemma));
  // WordNet's phrase with the same letters, such as `a head` for `ahead`, counts only if the word itself is unknown.
  const exact = senses.some(({ lemma }) => distance(lemma) < 2);
  return senses.filter(({ lemma, synset }) => !exact || distance(lemma) < 2 || synset.written || /[ -]/.test(word));
}

/** The lemmas that `key` is a form of. For a key that the dictionary lacks, they are guessed from its spelling. */
export function basesOf(knowledge: Knowledge, key: string): Base[] {
  const { headwords } = knowledge;
  const headword = headwords.find(key);
  if (headword === UNKNOWN) return regularBases(key);
  return headwords.basesOf(headword).map(({ lemma, ending }) => ({ lemma: headwords.keyOf(lemma), ending }));
}

/** The meanings of the lemmas that `word` is a form of. A phrase inflects at its end or, as `ate up`, its start. */
function readBases(knowledge: Knowledge, word: string): LemmaSense[] {
  const parts = word.split(/[ -]/).map(keyOf);
  const senses = [...new Set([parts.length - 1, 0])].flatMap((place) =>
    basesOf(knowledge, parts[place]).flatMap(({ lemma, ending }) => {
      const base = parts.with(place, lemma);
      return readLemma(knowledge, base.join(""), base.join(" ")).filter(({ synset }) =>
        canInflect(synset.type, ending),
      );
    }),
  );
  const common = senses.filter(({ lemma }) => lemma === lemma.toLowerCase());
  return common.length > 0 ? common : senses;
}

/** Each lemma's first sense comes before any second one. A written sense that repeats an earlier one is left out. */
export function inReadingOrder(senses: readonly LemmaSense[]): LemmaSense[] {
  const repeats = (sense: LemmaSense, earlier: LemmaSense): boolean => {
    if (!sense.synset.written || !earlier.synset.written || sense.lemma !== earlier.lemma) return false;
    const [own, other] = [sense, earlier].map(({ synset }) => tellingKeysOf(synset.gloss));
    return own.filter((key) => other.includes(key)).length >= Math.max(1, 0.4 * Math.min(own.length, other.length));
  };
  const distinct = senses.filter((sense, at) => !senses.slice(0, at).some((earlier) => repeats(sense, earlier)));
  // A name that is spelled like the word, such as `Tiger`, does not jump the queue.
  const isLead = ({ lemma }: LemmaSense, at: number): boolean =>
    at === 0 || (lemma === lemma.toLowerCase() && distinct.findIndex((other) => other.lemma === lemma) === at);
  return [...distinct.filter(isLead), ...distinct.filter((sense, at) => !isLead(sense, at))];
}
