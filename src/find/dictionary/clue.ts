import { WordwrightError } from "../../words/errors.ts";
import { type Ending, INFLECTS } from "./inflection.ts";
import { keyOf, type Synset, type Synsets } from "./synsets.ts";

/** A word of a clue, or a phrase of it that the dictionary knows. */
export interface Term {
  /** Its key as typed, and those of its lemmas. */
  readonly keys: readonly string[];
  /** How the dictionary writes them. */
  readonly spellings: readonly string[];
  readonly senses: readonly { readonly synset: Synset; readonly use: number }[];
  readonly ending?: Ending;
}

export interface Clue {
  readonly terms: readonly Term[];
  /** The term that says what kind of thing the answer is: `fruit` in "sour fruit with seeds". */
  readonly head: Term;
  /** The inflections that the answer may have, `undefined` for none. */
  readonly endings: readonly (Ending | undefined)[];
}

/** Each term costs a pass over the dictionary. */
const MOST_WORDS = 40;
const SMALL_WORDS = new Set(
  `a an the of in on at to for from by with without into onto as and or but not no is are was be it its s that which who
  whom whose this one ones some something someone kind type sort very e g eg etc say perhaps maybe up out off until`.split(
    /\s+/,
  ),
);

export const wordsOf = (text: string): string[] => (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map(keyOf);

export function readClue(synsets: Synsets, text: string): Clue {
  const words = wordsOf(text);
  if (words.length === 0) throw new WordwrightError("bad-option", 'A meaning needs a word, such as "fruit".');
  if (words.length > MOST_WORDS)
    throw new WordwrightError(
      "too-large",
      `A meaning can have up to ${MOST_WORDS} words, and this has ${words.length}.`,
    );
  const allSmall = words.every((word) => SMALL_WORDS.has(word));
  const singles = words.map((word) => (allSmall || !SMALL_WORDS.has(word) ? readTerm(synsets, [word]) : undefined));
  const phrases = words
    .flatMap((_, start) =>
      [2, 3].filter((size) => start + size <= words.length).map((size) => words.slice(start, start + size)),
    )
    .filter((phrase) => phrase.length === words.length || !SMALL_WORDS.has(phrase[0]))
    .map((phrase) => readTerm(synsets, phrase))
    .filter(({ senses }) => senses.length > 0);
  // The head ends the first run of content words, leaving out adverbs: "speak softly".
  const start = singles.findIndex(Boolean);
  const run = singles.slice(start, [...singles, undefined].indexOf(undefined, start)) as Term[];
  const head = run.findLast(({ senses }) => senses[0]?.synset.partOfSpeech !== "adverb") ?? run[0];
  // "Makes amends" and "baked bread" take their form from the first word, but "baked dish" does not.
  const endings = run[0].ending ? [head.ending, run[0].ending] : [head.ending];
  return { terms: [...singles.filter((term) => term !== undefined), ...phrases], head, endings };
}

function readTerm(synsets: Synsets, words: readonly string[]): Term {
  const read = (key: string): (Term["senses"][number] & { word: string })[] =>
    synsets.of(key).flatMap((synset) => {
      const isTerm = (word: string): boolean => keyOf(word) === key && /[ -]/.test(word) === words.length > 1;
      const member = synset.members.find(({ word }) => isTerm(word));
      return member ? [{ synset, ...member }] : [];
    });
  const own = read(words.join(""));
  const bases = [...new Set([0, words.length - 1])]
    .flatMap((place) =>
      synsets.bases(words[place]).map(({ lemma, ending }) => {
        const key = words.with(place, lemma).join("");
        return {
          key,
          ending,
          senses: read(key).filter(({ synset }) => INFLECTS[ending].includes(synset.partOfSpeech)),
        };
      }),
    )
    // `flower` is not more `flow`, nor `news` several of `new`.
    .filter(({ senses, ending }) => senses.length > (ending === "er" || ending === "est" ? own.length * 2 : 0));
  const senses = [...own, ...bases.flatMap((base) => base.senses)];
  return {
    keys: [words.join(""), ...bases.map(({ key }) => key)],
    spellings: [...new Set([words.join(" "), ...senses.map(({ word }) => word)])],
    senses,
    ending: bases.find((base) => base.senses.length >= own.length)?.ending,
  };
}
