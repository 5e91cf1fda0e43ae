// Guesses with letters in common leave nearly the same groups, so a survey of one group says much about the next. If
// every guess has at least k clashes in a set of answers, it has at least k − m in any set that lacks only m of them.
// That rules out most guesses with no new survey.
import type { Menu, Menus } from "./legal-guesses.ts";
import type { State } from "./position.ts";
import { MOST_PATTERNS, SLOTS, type Terms } from "./terms.ts";

/** A group that was surveyed. */
interface Witness {
  /** Its answers, by their places in the position's list. */
  readonly rows: readonly number[];
  /** The guesses that the survey covered, and the fewest clashes that any of them has. */
  readonly menu: Menu;
  readonly clashes: number;
}

const CAPACITY = 4096;

/** For each pattern, the clashes that the latest testimony showed, and the patterns that have any. */
const shown = new Int32Array(MOST_PATTERNS);
const patternsShown: number[] = [];
const holders = new Int32Array(32);

/** What the surveys of one position's groups have found. */
export class Witnesses {
  readonly #terms: Terms;
  readonly #menus: Menus;
  readonly #state: State;
  readonly #witnesses: Witness[] = [];
  /** For each witness, a bit for each letter that splits it too much. A guess with one is not worth a closer look. */
  readonly #breakers: number[] = [];
  #added = 0;

  constructor(terms: Terms, menus: Menus, state: State) {
    this.#terms = terms;
    this.#menus = menus;
    this.#state = state;
  }

  /** Notes the fewest clashes that any guess of `menu` has in these rows. The oldest witness may make way. */
  add(rows: readonly number[], menu: Menu, clashes: number): void {
    const { answers } = this.#state;
    const { ofWord, letter } = this.#terms;
    holders.fill(0);
    for (let i = 0; i < rows.length; i++) {
      for (let slot = answers[rows[i]] * SLOTS; ofWord[slot] !== 0; slot++) holders[letter[ofWord[slot]] % 30]++;
    }
    let breakers = 0;
    for (let bit = 0; bit < 30; bit++) {
      if (2 * Math.min(holders[bit], rows.length - holders[bit]) > clashes) breakers |= 1 << bit;
    }
    const at = this.#added++ % CAPACITY;
    this.#witnesses[at] = { rows, menu, clashes };
    this.#breakers[at] = breakers;
  }

  /** The clashes that must follow `guess`, which has these marks, summed over its groups. Stops at `enough`. */
  testify(guess: number, marks: ArrayLike<number>, enough: number): number {
    const { ofWord, letter } = this.#terms;
    const breakers = this.#breakers;
    while (patternsShown.length > 0) shown[patternsShown.pop() as number] = 0;
    let letters = 0;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) letters |= 1 << (letter[ofWord[slot]] % 30);
    let total = 0;
    for (let i = breakers.length - 1; i >= 0 && total < enough; i--) {
      if ((breakers[i] & letters) !== 0) continue;
      const { rows, menu, clashes } = this.#witnesses[i];
      // Nearly all the rows of a useful witness get the same pattern, so the first one's is a good bet.
      const pattern = marks[rows[0]];
      let gain = clashes - shown[pattern];
      for (let row = 1; row < rows.length && gain > 0; row++) if (marks[rows[row]] !== pattern) gain--;
      if (gain <= 0 || !this.#covers(menu, guess, rows[0])) continue;
      patternsShown.push(pattern);
      shown[pattern] += gain;
      total += gain;
    }
    return total;
  }

  /** The share of one group in the latest testimony. */
  clashesIn(pattern: number): number {
    return shown[pattern];
  }

  /** Whether a survey of `menu` covers all that may follow `guess`, for the answer in `row`. */
  #covers(menu: Menu, guess: number, row: number): boolean {
    const { answers, menu: whole } = this.#state;
    return menu === whole || menu === this.#menus.after(whole, guess, answers[row]);
  }
}
