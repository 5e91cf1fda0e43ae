// The guesses that hard and strict modes still allow. Like marks, those rules go letter by letter, so a clue narrows a
// menu in a step for each letter, and each step is taken only once. Equal menus are one object, whatever led to them.
import { Difficulty, findBreach } from "../../games/difficulty.ts";
import { markLetters } from "../../games/marks.ts";
import { ListMap } from "./list-map.ts";
import { SLOTS, spellPlaces, type Terms } from "./terms.ts";

export interface Menu {
  readonly id: number;
  readonly difficulty: Difficulty;
  readonly guesses: Int32Array;
  /** What is left of this menu after a rule about a letter. */
  readonly narrowed: Map<number, Menu>;
}

/** What one letter's marks demand of later guesses. */
interface Rule {
  readonly id: number;
  /** Whether a guess may have the letter in just these places. */
  readonly allows: Uint8Array;
}

const DIFFICULTIES = Object.values(Difficulty);

export class Menus {
  /** Roughly the memory that the menus take. */
  bytes = 0;
  readonly #terms: Terms;
  readonly #menus = new ListMap<Menu>();
  #menuCount = 0;
  readonly #narrowed: Menu[] = [];
  /** By a letter's places in the guess and its marks. `null` demands nothing. */
  readonly #rules = new Map<number, Rule | null>();
  readonly #distinctRules = new ListMap<Rule>();
  /** For each letter, its places in every word. */
  readonly #places: Uint8Array[] = [];
  readonly #scratch: Int32Array;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#scratch = new Int32Array(terms.wordCount);
  }

  of(guesses: Int32Array, difficulty: Difficulty): Menu {
    const tag = DIFFICULTIES.indexOf(difficulty);
    const known = this.#menus.get(guesses, tag);
    if (known) return known;
    const menu = { id: this.#menuCount++, difficulty, guesses: guesses.slice(), narrowed: new Map() };
    this.bytes += 600 + guesses.byteLength;
    return this.#menus.add(menu.guesses, tag, menu);
  }

  /** What is left of `menu` once `guess` has been marked against `answer`. */
  after(menu: Menu, guess: number, answer: number): Menu {
    if (menu.difficulty === Difficulty.Normal) return menu;
    const terms = this.#terms;
    let left = menu;
    for (let slot = guess * SLOTS; terms.ofWord[slot] !== 0; slot++) {
      const letter = terms.letter[terms.ofWord[slot]];
      const rule = this.#rule(menu.difficulty, terms.places[terms.ofWord[slot]], terms.placesOf(letter, answer));
      if (rule) left = this.#narrow(left, letter, rule);
    }
    return left;
  }

  /** Frees the memory. Menus in use stay valid. */
  forget(): void {
    for (const menu of this.#narrowed.splice(0)) menu.narrowed.clear();
    this.#menus.clear();
    this.bytes = 0;
  }

  #narrow(menu: Menu, letter: number, { id, allows }: Rule): Menu {
    const step = id * this.#terms.ofLetter.length + letter;
    let narrowed = menu.narrowed.get(step);
    if (narrowed) return narrowed;
    const places = this.#placesOf(letter);
    const { guesses } = menu;
    const kept = this.#scratch;
    let count = 0;
    for (let i = 0; i < guesses.length; i++) {
      kept[count] = guesses[i];
      count += allows[places[guesses[i]]];
    }
    narrowed = count === guesses.length ? menu : this.of(kept.subarray(0, count), menu.difficulty);
    if (menu.narrowed.size === 0) this.#narrowed.push(menu);
    menu.narrowed.set(step, narrowed);
    this.bytes += 40;
    return narrowed;
  }

  #placesOf(letter: number): Uint8Array {
    if (!this.#places[letter]) {
      const places = new Uint8Array(this.#terms.wordCount);
      for (let word = 0; word < places.length; word++) places[word] = this.#terms.placesOf(letter, word);
      this.#places[letter] = places;
    }
    return this.#places[letter];
  }

  #rule(difficulty: Difficulty, guessPlaces: number, answerPlaces: number): Rule | null {
    const { length, marks } = this.#terms;
    const clueKey = (marks[(guessPlaces << length) | answerPlaces] << length) | guessPlaces;
    const key = difficulty === Difficulty.Hard ? clueKey : -clueKey;
    let rule = this.#rules.get(key);
    if (rule !== undefined) return rule;
    const letters = spellPlaces(guessPlaces, length, 1);
    const clue = { letters, marks: markLetters(letters, spellPlaces(answerPlaces, length, 2)) };
    const allows = new Uint8Array(1 << length).map((_, places) =>
      findBreach(spellPlaces(places, length, 3), clue, difficulty) ? 0 : 1,
    );
    rule = allows.includes(0)
      ? (this.#distinctRules.get(allows, 0) ?? this.#distinctRules.add(allows, 0, { id: this.#rules.size, allows }))
      : null;
    this.#rules.set(key, rule);
    return rule;
  }
}
