import { WordwrightError } from "../../base/errors.ts";
import { type Ending, INFLECTS, type PartOfSpeech } from "./inflection.ts";
import { keyOf, type Synset, type Synsets } from "./synsets.ts";

/** A word of a clue, or a phrase of it that the dictionary knows. */
export interface Keyword {
  /** Its key as typed, and those of its lemmas. */
  readonly keys: readonly string[];
  /** How the dictionary writes them. */
  readonly spellings: readonly string[];
  readonly senses: readonly { readonly synset: Synset; readonly use: number }[];
  readonly ending?: Ending;
}

export interface ParsedClue {
  readonly keywords: readonly Keyword[];
  /** What the answer is likely to be. */
  readonly parts: readonly PartOfSpeech[];
  /** The inflections that the answer may have, `undefined` for none. */
  readonly endings: readonly (Ending | undefined)[];
}

/** Each word costs a pass over the dictionary. */
const MAX_WORDS = 40;
const MAX_CHARACTERS = 500;
/** From this `use` up, a sense is one of its word's main ones. */
export const MAIN_USE = 7;
export const SMALL_WORDS = new Set(
  `a an the of in on at to for from by with without into onto as and or but not no is are was be it its s that which who
  whom whose this one ones some something someone kind type sort very e g eg etc say perhaps maybe up out off until`.split(
    /\s+/,
  ),
);

export const wordsOf = (text: string): string[] =>
  (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map(keyOf).filter(Boolean);

export function parseClue(synsets: Synsets, text: string): ParsedClue {
  const words = checkWords(text);
  const allSmall = words.every((word) => SMALL_WORDS.has(word));
  const singles = words.map((word, place) => {
    if (SMALL_WORDS.has(word) && !allSmall) return undefined;
    const keyword = readKeyword(synsets, [word]);
    return words[place - 1] === "not" ? negate(synsets, keyword) : keyword;
  });
  const phrases = words
    .flatMap((_, start) =>
      [2, 3].filter((size) => start + size <= words.length).map((size) => words.slice(start, start + size)),
    )
    .filter((phrase) => phrase.length === words.length || !SMALL_WORDS.has(phrase[0]))
    .map((phrase) => readKeyword(synsets, phrase))
    .filter(({ senses }) => senses.length > 0);
  const start = singles.findIndex(Boolean);
  const opening = singles.slice(start, [...singles, undefined].indexOf(undefined, start)) as Keyword[];
  return { keywords: [...singles.filter((keyword) => keyword !== undefined), ...phrases], ...formOfAnswer(opening) };
}

function checkWords(text: string): string[] {
  const words = wordsOf(text.slice(0, MAX_CHARACTERS));
  if (text.length > MAX_CHARACTERS || words.length > MAX_WORDS)
    throw new WordwrightError(
      "too-large",
      `A meaning can have up to ${MAX_WORDS} words and ${MAX_CHARACTERS} characters.`,
    );
  if (words.length === 0) throw new WordwrightError("bad-option", 'A meaning needs a word, such as "fruit".');
  return words;
}

/**
 * A clue's first run of content words gives the form of its answer. Its last word does so in "baked dishes", and its
 * first in "makes amends". An adverb, as in "speak softly", never does.
 */
function formOfAnswer(opening: readonly Keyword[]): Pick<ParsedClue, "parts" | "endings"> {
  const [first] = opening;
  const head = opening.findLast((keyword) => !mainParts(keyword).includes("adverb")) ?? first;
  const endings = first.ending ? [head.ending, first.ending] : [head.ending];
  if (head === first) return { parts: mainParts(head), endings };
  const isNoun = head.senses.some(({ synset }) => synset.partOfSpeech === "noun");
  const verb = mainParts(first).filter((part) => part === "verb");
  return { parts: [...(isNoun ? (["noun"] as const) : mainParts(head)), ...verb], endings };
}

function mainParts({ senses }: Keyword): PartOfSpeech[] {
  return senses.filter(({ use }) => use >= MAIN_USE).map(({ synset }) => synset.partOfSpeech);
}

/** "Not difficult" is the opposites of `difficult`, and whatever is defined in those two words. */
function negate(synsets: Synsets, keyword: Keyword): Keyword {
  const senses = keyword.senses.flatMap(({ synset, use }) => {
    // Of a cluster of similar adjectives, only the head has opposites.
    const parent = synset.partOfSpeech === "adjective" ? synsets.parent(synset.id) : -1;
    const { opposites } = parent < 0 ? synset : synsets.at(parent);
    return opposites.map((id) => ({ synset: synsets.at(id), use }));
  });
  return { ...keyword, senses, spellings: keyword.spellings.map((spelling) => `not ${spelling}`) };
}

function readKeyword(synsets: Synsets, words: readonly string[]): Keyword {
  const read = (key: string): (Keyword["senses"][number] & { word: string })[] =>
    synsets.of(key).flatMap((synset) => {
      const isKeyword = (word: string): boolean => keyOf(word) === key && /[ -]/.test(word) === words.length > 1;
      const member = synset.members.find(({ word }) => isKeyword(word));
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
    // Reject false inflections: `flower` is not the comparative of `flow`, nor `news` the plural of `new`.
    .filter(({ senses, ending }) => senses.length > (ending === "er" || ending === "est" ? own.length * 2 : 0));
  const senses = [...own, ...bases.flatMap((base) => base.senses)];
  return {
    keys: [words.join(""), ...bases.map(({ key }) => key)],
    spellings: [...new Set([words.join(" "), ...senses.map(({ word }) => word)])],
    senses,
    ending: bases.find((base) => base.senses.length >= own.length)?.ending,
  };
}
