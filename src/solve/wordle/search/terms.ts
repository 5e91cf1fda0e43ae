// Marks add up by letter. A word is a handful of terms, each a letter with the set of places where it stands, and the
// marks of a guess are the sum of what each of its terms scores against the answer's term for the same letter. So a
// few hundred terms stand in for the usual table of every guess against every answer, which takes 30 MB to hold and
// longer to fill than most searches take.

import { WordwrightError } from "../../../base/errors.ts";
import { MARK_RANKS, markLetters } from "../../../games/marks.ts";

/** Words of one length, as the numbers of their letters, one word after another. */
export interface Spelling {
  readonly codes: Uint16Array;
  readonly length: number;
}

/** Every word is padded to this many terms with term 0, which scores nothing. */
export const SLOTS = 8;
export const MAX_TERMS = 2 ** 16;
/** The patterns of marks on the longest word. */
export const MAX_PATTERNS = 3 ** 7;

/** A search may hold the marks of every term against every word. */
const MAX_MARKS = 3e8;

/** A word with one letter, 0, in the places that are set in `places`, and `filler` elsewhere. */
export function spellPlaces(places: number, length: number, filler: number): number[] {
  const word = [];
  for (let place = 0; place < length; place++) word.push((places >> place) & 1 ? 0 : filler);
  return word;
}

/** Words as terms. Words, letters and terms are all small integers. */
export class LetterTerms {
  readonly length: number;
  readonly wordCount: number;
  /** The terms of word `w` start at `w * SLOTS`, in the order of their letters. */
  readonly ofWord: Uint16Array;
  /** The same two to an integer, for the loops that read every word. */
  readonly pairsOfWord: Int32Array;
  readonly ofLetter: number[][] = [];
  readonly letter = [-1];
  /** Bit `i` is set where the term's letter is the word's `i`th. */
  readonly places = [0];
  /** One letter's share of a pattern of marks, as a number in base 3, at `guessPlaces << length | answerPlaces`. */
  readonly marks: Uint16Array;
  /** For each letter, its places in each word. */
  readonly placesInWords: Uint8Array[] = [];
  /** By letter and places. */
  readonly #known: Uint16Array;

  constructor({ codes, length }: Spelling) {
    this.length = length;
    this.wordCount = codes.length / length;
    this.ofWord = new Uint16Array(this.wordCount * SLOTS);
    this.pairsOfWord = new Int32Array(this.ofWord.buffer);
    this.#known = new Uint16Array(Math.min(MAX_TERMS, codes.length) << length);
    // For each code, its letter's number plus one.
    const letters = new Int32Array(2 ** 16);
    for (let word = 0; word < this.wordCount; word++) this.#addWord(word, codes, letters);
    this.marks = tabulateMarks([...new Set(this.places)], length);
  }

  get count(): number {
    return this.letter.length;
  }

  /** Where `letter` stands in `word`. */
  placesOf(letter: number, word: number): number {
    return this.placesInWords[letter][word];
  }

  /** The marks that `guess` gets from `answer`, as a number in base 3. */
  pattern(guess: number, answer: number): number {
    const { ofWord, letter, places, marks, length } = this;
    let pattern = 0;
    for (let slot = guess * SLOTS; ofWord[slot] !== 0; slot++) {
      pattern += marks[(places[ofWord[slot]] << length) | this.placesOf(letter[ofWord[slot]], answer)];
    }
    return pattern;
  }

  /** The groups of answers that give `guess` the same marks, for callers that split a set only once. */
  split(answers: readonly number[], guess: number): number[][] {
    const groups = new Map<number, number[]>();
    for (let i = 0; i < answers.length; i++) {
      const pattern = this.pattern(guess, answers[i]);
      if (!groups.get(pattern)?.push(answers[i])) groups.set(pattern, [answers[i]]);
    }
    return [...groups.values()];
  }

  #addWord(word: number, codes: Uint16Array, letters: Int32Array): void {
    const { length } = this;
    const start = word * length;
    let slot = word * SLOTS;
    for (let first = 0, taken = 0; first < length; first++) {
      if ((taken >> first) & 1) continue;
      const code = codes[start + first];
      let places = 1 << first;
      for (let place = first + 1; place < length; place++) if (codes[start + place] === code) places |= 1 << place;
      taken |= places;
      letters[code] ||= this.#addLetter();
      const letter = letters[code] - 1;
      this.placesInWords[letter][word] = places;
      const key = (letter << length) | places;
      this.#known[key] ||= this.#addTerm(letter, places);
      // An insertion sort by letter.
      let at = slot++;
      for (; at > word * SLOTS && this.letter[this.ofWord[at - 1]] > letter; at--)
        this.ofWord[at] = this.ofWord[at - 1];
      this.ofWord[at] = this.#known[key];
    }
  }

  #addLetter(): number {
    this.placesInWords.push(new Uint8Array(this.wordCount));
    return this.ofLetter.push([]);
  }

  #addTerm(letter: number, places: number): number {
    const term = this.count;
    if (term === MAX_TERMS || term * this.wordCount > MAX_MARKS) {
      throw new WordwrightError("too-large", "The lists have too many words for so large an alphabet.");
    }
    this.letter.push(letter);
    this.places.push(places);
    this.ofLetter[letter].push(term);
    return term;
  }
}

function tabulateMarks(placeSets: readonly number[], length: number): Uint16Array {
  const table = new Uint16Array(1 << (2 * length));
  const answers = placeSets.map((places) => spellPlaces(places, length, 2));
  for (const places of placeSets) {
    const guess = spellPlaces(places, length, 1);
    answers.forEach((answer, index) => {
      const pattern = markLetters(guess, answer).reduce((sum, mark) => 3 * sum + MARK_RANKS[mark], 0);
      table[(places << length) | placeSets[index]] = pattern;
    });
  }
  return table;
}
