// A criss-cross under construction. It stays in one piece, and nothing but its words reads across or down.
import type { Size } from "../grid/grid.ts";

/** Where a word lies. Rows and columns are relative, and may be negative. */
export interface Placement {
  /** An index into the layout's words. */
  readonly word: number;
  readonly row: number;
  readonly column: number;
  readonly down: boolean;
}

/** Where a word could go, with the words that it would cross there and the size that the grid would have. */
export interface Place extends Placement, Size {
  readonly crossings: number;
}

/** A letter that a word shares with another: its position in the word, and in the other. */
interface SharedLetter {
  readonly at: number;
  readonly other: number;
  readonly otherAt: number;
}

/** The board is wider than any grid and wraps around, so that a layout can drift as words come and go. */
const STRIDE = 64;
const WRAP = STRIDE * STRIDE - 1;
const NONE = -1;
const MAX_COORDINATE = 2 ** 29;

export class Layout implements Size {
  /** By word. */
  readonly placements: (Placement | undefined)[];
  placed = 0;
  crossings = 0;
  readonly #words: readonly (readonly number[])[];
  readonly #shared: readonly (readonly SharedLetter[])[];
  readonly #letters = new Uint16Array(WRAP + 1);
  /** The word across and the word down through each square, or `NONE`. */
  readonly #across = new Int8Array(WRAP + 1).fill(NONE);
  readonly #down = new Int8Array(WRAP + 1).fill(NONE);
  /** The words that cross each word. */
  readonly #crossers: number[][];
  /** For `#isBridge`: the number of the last search that reached each word, and that search's queue. */
  readonly #reached: Int32Array;
  readonly #queue: Int32Array;
  #searches = 0;
  #top = 0;
  #left = 0;
  #bottom = 0;
  #right = 0;

  constructor(words: readonly (readonly string[])[]) {
    const alphabet = [...new Set(words.flat())];
    // An empty square is 0.
    this.#words = words.map((word) => word.map((letter) => alphabet.indexOf(letter) + 1));
    this.#shared = words.map((_, word) => sharedLetters(words, word));
    this.placements = words.map(() => undefined);
    this.#crossers = words.map(() => []);
    this.#reached = new Int32Array(words.length);
    this.#queue = new Int32Array(words.length);
  }

  /** How many places `placesFor` would try for all the words together. */
  get sharedLetters(): number {
    return this.#shared.reduce((sum, { length }) => sum + length, 0);
  }

  get height(): number {
    return this.#bottom - this.#top;
  }

  get width(): number {
    return this.#right - this.#left;
  }

  /** Whether a word shares a letter with any other. */
  canCross(word: number): boolean {
    return this.#shared[word].length > 0;
  }

  reset(placements: readonly Placement[]): void {
    this.#letters.fill(0);
    this.#across.fill(NONE);
    this.#down.fill(NONE);
    this.placements.fill(undefined);
    for (const crossers of this.#crossers) crossers.length = 0;
    this.placed = this.crossings = 0;
    for (const placement of placements) this.add(placement);
  }

  add(placement: Placement): void {
    const { word, row, column, down } = placement;
    const letters = this.#words[word];
    const own = down ? this.#down : this.#across;
    const others = down ? this.#across : this.#down;
    for (let at = 0; at < letters.length; at++) {
      const square = (row * STRIDE + column + at * (down ? STRIDE : 1)) & WRAP;
      this.#letters[square] = letters[at];
      own[square] = word;
      if (others[square] === NONE) continue;
      this.#crossers[word].push(others[square]);
      this.#crossers[others[square]].push(word);
      this.crossings++;
    }
    this.placements[word] = placement;
    if (this.placed++ === 0) this.#measure();
    else this.#include(placement);
  }

  /** Takes a word out, unless it is the last or the rest would break a rule without it. Tells whether it did. */
  remove(word: number): boolean {
    const { row, column, down } = this.placements[word] as Placement;
    const { length } = this.#words[word];
    const own = down ? this.#down : this.#across;
    const others = down ? this.#across : this.#down;
    const [start, step] = [row * STRIDE + column, down ? STRIDE : 1];
    // Two words that cross this one in neighbouring squares would be left touching.
    for (let at = 1, square = start; at < length; at++, square += step) {
      if (others[square & WRAP] !== NONE && others[(square + step) & WRAP] !== NONE) return false;
    }
    if (this.placed === 1 || this.#isBridge(word)) return false;
    for (let at = 0; at < length; at++) {
      const square = (start + at * step) & WRAP;
      own[square] = NONE;
      if (others[square] === NONE) this.#letters[square] = 0;
    }
    const crossers = this.#crossers[word];
    while (crossers.length > 0) {
      const theirs = this.#crossers[crossers.pop() as number];
      theirs[theirs.indexOf(word)] = theirs[theirs.length - 1];
      theirs.pop();
      this.crossings--;
    }
    this.placements[word] = undefined;
    this.placed--;
    const bottom = row + (down ? length : 1);
    const right = column + (down ? 1 : length);
    if (row === this.#top || column === this.#left || bottom === this.#bottom || right === this.#right) this.#measure();
    return true;
  }

  /** The places for a word that keep the grid within `limit`. One that crosses several words comes once for each. */
  placesFor(word: number, limit: Size): Place[] {
    const places: Place[] = [];
    const letters = this.#words[word];
    const shared = this.#shared[word];
    for (let index = 0; index < shared.length; index++) {
      const { at, other, otherAt } = shared[index];
      const crossed = this.placements[other];
      if (crossed === undefined) continue;
      const down = !crossed.down;
      const row = crossed.row + (down ? -at : otherAt);
      const column = crossed.column + (down ? otherAt : -at);
      const crossings = this.#crossingsAt(letters, row * STRIDE + column, down);
      if (crossings === 0) continue;
      const height = Math.max(this.#bottom, row + (down ? letters.length : 1)) - Math.min(this.#top, row);
      const width = Math.max(this.#right, column + (down ? 1 : letters.length)) - Math.min(this.#left, column);
      if (height <= limit.height && width <= limit.width)
        places.push({ word, row, column, down, crossings, height, width });
    }
    return places;
  }

  /** How many words these letters would cross, or 0 if they would break a rule. */
  #crossingsAt(letters: readonly number[], start: number, down: boolean): number {
    const board = this.#letters;
    const parallel = down ? this.#down : this.#across;
    const step = down ? STRIDE : 1;
    const side = down ? 1 : STRIDE;
    if (board[(start - step) & WRAP] | board[(start + letters.length * step) & WRAP]) return 0;
    let crossings = 0;
    for (let at = 0, square = start; at < letters.length; at++, square += step) {
      const held = board[square & WRAP];
      if (held === 0) {
        if (board[(square - side) & WRAP] | board[(square + side) & WRAP]) return 0;
      } else if (held === letters[at] && parallel[square & WRAP] === NONE) crossings++;
      else return 0;
    }
    return crossings;
  }

  /** Whether the other words would fall into pieces without this one. */
  #isBridge(word: number): boolean {
    const crossers = this.#crossers;
    if (crossers[word].length < 2) return false;
    const reached = this.#reached;
    const queue = this.#queue;
    const search = ++this.#searches;
    queue[0] = crossers[word][0];
    reached[word] = reached[queue[0]] = search;
    let unreached = crossers[word].length;
    for (let head = 0, tail = 1; head < tail; head++) {
      const next = crossers[queue[head]];
      for (let at = 0; at < next.length; at++) {
        if (next[at] === word && --unreached === 0) return false;
        if (reached[next[at]] === search) continue;
        reached[next[at]] = search;
        queue[tail++] = next[at];
      }
    }
    return true;
  }

  #measure(): void {
    this.#top = this.#left = MAX_COORDINATE;
    this.#bottom = this.#right = -MAX_COORDINATE;
    for (const placement of this.placements) if (placement) this.#include(placement);
  }

  #include({ word, row, column, down }: Placement): void {
    const { length } = this.#words[word];
    this.#top = Math.min(this.#top, row);
    this.#left = Math.min(this.#left, column);
    this.#bottom = Math.max(this.#bottom, row + (down ? length : 1));
    this.#right = Math.max(this.#right, column + (down ? 1 : length));
  }
}

function sharedLetters(words: readonly (readonly string[])[], word: number): SharedLetter[] {
  const shared: SharedLetter[] = [];
  for (const [other, letters] of words.entries()) {
    if (other === word) continue;
    for (const [at, letter] of words[word].entries()) {
      for (let otherAt = letters.indexOf(letter); otherAt >= 0; otherAt = letters.indexOf(letter, otherAt + 1))
        shared.push({ at, other, otherAt });
    }
  }
  return shared;
}
