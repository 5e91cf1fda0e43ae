import type { Alphabet } from "../../words/index/alphabet.ts";
import type { Codes } from "../../words/index/length-index.ts";

/** With no more letters than this, a set of them is one integer. */
export const MAX_LETTERS = 32;

/** Numbers the commonest letters of some entries from 0. */
export class LetterNumbers {
  /** The letters by their numbers, the commonest first. */
  readonly letters: readonly string[];
  /** The letters beyond `MAX_LETTERS`. The entries that have them cannot be used. */
  readonly unused: readonly string[];
  /** The number of the letter with each of the alphabet's codes, or `MAX_LETTERS` if it has none. */
  readonly byCode = new Uint8Array(0x10000).fill(MAX_LETTERS);
  /** How often each letter is used, relative to the average one. */
  readonly frequencies: Float64Array;

  constructor(alphabet: Alphabet, spellings: readonly Codes[]) {
    const uses = new Int32Array(this.byCode.length);
    for (const codes of spellings) countCodes(codes, uses);
    const usesOf = (letter: string): number => uses[alphabet.code(letter)];
    const used = alphabet.letters.filter(usesOf).sort((a, b) => usesOf(b) - usesOf(a));
    this.letters = used.slice(0, MAX_LETTERS);
    this.unused = used.slice(MAX_LETTERS);
    for (const [number, letter] of this.letters.entries()) this.byCode[alphabet.code(letter)] = number;
    const average = this.letters.reduce((sum, letter) => sum + usesOf(letter), 0) / this.letters.length;
    this.frequencies = Float64Array.from(this.letters, (letter) => usesOf(letter) / average);
  }
}

function countCodes(codes: Codes, uses: Int32Array): void {
  for (let at = 0; at < codes.length; at++) uses[codes[at]]++;
}
