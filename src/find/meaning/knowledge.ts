import type { TableFile } from "../../base/tables.ts";
import { Headwords } from "./headwords.ts";
import { LinkTable, type Relation } from "./links.ts";
import { Synsets } from "./synsets.ts";
import { Vectors } from "./vectors.ts";

/** All that the packed dictionary knows about words. What only clues need is read on first use. */
export class Knowledge {
  readonly headwords: Headwords;
  readonly synsets: Synsets;
  readonly #file: TableFile;
  readonly #links = new Map<string, LinkTable>();
  #vectors: Vectors | undefined;

  constructor(file: TableFile) {
    this.headwords = new Headwords(file);
    this.synsets = new Synsets(file);
    this.#file = file;
  }

  get vectors(): Vectors {
    this.#vectors ??= new Vectors(this.#file);
    return this.#vectors;
  }

  get thesaurus(): Relation {
    return [this.#linkTable("thesaurus"), this.#linkTable("thesaurus")];
  }

  /** The answer comes before the clue's word, as `onion` does before `soup`. */
  get precedes(): Relation {
    return [this.#linkTable("previous"), this.#linkTable("next")];
  }

  get follows(): Relation {
    return [this.#linkTable("next"), this.#linkTable("previous")];
  }

  #linkTable(name: string): LinkTable {
    const table = this.#links.get(name) ?? new LinkTable(this.#file, name);
    this.#links.set(name, table);
    return table;
  }
}
