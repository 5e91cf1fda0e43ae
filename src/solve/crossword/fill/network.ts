// Slots as a constraint network. Each square has the set of letters that it can still hold, and each slot the set of
// words. A change to one narrows the other, along the crossings, until nothing changes or a slot has no word left.
import { lowestBit } from "../../../base/bits.ts";
import { type Grid, type GridSlot, isLetter } from "../../../make/grid/grid.ts";
import { Domains } from "./domains.ts";
import type { WordTable } from "./word-table.ts";
import type { WordTables } from "./word-tables.ts";

export const NONE = -1;

/** What there is to fill. */
export interface FillProblem {
  readonly grid: Grid;
  /** The slots to fill. Any others put no limit on their squares. */
  readonly slots: readonly GridSlot[];
  readonly tables: WordTables;
  /** The ids of the entries that the grid has elsewhere. */
  readonly taken: ReadonlySet<number>;
}

/** Whether a set of letters has more than one. */
export const isUndecided = (letters: number): boolean => (letters & (letters - 1)) !== 0;

/**
 * Whether a slot that has lost words is likely enough to have lost a letter for a look at its words to pay. That is
 * so if it has few left, or has lost many and is not very large.
 */
function isWorthScanning(size: number, before: number): boolean {
  return size <= 20 || (size <= 1000 && size <= 0.7 * before);
}

export class Network {
  readonly problem: FillProblem;
  readonly domains: Domains;
  /** The set of letters of each square of the grid. */
  readonly allowed: Int32Array;
  /** For each square, one more than the number of dead ends that it has caused. */
  readonly weights: Float64Array;
  // These three have an element for each slot.
  readonly tables: readonly WordTable[];
  readonly squares: readonly Int32Array[];
  /** The slot that crosses at each position, or `NONE`. */
  readonly crossings: readonly Int32Array[];
  /** The slots through each square: the one across at `2 * square` and the one down after it, or `NONE`. */
  readonly slotsAt: Int32Array;
  /** The id of the entry in each slot. It holds only while the slot has one word. */
  readonly ids: Int32Array;
  /** Each change to `allowed`, as the square and the letters that it had. */
  readonly #trail: number[] = [];
  /** For each call of `save`, the length of the trail and the mark of the domains. */
  readonly #saved: number[] = [];
  readonly #queue: Int32Array;
  readonly #isQueued: Uint8Array;
  #queued = 0;

  constructor(problem: FillProblem) {
    const { grid, slots, tables } = problem;
    const anyLetter = (2 ** tables.numbers.letters.length - 1) | 0;
    const setOf = (letter: string): number =>
      tables.numbers.letters.includes(letter) ? 1 << tables.numbers.letters.indexOf(letter) : 0;
    this.problem = problem;
    this.tables = slots.map(({ squares }) => tables.ofLength(squares.length));
    this.squares = slots.map(({ squares }) => Int32Array.from(squares));
    this.domains = new Domains(this.tables, anyLetter);
    this.allowed = new Int32Array(grid.squares.length);
    this.weights = new Float64Array(grid.squares.length).fill(1);
    this.slotsAt = new Int32Array(2 * grid.squares.length).fill(NONE);
    const side = (slot: number): number => (slots[slot].direction === "across" ? 0 : 1);
    for (const [slot, { squares }] of slots.entries()) {
      for (const square of squares) {
        this.slotsAt[2 * square + side(slot)] = slot;
        this.allowed[square] = isLetter(grid.squares[square]) ? setOf(grid.squares[square]) : anyLetter;
      }
    }
    this.crossings = this.squares.map((squares, slot) => squares.map((at) => this.slotsAt[2 * at + 1 - side(slot)]));
    this.ids = new Int32Array(slots.length).fill(NONE);
    this.#queue = new Int32Array(slots.length);
    this.#isQueued = new Uint8Array(slots.length);
  }

  /**
   * Applies the grid's own letters. Call it first. Returns false if they leave a slot without a word. If `thorough`, it
   * rules out all that it can, and not only what is quick to find.
   */
  start(thorough = false): boolean {
    if (this.domains.sizes.includes(0)) return false;
    for (let slot = 0; slot < this.tables.length; slot++) {
      const size = this.domains.sizes[slot];
      if ((thorough || isWorthScanning(size, size)) && !this.#narrowSquares(slot)) return false;
      this.#enqueue(slot);
    }
    return this.#propagate(thorough);
  }

  /** Allows only these letters in a square. Returns false at a dead end, after which only `restore` is of use. */
  restrict(square: number, letters: number): boolean {
    this.#allow(square, this.allowed[square] & letters);
    this.#enqueue(this.slotsAt[2 * square]);
    this.#enqueue(this.slotsAt[2 * square + 1]);
    return this.#propagate(false);
  }

  save(): void {
    this.#saved.push(this.#trail.length, this.domains.mark);
  }

  /** Undoes everything since the last `save` that has not been restored. */
  restore(): void {
    const trail = this.#trail;
    this.domains.restore(this.#saved.pop() as number);
    for (const length = this.#saved.pop() as number; trail.length > length; ) {
      const letters = trail.pop() as number;
      this.allowed[trail.pop() as number] = letters;
    }
  }

  /** The problem's grid with the letters of the squares that are decided. */
  toGrid(): Grid {
    const { grid, tables } = this.problem;
    const squares = grid.squares.map((square, index) => {
      const letters = this.allowed[index];
      return letters === 0 || isUndecided(letters) ? square : tables.numbers.letters[lowestBit(letters)];
    });
    return { ...grid, squares };
  }

  #allow(square: number, letters: number): void {
    this.#trail.push(square, this.allowed[square]);
    this.allowed[square] = letters;
  }

  #enqueue(slot: number): void {
    if (slot === NONE || this.#isQueued[slot]) return;
    this.#isQueued[slot] = 1;
    this.#queue[this.#queued++] = slot;
  }

  /** Takes the slot with the fewest words, which is the cheapest to revise and the likeliest to run out. */
  #dequeue(): number {
    const queue = this.#queue;
    const { sizes } = this.domains;
    let smallest = 0;
    for (let at = 1; at < this.#queued; at++) if (sizes[queue[at]] < sizes[queue[smallest]]) smallest = at;
    const slot = queue[smallest];
    queue[smallest] = queue[--this.#queued];
    this.#isQueued[slot] = 0;
    return slot;
  }

  #propagate(thorough: boolean): boolean {
    const { domains } = this;
    while (this.#queued > 0) {
      const slot = this.#dequeue();
      const before = domains.sizes[slot];
      const emptiedAt = domains.narrow(slot, this.squares[slot], this.allowed);
      const size = domains.sizes[slot];
      if (emptiedAt >= 0) this.weights[this.squares[slot][emptiedAt]]++;
      else if (size === before || !(thorough || isWorthScanning(size, before)) || this.#narrowSquares(slot)) continue;
      while (this.#queued > 0) this.#isQueued[this.#queue[--this.#queued]] = 0;
      return false;
    }
    return true;
  }

  /** Takes from the slot's squares the letters that none of its words has. Returns false if its one word is a repeat. */
  #narrowSquares(slot: number): boolean {
    const { allowed, domains } = this;
    const { words } = domains;
    const { length, letters, ids } = this.tables[slot];
    const squares = this.squares[slot];
    const count = domains.listWords(slot);
    if (count === 1 && !this.#claim(slot, ids[words[0]])) return false;
    for (let position = 0; position < length; position++) {
      const before = allowed[squares[position]];
      if (!isUndecided(before)) continue;
      let found = 0;
      for (let at = 0; at < count && found !== before; at++) found |= 1 << letters[words[at] * length + position];
      if ((before & ~found) === 0) continue;
      domains.setLetters(slot, position, found);
      this.#allow(squares[position], before & found);
      this.#enqueue(this.crossings[slot][position]);
    }
    return true;
  }

  /** Gives an entry to a slot, unless the grid has it already. */
  #claim(slot: number, id: number): boolean {
    const { ids } = this;
    const { sizes } = this.domains;
    ids[slot] = id;
    for (let other = 0; other < ids.length; other++) {
      if (ids[other] === id && other !== slot && sizes[other] === 1) return false;
    }
    return !this.problem.taken.has(id);
  }
}
