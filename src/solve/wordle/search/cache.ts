import { ListMap } from "./list-map.ts";
import { Menus } from "./legal-guesses.ts";
import { MOST_TURNS, MOST_WIDTH, NO_GUESS, type Position, perfectCost, type State } from "./position.ts";
import type { Terms } from "./terms.ts";

/** Roughly the memory of a record with a list of so many answers. */
export const bytesFor = (answers: number): number => 300 + 12 * answers;

/** One position for each state, in bounded memory. */
export class Cache {
  readonly menus: Menus;
  readonly #positions = new ListMap<Position>();
  readonly #mostBytes: number;
  #bytes = 0;

  constructor(terms: Terms, mostBytes = 60e6) {
    this.menus = new Menus(terms);
    this.#mostBytes = mostBytes;
  }

  position({ answers, turns, menu }: State, width: number, probes = menu.guesses): Position {
    const tag = (menu.id * (MOST_WIDTH + 1) + width) * (MOST_TURNS + 1) + turns;
    const known = this.#positions.get(answers, tag);
    if (known) return known;
    this.spend(bytesFor(answers.length));
    const floor = perfectCost(answers.length, turns);
    const obvious = answers.length <= 2 || turns === 1;
    const plan = obvious ? { guess: answers[0], cost: floor, replies: undefined } : undefined;
    const position = { answers, turns, menu, width, probes, floor, plan, sharpest: NO_GUESS, witnesses: undefined };
    return this.#positions.add(answers, tag, position);
  }

  /** The position after `guess`, if it leaves these answers. */
  after({ turns, menu, width, probes }: Position, guess: number, answers: readonly number[]): Position {
    const narrowed = this.menus.after(menu, guess, answers[0]);
    return this.position({ answers, turns: turns - 1, menu: narrowed }, width, narrowed === menu ? probes : undefined);
  }

  /** Counts memory that a position holds. To forget costs only time, as a search keeps the positions that it is in. */
  spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes + this.menus.bytes < this.#mostBytes) return;
    this.#positions.clear();
    this.menus.forget();
    this.#bytes = 0;
  }
}
