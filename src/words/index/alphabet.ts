import { WordwrightError } from "../../base/errors.ts";
import { graphemes, isUnitPerGrapheme } from "../../base/graphemes.ts";
import { LATIN } from "../letters.ts";
import type { Lines } from "../lines.ts";
import type { Codes } from "./length-index.ts";

/** The letters that one character stands for. */
export type Fold = (character: string) => readonly string[];

/** Words as letter codes: word `id` starts at `codes[starts[id]]`, and one separator follows each word. */
export interface Spellings {
  readonly codes: Codes;
  readonly starts: Int32Array;
}

/** The code of any letter that no word has. */
const NO_LETTER = 0;
const MAX_CODE = 65_096;

const [UNSEEN, LINE_END, SKIPPED, COMPLEX] = [-1, -2, -3, -4];

/**
 * Numbers the letters of a list, so that hot loops see small integers in every script. The letters a to z have their
 * ASCII codes, so that a plain list's bytes are its spelling already.
 */
export class Alphabet {
  readonly #codes = new Map([...LATIN].map((letter) => [letter, letter.charCodeAt(0)]));

  constructor(letters: Iterable<string> = []) {
    for (const letter of letters) this.#add(letter);
  }

  /** In the order in which they were numbered. */
  get letters(): string[] {
    return [...this.#codes.keys()];
  }

  code(letter: string): number {
    return this.#codes.get(letter) ?? NO_LETTER;
  }

  /**
   * Converts the words to letter codes, and numbers any new letters. Most characters are one UTF-16 unit and at most
   * one letter, and are converted by a table. Only words with other characters are split into graphemes, which is slow.
   */
  spell(words: Lines, fold: Fold): Spellings {
    const { text, size } = words;
    // In Turkish, `I` is not the capital of `i`.
    const lowered = words.isPlain || fold("I")[0] !== "i" ? words : words.inLowerCase();
    if (lowered.isPlain) return { codes: lowered.bytes, starts: lowered.starts };
    const table = new Int32Array(0x10000).fill(UNSEEN);
    table["\n".charCodeAt(0)] = LINE_END;
    const starts = new Int32Array(size + 1);
    let codes = new Uint16Array(text.length);
    let end = 0;
    for (let at = 0, id = 0; id < size; at++) {
      const unit = text.charCodeAt(at);
      const code = table[unit];
      if (code >= 0) codes[end++] = code;
      else if (code === LINE_END) starts[++id] = ++end;
      else if (code === UNSEEN) table[unit] = this.#classify(text[at--], fold);
      else if (code === COMPLEX) {
        const letters = graphemes(words.at(id)).flatMap((character) => fold(character));
        at = text.indexOf("\n", at) - 1;
        end = starts[id];
        const needed = end + letters.length + text.length - at;
        if (needed > codes.length) {
          const longer = new Uint16Array(needed + (needed >> 2));
          longer.set(codes);
          codes = longer;
        }
        for (const letter of letters) codes[end++] = this.#add(letter);
      }
    }
    return { codes, starts };
  }

  #classify(unit: string, fold: Fold): number {
    if (!isUnitPerGrapheme(unit) || unit !== unit.normalize()) return COMPLEX;
    const letters = fold(unit);
    if (letters.length > 1) return COMPLEX;
    return letters.length === 1 ? this.#add(letters[0]) : SKIPPED;
  }

  #add(letter: string): number {
    let code = this.#codes.get(letter);
    if (code === undefined) {
      code = "a".charCodeAt(0) + this.#codes.size;
      if (code > MAX_CODE) throw new WordwrightError("too-large", "A list can use at most 65,000 different letters.");
      this.#codes.set(letter, code);
    }
    return code;
  }
}
