// Splits one word into the tokens of one pattern, by backtracking. Variables that have a value keep it.
import { allBits } from "../../base/bits.ts";
import { WordwrightError } from "../../base/errors.ts";
import { LengthIndex } from "../../words/index/length-index.ts";
import type { Condition } from "../query/condition.ts";
import type { Pattern, Token } from "./compile.ts";
import { leastIn, mostIn, type Variable } from "./variable.ts";
import type { WordTable } from "./word-table.ts";

/** A long entry splits among many variables in too many ways to try. One tuple of words may take this many steps. */
const MAX_STEPS = 300_000_000;

/** Counts the steps of a search, so that it can pause and give up without a clock. */
export class Effort {
  steps = 0;
  #limit = MAX_STEPS;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= this.#limit) return;
    throw new WordwrightError(
      "too-large",
      "The variables can split a word in too many ways. Give lengths, as in |A|=1-3.",
    );
  }

  startTuple(): void {
    this.#limit = this.steps + MAX_STEPS;
  }
}

export class Matcher {
  /** Where each token starts in the table's codes, in the split that is being visited. The last is the word's end. */
  readonly places: Int32Array;
  readonly #tokens: readonly Token[];
  readonly #table: WordTable;
  readonly #effort: Effort;
  /** For each token, a later one: once that is reached, other lengths of this one can give nothing new. */
  readonly #cuts: readonly number[];
  /** How often each token has been reached. */
  readonly #arrivals: Int32Array;
  #end = 0;
  #visit: () => boolean = () => true;
  #isViable: (() => boolean) | undefined;
  /** A choice before this token leaves so many splits that it pays to ask whether it is viable. */
  readonly #lastFork: number;

  constructor({ tokens, variables }: Pattern, table: WordTable, effort: Effort) {
    this.#tokens = tokens;
    this.#table = table;
    this.#effort = effort;
    this.#cuts = tokens.map((_, at) => cutFor(tokens, at));
    const forks = variables.filter(({ least, most }) => least < most);
    this.#lastFork = tokens.findIndex(({ variable }) => variable === forks.at(-2));
    this.places = new Int32Array(tokens.length + 1);
    this.#arrivals = new Int32Array(tokens.length + 2);
  }

  /**
   * Whether `test` holds for some split of the word. The variables have their values while it runs. `isViable` is asked
   * when only some have, and can rule out every split that starts so.
   */
  some(word: number, test: () => boolean, isViable?: () => boolean): boolean {
    this.#isViable = isViable;
    this.#end = this.#table.starts[word + 1];
    this.#visit = test;
    return this.#match(0, this.#table.starts[word]);
  }

  #match(first: number, place: number): boolean {
    const tokens = this.#tokens;
    const { codes } = this.#table;
    for (let at = first; ; at++) {
      this.places[at] = place;
      this.#arrivals[at]++;
      if (at === tokens.length) return place === this.#end && this.#visit();
      const { square, variable, reversed } = tokens[at];
      if (variable) {
        if (variable.size < 0) return this.#bind(variable, at, place);
        if (place + variable.size > this.#end || !standsAt(variable, codes, place, reversed)) return false;
        place += variable.size;
      } else if (square) {
        if (place === this.#end) return false;
        const { letters, negated } = square;
        if ((letters.length === 1 ? letters[0] === codes[place] : letters.includes(codes[place])) === negated)
          return false;
        place++;
      }
    }
  }

  #bind(variable: Variable, at: number, place: number): boolean {
    const tokens = this.#tokens;
    // The rest of the pattern must fill the rest of the word, which often leaves one length to try.
    let least = this.#end - place;
    let most = least;
    let copies = 1;
    for (let next = at + 1; next < tokens.length; next++) {
      const other = tokens[next].variable;
      if (other === variable) copies++;
      else {
        const size = other ? other.size : 1;
        least -= other && size < 0 ? Math.min(other.most, this.#end) : size;
        most -= other && size < 0 ? other.least : size;
      }
    }
    least = Math.max(variable.least, Math.ceil(least / copies));
    most = Math.min(variable.most, Math.floor(most / copies));
    for (const sum of variable.sums) {
      least = Math.max(least, leastIn(sum, variable));
      most = Math.min(most, mostIn(sum, variable));
    }
    if (least > most) return false;
    this.#effort.spend(most - least + 1);

    const { reversed } = tokens[at];
    const isPlain = variable.rivals.length + variable.conditions.length === 0;
    const cut = this.#cuts[at];
    const arrivals = this.#arrivals[cut];
    const isViable = at < this.#lastFork ? this.#isViable : undefined;
    let found = false;
    variable.step = reversed ? -1 : 1;
    for (let size = least | 0; size <= most && !found && this.#arrivals[cut] === arrivals; size++) {
      variable.size = size;
      variable.start = reversed ? place + size - 1 : place;
      found = (isPlain || this.#isAllowed(variable)) && (!isViable || isViable()) && this.#match(at + 1, place + size);
    }
    variable.size = -1;
    return found;
  }

  #isAllowed(variable: Variable): boolean {
    const { codes } = this.#table;
    const { size, start, step, rivals, conditions } = variable;
    const leftmost = step > 0 ? start : start - size + 1;
    for (const rival of rivals) if (rival.size === size && standsAt(rival, codes, leftmost, step < 0)) return false;
    for (const condition of conditions) {
      this.#effort.spend(CONDITION_STEPS);
      if (!meets(variable, codes, condition)) return false;
    }
    return true;
  }
}

/** Whether the variable's value, or its reverse, stands at `place`. */
function standsAt({ size, start, step }: Variable, codes: Uint16Array, place: number, reversed: boolean): boolean {
  for (let at = 0; at < size; at++) {
    if (codes[start + step * at] !== codes[reversed ? place + size - 1 - at : place + at]) return false;
  }
  return true;
}

const CONDITION_STEPS = 10;
const ONE_ID = Int32Array.of(0);
const ONE_ROW = allBits(1);
const rows = allBits(1);

/** Tests a value as an index of one word, so that a variable's pattern can say all that a query can. */
function meets({ size, start, step }: Variable, codes: Uint16Array, condition: Condition): boolean {
  const index = new LengthIndex(size, ONE_ID, {
    codes: () => Uint16Array.from({ length: size }, (_, at) => codes[start + step * at]),
    at: (position, letter) => (codes[start + step * position] === letter ? ONE_ROW : undefined),
  });
  rows[0] = 1;
  condition.narrow(rows, index);
  return rows[0] !== 0;
}

/**
 * A free variable needs only its first length that works, if only squares lie between it and a run that can take up
 * the difference, or only free variables between it and the end. Otherwise its cut is a token that is never reached.
 */
function cutFor(tokens: readonly Token[], at: number): number {
  const never = tokens.length + 1;
  if (!tokens[at].variable?.isFree) return never;
  const next = tokens.findIndex(({ variable }, other) => other > at && variable);
  const following = tokens[next]?.variable;
  if (following?.isFree && following.most === Infinity && following.conditions.length === 0) return next;
  return tokens.slice(at).every(({ variable }) => variable?.isFree ?? true) ? tokens.length : never;
}
