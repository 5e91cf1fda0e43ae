import { Headwords } from "./headwords.ts";
import { LinkTable, type Relation } from "./links.ts";
import { Synsets } from "./synsets.ts";
import type { Tables } from "./tables.ts";
import { Vectors } from "./vectors.ts";

/** All that the packed dictionary knows about words. */
export class Knowledge {
  readonly headwords: Headwords;
  readonly synsets: Synsets;
  readonly vectors: Vectors;
  readonly thesaurus: Relation;
  /** The answer comes before the clue's word, as `onion` does before `soup`. */
  readonly precedes: Relation;
  readonly follows: Relation;

  constructor(tables: Tables) {
    this.headwords = new Headwords(tables);
    this.synsets = new Synsets(tables);
    this.vectors = new Vectors(tables);
    const [thesaurus, next, previous] = ["thesaurus", "next", "previous"].map((name) => new LinkTable(tables, name));
    this.thesaurus = [thesaurus, thesaurus];
    this.precedes = [previous, next];
    this.follows = [next, previous];
  }
}
