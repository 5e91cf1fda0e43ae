// The grid of a word search under construction. It refuses any letter that would spell a watched word by accident.
import { advanced, COMPASS_POINTS, type Line, STEPS } from "./compass.ts";

/** Words to look out for, forwards and backwards, as a trie. */
export class WatchedWords {
  readonly next = new Map<string, WatchedWords>();
  isEnd = false;

  static of(words: Iterable<readonly string[]>): WatchedWords {
    const root = new WatchedWords();
    for (const word of words) for (const letters of [word, word.toReversed()]) root.#add(letters, 0);
    return root;
  }

  #add(letters: readonly string[], at: number): void {
    if (at === letters.length) {
      this.isEnd = true;
      return;
    }
    const child = this.next.get(letters[at]) ?? new WatchedWords();
    this.next.set(letters[at], child);
    child.#add(letters, at + 1);
  }
}

/** The trie reads both ways, so half of the directions find everything. */
const AXES = COMPASS_POINTS.slice(0, 4).map((point) => STEPS[point]);

export class LetterSquare {
  /** An empty square is `""`. */
  readonly rows: string[][];

  constructor(
    readonly size: number,
    readonly watched: WatchedWords,
  ) {
    this.rows = Array.from({ length: size }, () => new Array<string>(size).fill(""));
  }

  /** How many of a word's letters are already on a line, or `undefined` if the word cannot lie there. */
  overlapAt({ row, column, direction }: Line, letters: readonly string[]): number | undefined {
    const [down, right] = STEPS[direction];
    let shared = 0;
    for (let at = 0; at < letters.length; at++) {
      const held = this.#at(row + at * down, column + at * right);
      if (held === letters[at]) shared++;
      else if (held !== "") return undefined;
    }
    return shared;
  }

  /** Writes letters along a line, unless a watched word would appear anywhere but inside them. Tells whether it did. */
  write(line: Line, letters: readonly string[]): boolean {
    const squares = letters.map((letter, at) => ({ ...advanced(line, at), letter }));
    const fresh = squares.filter(({ row, column }) => this.rows[row][column] === "");
    const isOwn = (y: number, x: number): boolean => squares.some(({ row, column }) => row === y && column === x);
    for (const { row, column, letter } of fresh) this.rows[row][column] = letter;
    if (!fresh.some(({ row, column }) => this.#spellsStray(row, column, isOwn))) return true;
    for (const { row, column } of fresh) this.rows[row][column] = "";
    return false;
  }

  /** Whether a watched word runs through a square, other than one that both starts and ends where `isOwn`. */
  #spellsStray(row: number, column: number, isOwn: (row: number, column: number) => boolean): boolean {
    for (const [down, right] of AXES) {
      const letterAt = (offset: number): string | undefined => this.#at(row + offset * down, column + offset * right);
      const isOwnAt = (offset: number): boolean => isOwn(row + offset * down, column + offset * right);
      for (let start = 0; letterAt(start); start--) {
        let node: WatchedWords | undefined = this.watched;
        for (let end = start; node; end++) {
          node = node.next.get(letterAt(end) ?? "");
          if (node?.isEnd && end >= 0 && !(isOwnAt(start) && isOwnAt(end))) return true;
        }
      }
    }
    return false;
  }

  #at(row: number, column: number): string | undefined {
    return row < 0 || column < 0 ? undefined : this.rows[row]?.[column];
  }
}
