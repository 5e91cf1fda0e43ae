import type { Work } from "../../work.ts";
import { type Network, NONE } from "./network.ts";

/** How a search chooses its next step. */
export interface Branching {
  /** An undecided square, or `NONE` if all are decided. */
  square(): number;
  /** The number of the letter to try there. */
  letter(square: number): number;
  /** Whether the search need not go on from here, although no slot is without a word. */
  isHopeless?(): boolean;
}

export enum Stop {
  Filled,
  /** There is no fill that the search has not given already. */
  Exhausted,
  OutOfDeadEnds,
}

export const STEPS_PER_YIELD = 64;

/**
 * A depth-first search that puts a letter in a square, and on backtracking forbids it there. Branching on a letter
 * shares the work among all the words that have it.
 */
export class Search {
  deadEnds = 0;
  readonly #network: Network;
  readonly #branching: Branching;
  /** Each choice so far, as its square and its letter. */
  readonly #choices: number[] = [];
  #canGoOn = true;

  /** `network` must have been started. */
  constructor(network: Network, branching: Branching) {
    this.#network = network;
    this.#branching = branching;
  }

  /** Goes on to the next fill, which the network then holds, unless `deadEnds` passes the limit first. */
  *next(limit = Infinity): Work<Stop> {
    for (;;) {
      const stop = this.#run(limit);
      if (stop !== undefined) return stop;
      yield;
    }
  }

  /** Takes back every choice. A letter that was ruled out with no choice made stays ruled out. */
  restart(): void {
    for (; this.#choices.length > 0; this.#choices.length -= 2) this.#network.restore();
    this.#canGoOn = true;
  }

  #run(limit: number): Stop | undefined {
    const [network, branching, choices] = [this.#network, this.#branching, this.#choices];
    for (let step = 0; step < STEPS_PER_YIELD; step++) {
      if (this.#canGoOn && !branching.isHopeless?.()) {
        const square = branching.square();
        this.#canGoOn = false;
        if (square === NONE) return Stop.Filled;
        const letter = branching.letter(square);
        choices.push(square, letter);
        network.save();
        this.#canGoOn = network.restrict(square, 1 << letter);
      } else {
        if (choices.length === 0) return Stop.Exhausted;
        if (++this.deadEnds > limit) return Stop.OutOfDeadEnds;
        const letter = choices.pop() as number;
        network.restore();
        this.#canGoOn = network.restrict(choices.pop() as number, ~(1 << letter));
      }
    }
    return undefined;
  }
}
