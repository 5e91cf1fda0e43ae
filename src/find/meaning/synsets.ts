// The packed dictionary, which data/pack/definitions.ts writes. It is searched as it stands, since parsing it would
// take far longer than any look-up. It is three blocks of lines, with an empty line between them:
//
//   irregular forms   went go ed
//   words             key|id id …         sorted by key; ids are synsets' line numbers in base 36, the most used first
//   synsets           Dp9word,4word|gloss|id id …
//
// A synset is one meaning. D is its depth as a letter from `A`: each synset is followed by its narrower ones, so the
// tree of meanings needs no pointers. p is its part of speech, as a capital if it is unfit for a hint. The digit
// before a word is the `use` of Member. The ids at the end are related synsets that lie elsewhere in the tree,
// or, after a minus, opposites.
import { Letters } from "../../words/letters.ts";
import { type Base, type Ending, type PartOfSpeech, regularBases } from "./inflection.ts";

interface Member {
  readonly word: string;
  /** 9 where this is the word's main meaning, down to 1 where it is a rare one. 0 for a word on the block list. */
  readonly use: number;
}

export interface Synset {
  readonly id: number;
  readonly partOfSpeech: PartOfSpeech;
  readonly members: readonly Member[];
  readonly gloss: string;
  readonly related: readonly number[];
  readonly opposites: readonly number[];
  readonly fitForHint: boolean;
}

export const PART_CODES = { noun: "n", verb: "v", adjective: "a", adverb: "r" } as const;
export const TOP_DEPTH = "A".charCodeAt(0);
export const ID_RADIX = 36;

const PARTS = Object.fromEntries(Object.entries(PART_CODES).map(([part, code]) => [code, part as PartOfSpeech]));
const letters = new Letters();
const parseIds = (text: string): number[] => (text ? text.split(" ").map((id) => Number.parseInt(id, ID_RADIX)) : []);

/** What a word is filed under, whatever its case, accents and spaces. */
export function keyOf(word: string): string {
  if (!/[^a-z]/.test(word)) return word;
  // With the usual marks gone, nearly every name and phrase takes the fast path of `key`.
  return letters.key(
    word
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f '.-]/g, ""),
  );
}

export class Synsets {
  readonly size: number;
  readonly #irregulars = new Map<string, Base[]>();
  readonly #words: string;
  readonly #text: string;
  readonly #starts: number[] = [0];

  constructor(packed: string) {
    const [irregulars, words, text] = packed.split("\n\n");
    for (const line of irregulars.split("\n")) {
      const [form, lemma, ending] = line.split(" ");
      this.#irregulars.set(form, [...this.irregularBases(form), { lemma, ending: ending as Ending }]);
    }
    this.#words = words;
    this.#text = text;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) this.#starts.push(end + 1);
    this.size = this.#starts.length - 1;
  }

  at(id: number): Synset {
    const line = this.#text.slice(this.#starts[id], this.#starts[id + 1] - 1);
    const [words, gloss, links] = line.slice(2).split("|");
    const ids = parseIds(links);
    return {
      id,
      partOfSpeech: PARTS[line[1].toLowerCase()],
      members: words.split(",").map((member) => ({ word: member.slice(1), use: Number(member[0]) })),
      gloss,
      related: ids.filter((other) => other >= 0),
      opposites: ids.filter((other) => other < 0).map(Math.abs),
      fitForHint: line[1] in PARTS,
    };
  }

  /** The meanings of the words filed under `key`, the most used first. */
  of(key: string): Synset[] {
    const words = this.#words;
    for (let low = 0, high = words.length; low < high; ) {
      const start = words.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const bar = words.indexOf("|", start);
      const end = words.indexOf("\n", bar) + 1 || words.length + 1;
      const found = words.slice(start, bar);
      if (found === key) return parseIds(words.slice(bar + 1, end - 1)).map((id) => this.at(id));
      if (found < key) low = end;
      else high = start;
    }
    return [];
  }

  irregularBases(key: string): readonly Base[] {
    return this.#irregulars.get(key) ?? [];
  }

  /** The lemmas that `key` could be a form of. Some are no words. */
  bases(key: string): readonly Base[] {
    const irregular = this.#irregulars.get(key);
    return irregular ? [...irregular, ...regularBases(key)] : regularBases(key);
  }

  depth(id: number): number {
    return id < this.size ? this.#text.charCodeAt(this.#starts[id]) - TOP_DEPTH : -1;
  }

  /** The next wider meaning, or -1 at the top. */
  parent(id: number): number {
    const depth = this.depth(id);
    if (depth === 0) return -1;
    let parent = id - 1;
    while (this.depth(parent) >= depth) parent--;
    return parent;
  }

  /** Visits the narrower meanings, down to `levels` below. */
  descend(id: number, levels: number, visit: (id: number, level: number) => void): void {
    const top = this.depth(id);
    for (let next = id + 1, level = this.depth(next) - top; level > 0; level = this.depth(++next) - top)
      if (level <= levels) visit(next, level);
  }

  /** Visits each match of a global pattern, with how far into its synset's gloss it lies: below 0 among the words. */
  search(pattern: RegExp, visit: (id: number, place: number) => void): void {
    let id = 0;
    for (const { index } of this.#text.matchAll(pattern)) {
      while (this.#starts[id + 1] <= index) id++;
      const gloss = this.#text.indexOf("|", this.#starts[id]) + 1;
      if (index < this.#text.indexOf("|", gloss)) visit(id, index - gloss);
    }
  }
}
