// The guesses that hard and strict modes still allow. Like marks, those rules apply to each letter on its own, so many
// clues filter a list by the same few steps, and each step is cached. Equal lists are one object, whatever led to them.

import { markLetters } from "../../../games/marks.ts";
import { Difficulty, findBreach } from "../../../games/wordle/difficulty.ts";
import { ListMap } from "./list-map.ts";
import { type LetterTerms, MAX_TERMS, SLOTS, spellPlaces } from "./terms.ts";

export interface LegalGuesses {
  readonly id: number;
  readonly difficulty: Difficulty;
  /** In ascending order. */
  readonly guesses: Int32Array;
}

/** A longer list is filtered one letter at a time, since other clues will share the first steps. */
const MIN_GUESSES_TO_SHARE = 500;
const DIFFICULTIES = Object.values(Difficulty);

export class LegalGuessCache {
  /** Roughly the memory that the lists take. */
  bytes = 0;
  readonly #terms: LetterTerms;
  #count = 0;
  readonly #byGuesses = new ListMap<LegalGuesses>();
  /** Each list, by the steps that led to it from a longer one. A step is a rule and the letter that it is about, as one number. */
  readonly #bySteps = new ListMap<LegalGuesses>();
  /** A rule says, for each set of places, whether a guess may have a letter in just those. Rule 0 allows all. */
  readonly #rules: Uint8Array[];
  /** Rule numbers, by difficulty and a letter's places in a guess and an answer. */
  readonly #ruleNumbers = new Map<number, number>();
  readonly #scratch: Int32Array;

  constructor(terms: LetterTerms) {
    this.#terms = terms;
    this.#rules = [new Uint8Array(1 << terms.length).fill(1)];
    this.#scratch = new Int32Array(terms.wordCount);
  }

  of(guesses: Int32Array, difficulty: Difficulty): LegalGuesses {
    const tag = DIFFICULTIES.indexOf(difficulty);
    const known = this.#byGuesses.get(guesses, tag);
    if (known) return known;
    const legal = { id: this.#count++, difficulty, guesses: guesses.slice() };
    this.bytes += 400 + guesses.byteLength;
    return this.#byGuesses.add(legal.guesses, tag, legal);
  }

  /** What is left of `legal` once `guess` has been marked against `answer`. */
  after(legal: LegalGuesses, guess: number, answer: number): LegalGuesses {
    if (legal.difficulty === Difficulty.Normal) return legal;
    const terms = this.#terms;
    const steps: number[] = [];
    let left = legal;
    for (let slot = guess * SLOTS; terms.ofWord[slot] !== 0; slot++) {
      const letter = terms.letter[terms.ofWord[slot]];
      const rule = this.#rule(legal.difficulty, terms.places[terms.ofWord[slot]], terms.placesOf(letter, answer));
      if (rule === 0) continue;
      if (left.guesses.length > MIN_GUESSES_TO_SHARE) left = this.#narrow(left, [rule * MAX_TERMS + letter]);
      else steps.push(rule * MAX_TERMS + letter);
    }
    return steps.length > 0 ? this.#narrow(left, steps) : left;
  }

  /** Frees the memory. Lists in use stay valid. */
  clear(): void {
    this.#byGuesses.clear();
    this.#bySteps.clear();
    this.bytes = 0;
  }

  #narrow(legal: LegalGuesses, steps: readonly number[]): LegalGuesses {
    const known = this.#bySteps.get(steps, legal.id);
    if (known) return known;
    let count = legal.guesses.length;
    this.#scratch.set(legal.guesses);
    for (let i = 0; i < steps.length; i++) count = this.#filter(count, steps[i]);
    this.bytes += 250;
    const same = count === legal.guesses.length;
    return this.#bySteps.add(
      steps,
      legal.id,
      same ? legal : this.of(this.#scratch.subarray(0, count), legal.difficulty),
    );
  }

  /** Keeps those of the first `end` guesses in the scratch space that the step allows, and gives their number. */
  #filter(end: number, step: number): number {
    const guesses = this.#scratch;
    const allows = this.#rules[(step / MAX_TERMS) | 0];
    let count = 0;
    for (let i = 0; i < end; i++) {
      const guess = guesses[i];
      guesses[count] = guess;
      count += allows[this.#terms.placesOf(step % MAX_TERMS, guess)];
    }
    return count;
  }

  #rule(difficulty: Difficulty, guessPlaces: number, answerPlaces: number): number {
    const { length, marks } = this.#terms;
    const pattern = marks[(guessPlaces << length) | answerPlaces];
    const key = (((pattern << length) | guessPlaces) << 1) | (difficulty === Difficulty.Hard ? 0 : 1);
    return this.#ruleNumbers.get(key) ?? this.#learnRule(key, difficulty, guessPlaces, answerPlaces);
  }

  /** Derives a rule from the game's own `findBreach`, on made-up words that share only the one letter. */
  #learnRule(key: number, difficulty: Difficulty, guessPlaces: number, answerPlaces: number): number {
    const { length } = this.#terms;
    const letters = spellPlaces(guessPlaces, length, 1);
    const clue = { letters, marks: markLetters(letters, spellPlaces(answerPlaces, length, 2)) };
    const rule = this.#rules[0].map((_, places) =>
      findBreach(spellPlaces(places, length, 3), clue, difficulty) ? 0 : 1,
    );
    const known = this.#rules.findIndex((other) => other.every((allowed, places) => allowed === rule[places]));
    const number = known >= 0 ? known : this.#rules.push(rule) - 1;
    this.#ruleNumbers.set(key, number);
    return number;
  }
}
