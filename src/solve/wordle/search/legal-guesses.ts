// The guesses that hard and strict modes still allow. Like marks, those rules go letter by letter, so many clues narrow
// a menu by the same few steps, which are taken only once. Equal menus are one object, whatever clues led to them.

import { markLetters } from "../../../games/marks.ts";
import { Difficulty, findBreach } from "../../../games/wordle/difficulty.ts";
import { ListMap } from "./list-map.ts";
import { MOST_TERMS, SLOTS, spellPlaces, type Terms } from "./terms.ts";

export interface Menu {
  readonly id: number;
  readonly difficulty: Difficulty;
  /** In ascending order. */
  readonly guesses: Int32Array;
}

/** A long menu is narrowed a letter at a time, since other clues will share the first steps. */
const LONG = 500;
const DIFFICULTIES = Object.values(Difficulty);

export class Menus {
  /** Roughly the memory that the menus take. */
  bytes = 0;
  readonly #terms: Terms;
  #count = 0;
  readonly #byGuesses = new ListMap<Menu>();
  /** By the steps that led to it from a wider menu. A step is a rule and the letter that it is about, as one number. */
  readonly #bySteps = new ListMap<Menu>();
  /** A rule says, for each set of places, whether a guess may have a letter in just those. Rule 0 allows all. */
  readonly #rules: Uint8Array[];
  /** Rule numbers, by difficulty and a letter's places in a guess and an answer. */
  readonly #ruleNumbers = new Map<number, number>();
  readonly #scratch: Int32Array;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#rules = [new Uint8Array(1 << terms.length).fill(1)];
    this.#scratch = new Int32Array(terms.wordCount);
  }

  of(guesses: Int32Array, difficulty: Difficulty): Menu {
    const tag = DIFFICULTIES.indexOf(difficulty);
    const known = this.#byGuesses.get(guesses, tag);
    if (known) return known;
    const menu = { id: this.#count++, difficulty, guesses: guesses.slice() };
    this.bytes += 400 + guesses.byteLength;
    return this.#byGuesses.add(menu.guesses, tag, menu);
  }

  /** What is left of `menu` once `guess` has been marked against `answer`. */
  after(menu: Menu, guess: number, answer: number): Menu {
    if (menu.difficulty === Difficulty.Normal) return menu;
    const terms = this.#terms;
    const steps: number[] = [];
    let left = menu;
    for (let slot = guess * SLOTS; terms.ofWord[slot] !== 0; slot++) {
      const letter = terms.letter[terms.ofWord[slot]];
      const rule = this.#rule(menu.difficulty, terms.places[terms.ofWord[slot]], terms.placesOf(letter, answer));
      if (rule === 0) continue;
      if (left.guesses.length > LONG) left = this.#narrow(left, [rule * MOST_TERMS + letter]);
      else steps.push(rule * MOST_TERMS + letter);
    }
    return steps.length > 0 ? this.#narrow(left, steps) : left;
  }

  /** Frees the memory. Menus in use stay valid. */
  forget(): void {
    this.#byGuesses.clear();
    this.#bySteps.clear();
    this.bytes = 0;
  }

  #narrow(menu: Menu, steps: readonly number[]): Menu {
    const known = this.#bySteps.get(steps, menu.id);
    if (known) return known;
    let count = menu.guesses.length;
    this.#scratch.set(menu.guesses);
    for (let i = 0; i < steps.length; i++) count = this.#filter(count, steps[i]);
    this.bytes += 250;
    const same = count === menu.guesses.length;
    return this.#bySteps.add(steps, menu.id, same ? menu : this.of(this.#scratch.subarray(0, count), menu.difficulty));
  }

  /** Keeps those of the first `end` guesses in the scratch space that the step allows, and gives their number. */
  #filter(end: number, step: number): number {
    const guesses = this.#scratch;
    const allows = this.#rules[(step / MOST_TERMS) | 0];
    let count = 0;
    for (let i = 0; i < end; i++) {
      const guess = guesses[i];
      guesses[count] = guess;
      count += allows[this.#terms.placesOf(step % MOST_TERMS, guess)];
    }
    return count;
  }

  #rule(difficulty: Difficulty, guessPlaces: number, answerPlaces: number): number {
    const { length, marks } = this.#terms;
    const pattern = marks[(guessPlaces << length) | answerPlaces];
    const key = (((pattern << length) | guessPlaces) << 1) | (difficulty === Difficulty.Hard ? 0 : 1);
    return this.#ruleNumbers.get(key) ?? this.#learnRule(key, difficulty, guessPlaces, answerPlaces);
  }

  /** Asks the game's own rule about words that have no other letter in common. */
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
