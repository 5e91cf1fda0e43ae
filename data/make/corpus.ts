import { maxBy } from "../../src/base/groups.ts";
import { type Base, INFLECTS, type PartOfSpeech, regularBases } from "../../src/find/meaning/inflection.ts";
import { type Member, readIrregulars, readWordNet, type Synset } from "../wordnet.ts";
import { readCspell, readRanks, readScowl } from "./sources.ts";

/** All the sources, and what they say about a word. */
export class Corpus {
  readonly scowl = readScowl();
  readonly cspell = readCspell();
  readonly ranks = readRanks();
  readonly synsets = readWordNet();
  /** WordNet's meanings of each word, as written. */
  readonly senses = new Map<string, (Member & { synset: Synset })[]>();
  readonly #irregulars = readIrregulars();

  constructor() {
    for (const synset of this.synsets)
      for (const member of synset.members)
        this.senses.set(member.word, [...(this.senses.get(member.word) ?? []), { ...member, synset }]);
  }

  tier(word: string): number {
    return this.scowl.get(word)?.tier ?? 100;
  }

  rank(word: string): number {
    return this.ranks.get(word.toLowerCase()) ?? Number.POSITIVE_INFINITY;
  }

  /** How often the word was met in WordNet's tagged corpus. */
  tagged(word: string): number {
    return (this.senses.get(word) ?? []).reduce((sum, sense) => sum + sense.tagged, 0);
  }

  is(word: string, ...parts: readonly PartOfSpeech[]): boolean {
    return this.senses.get(word)?.some(({ synset }) => parts.includes(synset.partOfSpeech)) ?? false;
  }

  /** The part of speech that a word, or the word that it is an inflection of, has most often. */
  mainPart(word: string): PartOfSpeech | undefined {
    const uses = new Map<PartOfSpeech, number>();
    for (const { lemma, ending } of [{ lemma: word, ending: undefined }, ...this.bases(word)]) {
      for (const { synset, tagged } of this.senses.get(lemma) ?? []) {
        const part = synset.partOfSpeech;
        if (!ending || INFLECTS[ending].includes(part)) uses.set(part, (uses.get(part) ?? 0) + tagged + 1);
      }
    }
    return maxBy(uses, ([, count]) => count)?.[0];
  }

  /** The words of WordNet that `word` is an inflection of. */
  bases(word: string): Base[] {
    const bases = [...(this.#irregulars.get(word) ?? []), ...regularBases(word)];
    return bases.filter(({ lemma, ending }) => this.is(lemma, ...INFLECTS[ending]));
  }
}
