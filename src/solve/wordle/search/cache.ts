import { LegalGuessCache } from "./legal-guesses.ts";
import { ListMap } from "./list-map.ts";
import { MAX_TURNS, MAX_WIDTH, NO_GUESS, type Position, perfectCost } from "./position.ts";
import type { State } from "./state.ts";
import type { LetterTerms } from "./terms.ts";

/** Roughly the memory of a record with a list of so many answers. */
export const bytesFor = (answers: number): number => 300 + 12 * answers;

/** The transposition table: one position for each state, in bounded memory. */
export class Cache {
  readonly legalGuesses: LegalGuessCache;
  readonly #positions = new ListMap<Position>();
  readonly #weights: Int32Array;
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(terms: LetterTerms, weights: Int32Array, maxBytes = 40e6) {
    this.#weights = weights;
    this.legalGuesses = new LegalGuessCache(terms);
    this.#maxBytes = maxBytes;
  }

  position({ answers, turns, legal }: State, width: number, probes = legal.guesses): Position {
    const tag = (legal.id * (MAX_WIDTH + 1) + width) * (MAX_TURNS + 1) + turns;
    const known = this.#positions.get(answers, tag);
    if (known) return known;
    this.addBytes(bytesFor(answers.length));
    const topWeight = this.#weights[answers[0]];
    let weight = 0;
    for (let i = 0; i < answers.length; i++) weight += this.#weights[answers[i]];
    const floor = perfectCost(weight, topWeight, turns);
    const obvious = answers.length <= 2 || turns === 1;
    const strategy = obvious ? { guess: answers[0], cost: floor, replies: undefined } : undefined;
    const position = {
      answers,
      turns,
      legal,
      weight,
      topWeight,
      width,
      probes,
      floor,
      strategy,
      bestSplitter: NO_GUESS,
      subsetBounds: undefined,
    };
    return this.#positions.add(answers, tag, position);
  }

  /** The position after `guess`, if it leaves these answers. */
  after({ turns, legal, width, probes }: Position, guess: number, answers: readonly number[]): Position {
    const narrowed = this.legalGuesses.after(legal, guess, answers[0]);
    return this.position(
      { answers, turns: turns - 1, legal: narrowed },
      width,
      narrowed === legal ? probes : undefined,
    );
  }

  /** Counts memory, and empties the cache when it is full. That is safe, since a search holds the positions that it is in. */
  addBytes(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes + this.legalGuesses.bytes < this.#maxBytes) return;
    this.#positions.clear();
    this.legalGuesses.clear();
    this.#bytes = 0;
  }
}
