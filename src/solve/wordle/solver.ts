// Translates between words and the search's numbers: clues into a state, and strategies back into words.

import { type Mark, markLetters } from "../../games/marks.ts";
import { type Difficulty, fitsClue } from "../../games/wordle/difficulty.ts";
import type { Book } from "./book.ts";
import { type GivenClue, writeClue } from "./clues.ts";
import type { Rating } from "./rating.ts";
import { includes, type Strategy } from "./search/position.ts";
import { BranchAndBound } from "./search/search.ts";
import type { State } from "./search/state.ts";
import { type Lists, WordSet } from "./word-set.ts";

/** The candidates that would give a guess the same marks. */
export interface Group {
  readonly marks: Mark[];
  readonly size: number;
  /** Likeliest first. */
  readonly words: string[];
}

/** A game in progress. Its `answers` are the candidates. */
export interface GameState extends State {
  /** Every word that could be the answer: the candidates, and then the words that are too rare to be among them. */
  readonly fitting: readonly number[];
  /** The guesses left, which may be 0. `turns` is never under 1, so that there is always a best try. */
  readonly guessesLeft: number;
  readonly maxGuesses: number;
  /** The difficulty and the clues, as in `hard slate=XX?XX`. */
  readonly key: string;
}

/** The search for one game's words. It remembers positions, so later searches are quicker. */
export class Solver {
  readonly words: WordSet;
  readonly search: BranchAndBound;

  constructor(
    readonly lists: Lists,
    readonly book?: Book,
  ) {
    this.words = new WordSet(lists);
    this.search = new BranchAndBound(this.words.encoded);
  }

  /** A solver whose word set includes `words`. If all are listed already, it is this one. */
  including(words: readonly string[]): Solver {
    const unlisted = words.filter((word) => this.words.id(word) < 0);
    return unlisted.length === 0 ? this : new Solver({ ...this.lists, unlisted }, this.book);
  }

  /** A new game. `known` is a word that is known to be its answer, which then counts as one even if it is not listed. */
  start(difficulty: Difficulty, maxGuesses: number, known?: number): GameState {
    const { answers, allowed } = this.words;
    const fitting = known === undefined || known < answers.length ? answers : [...answers, known];
    return {
      answers: this.words.candidatesAmong(fitting),
      fitting,
      turns: maxGuesses,
      guessesLeft: maxGuesses,
      maxGuesses,
      legal: this.search.cache.legalGuesses.of(allowed, difficulty),
      key: difficulty,
    };
  }

  /** The state after a clue, unless no word fits it. */
  after(state: GameState, clue: GivenClue): GameState | undefined {
    const fitting = this.fitting(state.fitting, clue);
    if (fitting.length === 0) return undefined;
    return {
      answers: this.words.candidatesAmong(fitting),
      fitting,
      turns: Math.max(1, state.guessesLeft - 1),
      guessesLeft: Math.max(0, state.guessesLeft - 1),
      maxGuesses: state.maxGuesses,
      legal: this.search.cache.legalGuesses.after(state.legal, this.words.id(clue.guess), fitting[0]),
      key: `${state.key} ${writeClue(clue)}`,
    };
  }

  /** Those of `words` that would have given the clue. */
  fitting(words: readonly number[], clue: GivenClue): number[] {
    const groups = this.search.terms.split(words, this.words.id(clue.guess));
    return groups.find(([first]) => fitsClue(this.words.letters(first), clue)) ?? [];
  }

  marks(guess: number, answer: number): Mark[] {
    return markLetters(this.words.letters(guess), this.words.letters(answer));
  }

  /** Each candidate's chance of being the answer, likeliest first. */
  chances({ answers }: Pick<State, "answers">): Record<string, number> {
    const total = this.words.weightOf(answers);
    const chances = new Map<string, number>();
    for (const id of answers) {
      // Two masked words may look alike.
      const word = this.words.word(id);
      chances.set(word, (chances.get(word) ?? 0) + this.words.weight(id) / total);
    }
    return Object.fromEntries(chances);
  }

  /** Promising guesses among the likely words, which players know. With few answers left, one often ties with the best. */
  familiarGuesses(state: State): number[] {
    if (state.answers.length > 100) return [];
    const familiar = state.legal.guesses.filter((guess) => this.words.isLikely(guess));
    return this.search.shortlist.promising(this.search.cache.position(state, 1), 3, familiar);
  }

  /** A promising guess, found with no search. */
  heuristicGuess(state: State): number {
    return this.search.shortlist.promising(this.search.cache.position(state, 1), 1)[0];
  }

  /** How `guess` splits the candidates, largest group first. */
  groups({ answers }: State, guess: number): Group[] {
    return this.search.terms
      .split(answers, guess)
      .sort((a, b) => b.length - a.length)
      .map((group) => ({
        marks: this.marks(guess, group[0]),
        size: group.length,
        words: group.map((id) => this.words.word(id)),
      }));
  }

  /** For each answer, the guesses that `strategy` makes, the answer last. A lost game is played to its end. */
  games({ answers }: State, strategy: Strategy): number[][] {
    const games: number[][] = [];
    const play = (left: readonly number[], next: Strategy | undefined, earlier: readonly number[]): void => {
      const guess = next?.guess ?? left[0];
      const guesses = earlier.concat(guess);
      for (const group of left.length === 1 ? [left] : this.search.terms.split(left, guess)) {
        if (group[0] === guess) games.push(guesses);
        else play(group, next?.replies?.get(group[0]), guesses);
      }
    };
    play(answers, strategy, []);
    return games;
  }

  /** Rates a strategy by playing it out, so the figures are always those of its tree. */
  rate(state: GameState, strategy: Strategy, proven: boolean): Rating {
    let [total, worst, wins, weightedGuesses, lostWeight] = [0, 0, 0, 0, 0];
    for (const game of this.games(state, strategy)) {
      const weight = this.words.weight(game[game.length - 1]);
      total += game.length;
      worst = Math.max(worst, game.length);
      weightedGuesses += weight * Math.min(game.length, state.guessesLeft + 1);
      if (game.length <= state.guessesLeft) wins++;
      else lostWeight += weight;
    }
    const weight = this.words.weightOf(state.answers);
    return {
      ...this.unrated(state, strategy.guess),
      expected: weightedGuesses / weight,
      winChance: wins === 0 ? 0 : 1 - lostWeight / weight,
      ...(wins === state.answers.length && { total, average: total / wins, worst }),
      wins,
      proven,
    };
  }

  unrated({ answers, fitting }: GameState, guess: number): Rating {
    return {
      guess: this.words.word(guess),
      possible: includes(answers, guess),
      fits: includes(fitting, guess),
      expected: null,
      winChance: null,
      total: null,
      average: null,
      worst: null,
      wins: null,
      proven: false,
    };
  }
}
