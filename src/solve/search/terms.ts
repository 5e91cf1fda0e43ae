// Marks add up by letter. A word is a handful of terms, each a letter with the set of places where it stands, and the
// marks of a guess are the sum of what each of its terms scores against the answer's term for the same letter. So a
// few hundred terms stand in for the usual table of every guess against every answer, which takes 30 MB to hold and
// longer to fill than most searches take.
import { Mark, markLetters } from "../../games/marks.ts";
import { WordwrightError } from "../../words/errors.ts";

const DIGITS = { [Mark.Absent]: 0, [Mark.Misplaced]: 1, [Mark.Exact]: 2 };
const MOST_TERMS = 5000;

/** A word with one letter, 0, in the places that are set in `places`, and `filler` elsewhere. */
export function spellPlaces(places: number, length: number, filler: number): number[] {
  const word = [];
  for (let place = 0; place < length; place++) word.push((places >> place) & 1 ? 0 : filler);
  return word;
}

/** Words of one length as terms. Words, letters and terms are all small integers; term 0 is a blank. */
export class Terms {
  /** How many terms each word is padded to: 5 or 7, which lets the hot loops spell out their sums. */
  readonly slots: number;
  /** The terms of word `w` start at `w * slots`. */
  readonly ofWord: Uint16Array;
  readonly ofLetter: number[][] = [];
  readonly letter = [-1];
  /** Bit `i` is set where the term's letter is the word's `i`th. */
  readonly places = [0];
  /** One letter's share of the marks, as a number in base 3, at `guessPlaces << length | answerPlaces`. */
  readonly marks: Uint16Array;
  readonly wordCount: number;

  /** `spelling` holds the letters of one word after another. */
  constructor(
    spelling: Uint16Array,
    readonly length: number,
  ) {
    this.wordCount = spelling.length / length;
    this.slots = length <= 5 ? 5 : 7;
    this.ofWord = new Uint16Array(this.wordCount * this.slots);
    const known: Uint16Array[] = [];
    for (let word = 0; word < this.wordCount; word++) this.#addWord(word, spelling, known);
    this.marks = tabulateMarks([...new Set(this.places)], length);
  }

  get count(): number {
    return this.letter.length;
  }

  /** Where `letter` stands in `word`. */
  placesOf(letter: number, word: number): number {
    for (let slot = word * this.slots, end = slot + this.slots; slot < end; slot++) {
      if (this.letter[this.ofWord[slot]] === letter) return this.places[this.ofWord[slot]];
    }
    return 0;
  }

  #addWord(word: number, spelling: Uint16Array, known: Uint16Array[]): void {
    const start = word * this.length;
    let slot = word * this.slots;
    for (let first = 0, taken = 0; first < this.length; first++) {
      if ((taken >> first) & 1) continue;
      const letter = spelling[start + first];
      let places = 0;
      for (let place = first; place < this.length; place++) {
        if (spelling[start + place] === letter) places |= 1 << place;
      }
      taken |= places;
      known[letter] ??= new Uint16Array(1 << this.length);
      known[letter][places] ||= this.#addTerm(letter, places);
      this.ofWord[slot++] = known[letter][places];
    }
  }

  #addTerm(letter: number, places: number): number {
    const term = this.count;
    if (term > MOST_TERMS)
      throw new WordwrightError("too-large", "The lists have too many different letters to solve.");
    this.letter.push(letter);
    this.places.push(places);
    this.ofLetter[letter] ??= [];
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
      const code = markLetters(guess, answer).reduce((sum, mark) => 3 * sum + DIGITS[mark], 0);
      table[(places << length) | placeSets[index]] = code;
    });
  }
  return table;
}
