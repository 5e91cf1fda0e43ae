import { WordwrightError } from "../../base/errors.ts";
import { fairWeight, LEAST_WEIGHT } from "../../games/wordle/candidates.ts";
import { Alphabet } from "../../words/index/alphabet.ts";
import type { Letters } from "../../words/letters.ts";
import { Lines } from "../../words/lines.ts";
import { MAX_TOTAL_WEIGHT } from "./search/position.ts";
import type { EncodedWords } from "./search/search.ts";

/** Possible answers that have one weight. */
export interface Tier {
  readonly words: readonly string[];
  readonly weight: number;
  /** A likely word is a candidate whenever it fits. A rare one is a candidate only while it has a fair chance. */
  readonly likely: boolean;
}

/** The words of a game. Words of another length are left out, and a repeated word counts where it first stands. */
export interface Lists {
  readonly length: number;
  readonly letters: Letters;
  /** The possible answers, heaviest first. No rare tier comes before a likely one. */
  readonly tiers: readonly Tier[];
  /** Whether all candidates count alike. The weights then only decide which rare words are candidates. */
  readonly uniform?: boolean;
  /** The words that may be played as probes, besides the likely answers. */
  readonly allowed: readonly string[];
  /** Whether a word that is in no tier can still turn out to be the answer. */
  readonly open?: boolean;
  /** Offensive words. Those of the least weight, which include every slur, are counted but never spelled out. */
  readonly blocked?: ReadonlySet<string>;
  /** Words that the player used. They are never suggested. */
  readonly unlisted?: readonly string[];
}

const MAX_WORDS = 200_000;

/** Numbers the words of a game: first the possible answers, then the other allowed words, then the unlisted ones. */
export class WordSet {
  readonly answers: readonly number[];
  /** In ascending order. */
  readonly allowed: Int32Array;
  readonly encoded: EncodedWords;
  /** Whether likelier candidates count for more. */
  readonly weighted: boolean;
  readonly #lists: Lists;
  readonly #alphabet = new Alphabet();
  readonly #written: string[] = [];
  readonly #codes: Uint16Array;
  /** Each word's weight as listed. A word that is in no tier has the least. */
  readonly #weights: Float64Array;
  readonly #likelyCount: number;
  /** A hash table of word numbers plus one. A `Map` of strings would take a tenth of a short search's time to fill. */
  readonly #table: Int32Array;

  constructor(lists: Lists) {
    const { length, letters, tiers, allowed, unlisted = [] } = lists;
    const words = ([] as string[]).concat(...tiers.map((tier) => maskedLast(tier, lists)), allowed, unlisted);
    const { codes, starts } = this.#alphabet.spell(Lines.of(words), (character) => letters.fold(character));
    this.#lists = lists;
    this.#table = new Int32Array(2 ** (33 - Math.clz32(words.length)));
    this.#codes = new Uint16Array(words.length * length);
    this.#weights = new Float64Array(words.length);
    const isAllowed = new Uint8Array(words.length);
    let index = 0;
    const addNext = (count: number, allow: boolean): number => {
      for (const end = index + count; index < end; index++) {
        // Each spelling ends with a separator.
        if (starts[index + 1] - starts[index] === length + 1)
          isAllowed[this.#add(words[index], codes, starts[index])] |= +allow;
      }
      return this.#written.length;
    };
    let [answerCount, likelyCount] = [0, 0];
    for (const tier of tiers) {
      const start = answerCount;
      answerCount = addNext(tier.words.length, tier.likely);
      this.#weights.fill(tier.weight, start, answerCount);
      if (tier.likely) likelyCount = answerCount;
    }
    if (answerCount === 0) throw new WordwrightError("no-words", `The answers have no word of ${length} letters.`);
    if (addNext(allowed.length, true) > MAX_WORDS) {
      throw new WordwrightError("too-large", "The solver takes at most 200,000 words of one length.");
    }
    const count = addNext(unlisted.length, false);
    const weights = this.#weights.fill(this.#weights[answerCount - 1], answerCount).subarray(0, count);
    this.#likelyCount = likelyCount;
    this.answers = [...Array(answerCount).keys()];
    this.allowed = indexesOfOnes(isAllowed);
    this.weighted = !lists.uniform && weights[0] > weights[count - 1];
    this.encoded = {
      codes: this.#codes.subarray(0, count * length),
      length,
      weights: this.weighted ? toWholeNumbers(weights, answerCount) : new Int32Array(count).fill(1),
    };
  }

  isLikely(id: number): boolean {
    return id < this.#likelyCount;
  }

  /** How much a candidate counts for. */
  weight(id: number): number {
    return this.weighted ? this.#weights[id] : 1;
  }

  weightOf(ids: readonly number[]): number {
    return ids.reduce((sum, id) => sum + this.weight(id), 0);
  }

  /** Of the words that fit some clues, those that a strategy has to win. The heaviest are always among them. */
  candidatesAmong(fitting: readonly number[]): readonly number[] {
    if (this.isLikely(fitting[fitting.length - 1])) return fitting;
    const weights = this.#weights;
    const least = fairWeight(
      weights[fitting[0]],
      fitting.reduce((sum, id) => sum + weights[id], 0),
    );
    const end = fitting.findIndex((id) => !this.isLikely(id) && weights[id] < least);
    return end < 0 ? fitting : fitting.slice(0, end);
  }

  /** The number of a word of the right length, or -1. */
  id(word: string): number {
    const codes = Uint16Array.from(this.#lists.letters.of(word), (letter) => this.#alphabet.code(letter));
    return this.#table[this.#slotFor(codes, 0)] - 1;
  }

  /** A word as it may be shown: a masked one as its first letter and stars. */
  word(id: number): string {
    const word = this.spelled(id);
    const masked = this.#lists.blocked?.has(word) && this.#weights[id] <= LEAST_WEIGHT;
    return masked ? word[0].padEnd(word.length, "*") : word;
  }

  /** A word as its list spells it, in lower case and in one piece. */
  spelled(id: number): string {
    const written = this.#written[id];
    return /^[a-z]+$/.test(written) ? written : written.replace(/\s/g, "").toLocaleLowerCase(this.#lists.letters.lang);
  }

  letters(id: number): string[] {
    return this.#lists.letters.of(this.#written[id]);
  }

  /** Gives the word's number, which is new unless the word is a repeat. */
  #add(word: string, codes: ArrayLike<number>, start: number): number {
    const slot = this.#slotFor(codes, start);
    if (this.#table[slot] === 0) {
      const own = this.#codes;
      const { length } = this.#lists;
      for (let place = 0, at = this.#written.length * length; place < length; place++) own[at++] = codes[start + place];
      this.#table[slot] = this.#written.push(word);
    }
    return this.#table[slot] - 1;
  }

  /** The slot of the word that is spelled from `start`, or the free one where it belongs. */
  #slotFor(codes: ArrayLike<number>, start: number): number {
    const own = this.#codes;
    const { length } = this.#lists;
    const table = this.#table;
    let hash = 0;
    for (let place = 0; place < length; place++) hash = Math.imul(hash ^ codes[start + place], 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(table.length) + 1); ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] === 0) return slot;
      let place = 0;
      while (place < length && own[(table[slot] - 1) * length + place] === codes[start + place]) place++;
      if (place === length) return slot;
    }
  }
}

/** Of equal guesses the search takes the first, which should be one that can be shown. */
function maskedLast({ words, weight }: Tier, { blocked }: Lists): readonly string[] {
  if (!blocked || weight > LEAST_WEIGHT) return words;
  return words.filter((word) => !blocked.has(word)).concat(words.filter((word) => blocked.has(word)));
}

function indexesOfOnes(flags: Uint8Array): Int32Array {
  const indexes = new Int32Array(flags.length);
  let count = 0;
  for (let index = 0; index < flags.length; index++) if (flags[index] === 1) indexes[count++] = index;
  return indexes.subarray(0, count);
}

/** Weights as the search takes them. Short decimals stay exact, and anything that is too fine or too large is rounded. */
function toWholeNumbers(weights: Float64Array, answerCount: number): Int32Array {
  const ofAnswers = weights.subarray(0, answerCount);
  // Rounding adds at most 1 to each weight.
  const room = (MAX_TOTAL_WEIGHT - weights.length) / ofAnswers.reduce((sum, weight) => sum + weight);
  const scale = room < 1 ? room : ofAnswers.every(Number.isInteger) ? 1 : 10 ** Math.floor(Math.log10(room));
  return new Int32Array(weights.map((weight) => Math.max(1, Math.round(weight * scale))));
}
