// A criss-cross under construction. Every word but the first crosses another, and no two words touch side by side.
import type { Random } from "../../base/random.ts";

/** Where a word lies. Rows and columns are relative, and may be negative. */
export interface Placement {
  /** An index into the layout's words. */
  readonly word: number;
  readonly row: number;
  readonly column: number;
  readonly down: boolean;
}

const ACROSS = 1;
const DOWN = 2;
/** What a larger grid costs, in crossings: at 17 squares a side, one more row costs a seventh of a crossing. */
const SIZE_COST = 0.004;
/** How far chance can outweigh the worth of a place, in crossings. */
const NOISE = 0.5;

export class Layout {
  placements: Placement[] = [];
  #crossings = 0;
  /** The first word starts in the middle, so the board has room for a whole grid and a margin on each side of it. */
  readonly #stride: number;
  readonly #letters: Uint16Array;
  /** The directions of the words through each square. */
  readonly #directions: Uint8Array;
  /** The squares that hold each letter. */
  readonly #squares: number[][];
  /** The square of row 0 and column 0. */
  #origin = 0;
  #top = 0;
  #left = 0;
  #bottom = 0;
  #right = 0;

  /** Each of `words` is a list of letters, numbered from 1. The grid may grow to `size` squares a side. */
  constructor(
    readonly words: readonly (readonly number[])[],
    readonly size: number,
  ) {
    this.#stride = 4 * size + 1;
    this.#letters = new Uint16Array(this.#stride ** 2);
    this.#directions = new Uint8Array(this.#stride ** 2);
    this.#squares = Array.from({ length: Math.max(...words.flat()) + 1 }, () => []);
  }

  /** The number of crossings, less the cost of the grid's size. */
  get worth(): number {
    return this.#crossings - sizeCost(this.#bottom - this.#top + 1, this.#right - this.#left + 1);
  }

  /** Empties the layout, and puts one word in it. */
  restart(first: Placement): void {
    for (const squares of this.#squares) {
      for (const square of squares) this.#letters[square] = this.#directions[square] = 0;
      squares.length = 0;
    }
    this.placements = [];
    this.#crossings = 0;
    this.#origin = (2 * this.size - first.row) * this.#stride + 2 * this.size - first.column;
    this.#top = this.#bottom = first.row;
    this.#left = this.#right = first.column;
    this.add(first);
  }

  /** Whether a word of the layout that this one was restarted from can go back where it was. */
  accepts({ word, row, column, down }: Placement): boolean {
    const start = this.#origin + row * this.#stride + column;
    return this.#crossingsAt(this.words[word], start, down) > 0;
  }

  add(placement: Placement): void {
    const { word, row, column, down } = placement;
    const letters = this.words[word];
    let square = this.#origin + row * this.#stride + column;
    for (let at = 0; at < letters.length; at++, square += down ? this.#stride : 1) {
      if (this.#letters[square]) this.#crossings++;
      else this.#squares[letters[at]].push(square);
      this.#letters[square] = letters[at];
      this.#directions[square] |= down ? DOWN : ACROSS;
    }
    this.#top = Math.min(this.#top, row);
    this.#left = Math.min(this.#left, column);
    this.#bottom = Math.max(this.#bottom, down ? row + letters.length - 1 : row);
    this.#right = Math.max(this.#right, down ? column : column + letters.length - 1);
    this.placements.push(placement);
  }

  /** The place for a word that adds most to the layout's worth, give or take a little, if it has any place. */
  bestPlace(word: number, random: Random): Placement | undefined {
    const letters = this.words[word];
    const stride = this.#stride;
    const first = this.placements[0];
    let best: Placement | undefined;
    let bestWorth = -Infinity;
    for (let at = 0; at < letters.length; at++) {
      for (const square of this.#squares[letters[at]]) {
        if (this.#directions[square] === (ACROSS | DOWN)) continue;
        const down = this.#directions[square] === ACROSS;
        const start = square - at * (down ? stride : 1);
        const crossings = this.#crossingsAt(letters, start, down);
        if (crossings === 0) continue;
        const row = Math.floor(start / stride) - 2 * this.size + first.row;
        const column = (start % stride) - 2 * this.size + first.column;
        const height = Math.max(this.#bottom + 1, row + (down ? letters.length : 1)) - Math.min(this.#top, row);
        const width = Math.max(this.#right + 1, column + (down ? 1 : letters.length)) - Math.min(this.#left, column);
        if (height > this.size || width > this.size) continue;
        const worth = crossings - sizeCost(height, width) + NOISE * random();
        if (worth <= bestWorth) continue;
        bestWorth = worth;
        best = { word, row, column, down };
      }
    }
    return best;
  }

  /** How many words these letters would cross, or 0 if they would break a rule. */
  #crossingsAt(letters: readonly number[], start: number, down: boolean): number {
    const board = this.#letters;
    const step = down ? this.#stride : 1;
    const side = down ? 1 : this.#stride;
    if (board[start - step] || board[start + letters.length * step]) return 0;
    let crossings = 0;
    for (let at = 0, square = start; at < letters.length; at++, square += step) {
      if (board[square] === 0) {
        if (board[square - side] || board[square + side]) return 0;
      } else if (board[square] === letters[at] && this.#directions[square] === (down ? ACROSS : DOWN)) crossings++;
      else return 0;
    }
    return crossings;
  }
}

/** Squaring the sides favours a square grid, which suits a page and a screen. */
function sizeCost(height: number, width: number): number {
  return SIZE_COST * (height * height + width * width);
}
