// Translates between words and the search's numbers: clues into a state, and strategies back into words.

import { type Mark, markLetters } from "../../games/marks.ts";
import { type Difficulty, fitsClue } from "../../games/wordle/difficulty.ts";
import type { GivenClue } from "./clues.ts";
import { FixedGuessSearch } from "./fixed-guess-search.ts";
import type { Strategy } from "./search/position.ts";
import { BranchAndBound } from "./search/search.ts";
import type { State } from "./search/state.ts";
import { LetterTerms } from "./search/terms.ts";
import { type Lists, WordSet } from "./word-set.ts";

/** How well the best strategy found does after one guess. Its figures count the guesses still to come. */
export interface Rating {
  readonly guess: string;
  /** Whether the guess could be the answer. If not, it is a probe. */
  readonly possible: boolean;
  /** The guesses summed over the remaining answers, or `null` unless every one of them is won in time. */
  readonly total: number | null;
  readonly average: number | null;
  /** The most guesses that any answer takes. */
  readonly worst: number | null;
  /** How many of the remaining answers are won in time, or `null` if the time ran out before any strategy was found. */
  readonly wins: number | null;
}

/** The answers that would give a guess the same marks. */
export interface Group {
  readonly marks: Mark[];
  readonly size: number;
  readonly words: string[];
}

/** The best first guesses, worked out beforehand. */
export interface Book {
  readonly maxGuesses: number;
  readonly openers: readonly Rating[];
  readonly proven: boolean;
}

/** The search for one game's words. It remembers positions, so later searches are quicker. */
export class Solver {
  readonly words: WordSet;
  readonly search: BranchAndBound;

  constructor(
    readonly lists: Lists,
    readonly books: Partial<Record<Difficulty, Book>> = {},
  ) {
    this.words = new WordSet(lists);
    this.search = new BranchAndBound(new LetterTerms(this.words.spelling));
  }

  /** A solver whose word set includes `words`. If all are listed already, it is this one. */
  including(words: readonly string[]): Solver {
    const unlisted = words.filter((word) => this.words.id(word) < 0);
    return unlisted.length === 0 ? this : new Solver({ ...this.lists, unlisted }, this.books);
  }

  start(difficulty: Difficulty, turns: number, answers = this.words.answers): State {
    return { answers, turns, legal: this.search.cache.legalGuesses.of(this.words.allowed, difficulty) };
  }

  /** The state after a clue, unless no answer fits it. At least one turn is always left, so that advice can be given. */
  after(state: State, clue: GivenClue): State | undefined {
    const guess = this.words.id(clue.guess);
    const answers = this.search.terms
      .split(state.answers, guess)
      .find(([first]) => fitsClue(this.words.letters(first), clue));
    if (!answers) return undefined;
    return {
      answers,
      turns: Math.max(1, state.turns - 1),
      legal: this.search.cache.legalGuesses.after(state.legal, guess, answers[0]),
    };
  }

  /** The search for the best play after `guess`. */
  fixGuess(state: State, guess: number): FixedGuessSearch {
    return new FixedGuessSearch(this.search, state, guess);
  }

  /** Promising guesses among the words that players know. Where few answers are left, one often ties with the best. */
  familiarGuesses(state: State): number[] {
    if (state.answers.length > 100) return [];
    const familiar = state.legal.guesses.filter((guess) => guess < this.words.answers.length);
    return this.search.shortlist.promising(this.search.cache.position(state, 1), 3, familiar);
  }

  /** A promising guess, found with no search. */
  heuristicGuess(state: State): number {
    return this.search.shortlist.promising(this.search.cache.position(state, 1), 1)[0];
  }

  /** How `guess` splits the answers, largest group first. */
  groups({ answers }: State, guess: number): Group[] {
    return this.search.terms
      .split(answers, guess)
      .sort((a, b) => b.length - a.length)
      .map((group) => ({
        marks: markLetters(this.words.letters(guess), this.words.letters(group[0])),
        size: group.length,
        words: group.map((id) => this.words.word(id)).sort(),
      }));
  }

  /** For each answer, the guesses that `strategy` makes, the answer last. A lost game is played to its end. */
  games({ answers }: State, strategy: Strategy): number[][] {
    const games: number[][] = [];
    const play = (left: readonly number[], next: Strategy | undefined, earlier: readonly number[]): void => {
      const guess = next?.guess ?? left[0];
      const guesses = earlier.concat(guess);

      for (const group of this.search.terms.split(left, guess)) {
        if (group[0] === guess) games.push(guesses);
        else play(group, next?.replies?.get(group[0]), guesses);
      }
    };
    play(answers, strategy, []);
    return games;
  }

  /** Rates a strategy by playing it out, so the figures are always those of its tree. */
  rate(state: State, strategy: Strategy, turns = state.turns): Rating {
    const lengths = this.games(state, strategy).map((game) => game.length);
    const wins = lengths.filter((length) => length <= turns).length;
    if (wins < lengths.length) return { ...this.unrated(state, strategy.guess), wins };
    const total = lengths.reduce((sum, length) => sum + length);
    const worst = lengths.reduce((most, length) => Math.max(most, length));
    return { ...this.unrated(state, strategy.guess), total, average: total / wins, worst, wins };
  }

  unrated({ answers }: State, guess: number): Rating {
    const possible = answers.includes(guess);
    return { guess: this.words.word(guess), possible, total: null, average: null, worst: null, wins: null };
  }
}
