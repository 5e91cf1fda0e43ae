import type { TableFile } from "../../base/tables.ts";
import { Headwords } from "./headwords.ts";
import { LinkTable, type Relation } from "./links.ts";
import { Synsets } from "./synsets.ts";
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

  constructor(file: TableFile) {
    this.headwords = new Headwords(file);
    this.synsets = new Synsets(file);
    this.vectors = new Vectors(file);
    const [thesaurus, next, previous] = ["thesaurus", "next", "previous"].map((name) => new LinkTable(file, name));
    this.thesaurus = [thesaurus, thesaurus];
    this.precedes = [previous, next];
    this.follows = [next, previous];
  }
}
