import { readLines, type TableFile } from "../../base/tables.ts";
import { canInflect, ENDINGS } from "./inflection.ts";
import { Rows } from "./rows.ts";

/** WordNet has the first four. The others come from the model-written definitions. */
export const WORD_TYPES = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "name",
  "abbreviation",
  "phrase",
  "foreign",
  "affix",
  "interjection",
  "other",
  "pronoun",
  "preposition",
  "conjunction",
  "determiner",
] as const;
export type WordType = (typeof WORD_TYPES)[number];

const ALLOWS_ENDING = WORD_TYPES.map((type) => ENDINGS.map((ending) => canInflect(type, ending)));

/** The bits of a synset's traits. The low four bits hold its place in `WORD_TYPES`. `Negative` marks a gloss with a `not`. */
export const Trait = { Type: 15, Mild: 16, Written: 32, Negative: 64 } as const;
export const ID_RADIX = 36;
/** Stands before a word that is on the block list. */
export const BLOCKED_MARK = "!";

/** One meaning, and the words that have it. */
export interface Synset {
  readonly type: WordType;
  readonly words: readonly string[];
  /** Its words that are not on the block list. */
  readonly mildWords: readonly string[];
  readonly gloss: string;
  /** Related synsets that lie elsewhere in the tree. */
  readonly related: readonly number[];
  readonly opposites: readonly number[];
  /** Whether a classroom could be shown it. */
  readonly mild: boolean;
  readonly written: boolean;
}

/** The texts are half of the dictionary and a search needs few, so they are stored in pages of this many. */
export const TEXTS_A_PAGE = 1024;

/**
 * The dictionary's meanings. Each synset is followed by its narrower ones, so their tree needs only depths. A synset's
 * text is `word,word|gloss|id id`, with the ids of related synsets in base 36, and a minus before an opposite's.
 */
export class Synsets {
  readonly size: number;
  readonly traits: Uint8Array;
  readonly #glossWords: Rows<Uint16Array>;
  readonly #depths: Uint8Array;
  readonly #pages: string[][] = [];
  readonly #file: TableFile;

  constructor(file: TableFile) {
    this.traits = file.read("traits");
    this.size = this.traits.length;
    this.#glossWords = new Rows(file, "glossWords");
    this.#depths = file.read("depths");
    this.#file = file;
  }

  at(id: number): Synset {
    const page = Math.floor(id / TEXTS_A_PAGE);
    this.#pages[page] ??= readLines(this.#file, `texts${page}`);
    const [words, gloss, links] = this.#pages[page][id % TEXTS_A_PAGE].split("|");
    const ids = links ? links.split(" ").map((link) => Number.parseInt(link, ID_RADIX)) : [];
    const traits = this.traits[id];
    return {
      type: WORD_TYPES[traits & Trait.Type],
      words: words.replaceAll(BLOCKED_MARK, "").split(","),
      mildWords: words.split(",").filter((word) => !word.startsWith(BLOCKED_MARK)),
      gloss,
      related: ids.filter((other) => other >= 0),
      opposites: ids.filter((other) => other < 0).map(Math.abs),
      mild: (traits & Trait.Mild) !== 0,
      written: (traits & Trait.Written) !== 0,
    };
  }

  /** The stem ranks of the telling words of a synset's gloss and of its phrases. */
  glossWords(id: number): number[] {
    const { items, sizes } = this.#glossWords;
    const ranks: number[] = [];
    for (let at = this.#glossWords.start(id), rank = 0; ranks.length < sizes[id]; at++) {
      rank += items[at];
      ranks.push(rank);
    }
    return ranks;
  }

  /** The OR of `masks[rank]` over `glossWords`, without making the list. */
  glossMask(id: number, masks: Uint16Array): number {
    const { items, sizes } = this.#glossWords;
    let mask = 0;
    for (let at = this.#glossWords.start(id), end = at + sizes[id], rank = 0; at < end; at++) {
      rank += items[at];
      mask |= masks[rank];
    }
    return mask;
  }

  /** Whether a form with this ending, as numbered by `endingOf`, has the meaning: `fasts` does not mean quick. */
  allowsEnding(id: number, ending: number): boolean {
    return ending === 0 || ALLOWS_ENDING[this.traits[id] & Trait.Type][ending - 1];
  }

  /** The next wider meaning, or -1 at the top. */
  parent(id: number): number {
    return this.#depths[id] === 0 ? -1 : this.#depths.lastIndexOf(this.#depths[id] - 1, id);
  }

  /** Visits the narrower meanings, with how many levels below each lies. */
  descend(id: number, visit: (id: number, level: number) => void): void {
    const depths = this.#depths;
    for (let next = id + 1; depths[next] > depths[id]; next++) visit(next, depths[next] - depths[id]);
  }
}
