// How each meaning in the dictionary is tied to the keywords of one clue. A tie is a mask with a bit for each keyword,
// so that ties combine by OR and the clue's `shares` turn the result into how much of the clue is covered.
import type { ParsedClue } from "./clue.ts";
import { highOf, lowOf, RANKS } from "./headwords.ts";
import type { Knowledge } from "./knowledge.ts";
import { Trait } from "./synsets.ts";

/** From this use up, a sense is one of its word's main ones. */
const MAIN_USE = 6;
/** A meaning further below a keyword's than this is too remote to count as a kind of it. */
const MAX_LEVELS = 7;

export class Ties {
  /** By synset: it is a meaning of the keyword, or a main meaning. */
  readonly same: Uint16Array;
  readonly sameMain: Uint16Array;
  /** By synset: it is a kind or an instance of one of the keyword's main meanings. */
  readonly narrower: Uint16Array;
  /** By synset: it is the next wider or narrower meaning, or a similar one. */
  readonly near: Uint16Array;
  readonly sibling: Uint16Array;
  /** By synset: it is the opposite of a negated keyword, which has none of the other ties. */
  readonly opposite: Uint16Array;
  /** By synset: 1 if it has any of those ties. Few do, and this spares the others a look in each table. */
  readonly isTied: Uint8Array;
  /** By rank: the word is the keyword or its stem. */
  readonly stems = new Uint16Array(RANKS);
  /** By rank: the word stands in the gloss of one of the keyword's main meanings. */
  readonly inGloss = new Uint16Array(RANKS);
  readonly #knowledge: Knowledge;
  readonly #negated: number;
  readonly #vague: number;

  constructor(knowledge: Knowledge, clue: ParsedClue) {
    const { headwords, synsets } = knowledge;
    this.#knowledge = knowledge;
    this.#negated = clue.negated;
    this.#vague = clue.vague;
    const masks = (): Uint16Array => new Uint16Array(synsets.size);
    [this.same, this.sameMain, this.narrower] = [masks(), masks(), masks()];
    [this.near, this.sibling, this.opposite] = [masks(), masks(), masks()];
    this.isTied = new Uint8Array(synsets.size);
    for (const { headword, mask } of [...clue.keywords, ...clue.phrases]) {
      this.stems[headwords.ranks[headword]] |= mask;
      this.stems[headwords.stemRank(headword)] |= mask;
      for (const sense of headwords.sensesOf(headword)) {
        const [id, isMain] = [highOf(sense), lowOf(sense) >= MAIN_USE];
        if ((mask & clue.negated) !== mask) this.#addSense(id, isMain, mask);
        else if (isMain) this.#addOpposites(id, mask);
      }
    }
    this.stems[0] = 0;
  }

  /** The keywords that a synset's gloss mentions. A negated keyword counts only in a gloss that negates something. */
  mentioned(id: number): number {
    const { synsets } = this.#knowledge;
    return synsets.glossMask(id, this.stems) & (synsets.traits[id] & Trait.Negative ? ~0 : ~this.#negated);
  }

  /** Every keyword that a synset is tied to but by a sibling. Vague keywords count only beside another. */
  direct(id: number, mentioned = this.mentioned(id)): number {
    const mask = mentioned | this.same[id] | this.narrower[id] | this.near[id] | this.opposite[id];
    return mask & ~this.#vague ? mask : 0;
  }

  #tie(ties: Uint16Array, id: number, mask: number): void {
    ties[id] |= mask;
    this.isTied[id] = 1;
  }

  #addSense(id: number, isMain: boolean, mask: number): void {
    const { synsets } = this.#knowledge;
    const { related } = synsets.at(id);
    const parent = synsets.parent(id);
    this.#tie(this.same, id, mask);
    for (const other of parent < 0 ? related : [parent, ...related]) this.#tie(this.near, other, mask);
    synsets.descend(id, (other, level) => {
      if (level === 1) this.#tie(this.near, other, mask);
      if (isMain && level <= MAX_LEVELS) this.#tie(this.narrower, other, mask);
    });
    if (!isMain) return;
    this.#tie(this.sameMain, id, mask);
    for (const rank of synsets.glossWords(id)) this.inGloss[rank] |= mask;
    if (parent >= 0) {
      synsets.descend(parent, (other, level) => {
        if (level === 1) this.#tie(this.sibling, other, mask);
      });
    }
  }

  #addOpposites(id: number, mask: number): void {
    const { synsets } = this.#knowledge;
    const { opposites, type } = synsets.at(id);
    const parent = synsets.parent(id);
    // Of a cluster of similar adjectives, only the head has opposites, and they are heads too.
    for (const other of type === "adjective" && parent >= 0 ? synsets.at(parent).opposites : opposites) {
      this.#tie(this.opposite, other, mask);
      if (type === "adjective") synsets.descend(other, (similar) => this.#tie(this.opposite, similar, mask));
    }
  }
}
