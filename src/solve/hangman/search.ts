// Hangman by branch and bound. It minimises the words lost rather than maximising those won: most positions lose none,
// so the first letter that shows this ends the search, and one lost word is often enough to reject a letter.
import type { Work } from "../work.ts";

/** A letter that tells some of the words apart, or that all of them have. */
export interface Choice {
  readonly letter: number;
  /** How many of the words have it. */
  readonly hits: number;
}

/** The cache is emptied when it has this many bytes, roughly. */
const MAX_CACHE_BYTES = 200_000_000;
const WORDS_PER_SLICE = 20_000;

export class HangmanSearch {
  /** For each letter and word, a number for the places where the word has the letter. 0 is nowhere. */
  readonly #places: Int32Array[] = [];
  readonly #lettersOf: number[][];
  /** By words and lives: the words lost, or where negative a lower bound on them. */
  readonly #cache = new Map<string, number>();
  #cacheBytes = 0;
  #width = 1;
  #effort = 0;

  /** The words are distinct and of one length, in letters numbered from 0. */
  constructor(words: readonly (readonly number[])[]) {
    const numbers = new Map<string, number>();
    this.#lettersOf = words.map((letters, word) => {
      const places = new Map<number, string>();
      for (const [at, letter] of letters.entries()) places.set(letter, `${places.get(letter) ?? ""} ${at}`);
      for (const [letter, where] of places) {
        if (!numbers.has(where)) numbers.set(where, numbers.size + 1);
        this.#places[letter] ??= new Int32Array(words.length);
        this.#places[letter][word] = numbers.get(where) ?? 0;
      }
      return [...places.keys()];
    });
  }

  /** From now on, tries this many of the commonest letters in each position. With all of them the search is exact. */
  widen(width: number): void {
    this.#width = width;
    // What a narrower search found may be beaten now, except for no loss at all.
    for (const [key, lost] of this.#cache) if (lost !== 0) this.#cache.delete(key);
  }

  /** The letters that some of the words have, the commonest first. */
  choices(words: readonly number[]): Choice[] {
    const hits = new Array<number>(this.#places.length).fill(0);
    for (const word of words) for (const letter of this.#lettersOf[word]) hits[letter]++;
    const choices: Choice[] = [];
    for (let letter = 0; letter < hits.length; letter++)
      if (hits[letter] > 0) choices.push({ letter, hits: hits[letter] });
    return choices.sort((a, b) => b.hits - a.hits);
  }

  /** The words lost by guessing `letter` and playing on well. A result of `ceiling` or more is only a lower bound. */
  *lostAfter(words: readonly number[], lives: number, letter: number, ceiling: number): Work<number> {
    const places = this.#places[letter];
    const groups = new Map<number, number[]>([[0, []]]);
    for (const word of words) if (!groups.get(places[word])?.push(word)) groups.set(places[word], [word]);
    let lost = 0;
    // The miss comes first, as it is where words are lost.
    for (const [place, group] of groups) {
      const left = place === 0 ? lives - 1 : lives;
      // Each miss rules out a word, so a group with no more words than lives is always won.
      if (group.length > left) lost += left === 0 ? group.length : yield* this.#lost(group, left, ceiling - lost);
      if (lost >= ceiling) break;
    }
    return lost;
  }

  *#lost(words: readonly number[], lives: number, ceiling: number): Work<number> {
    const key = `${lives}:${words.join()}`;
    const known = this.#cache.get(key);
    if (known !== undefined && (known >= 0 || -known >= ceiling)) return Math.abs(known);
    this.#effort += words.length;
    if (this.#effort > WORDS_PER_SLICE) {
      this.#effort = 0;
      yield;
    }

    const choices = this.choices(words).filter((choice) => this.#splits(words, choice));
    // However the letters are chosen, a word that has none of the first `lives` is lost.
    const floor = Math.max(
      -(known ?? 0),
      choices.slice(0, lives).reduce((rest, { hits }) => rest - hits, words.length),
    );
    // A letter that every word has costs nothing, so no other needs trying.
    const width = choices[0].hits === words.length ? 1 : this.#width;
    let best = ceiling;
    for (let at = 0; at < choices.length && at < width && best > floor; at++) {
      best = Math.min(best, yield* this.lostAfter(words, lives, choices[at].letter, best));
    }
    const lost = Math.max(best, floor);
    this.#remember(key, best < ceiling ? lost : -lost);
    return lost;
  }

  #splits(words: readonly number[], { letter, hits }: Choice): boolean {
    const places = this.#places[letter];
    return hits < words.length || words.some((word) => places[word] !== places[words[0]]);
  }

  #remember(key: string, value: number): void {
    this.#cacheBytes += key.length + 80;
    if (this.#cacheBytes > MAX_CACHE_BYTES) {
      this.#cache.clear();
      this.#cacheBytes = 0;
    }
    this.#cache.set(key, value);
  }
}
