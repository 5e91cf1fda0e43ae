// The likely entries of a crossword, from its clues and the letters entered so far.
import { groupBy } from "../../../base/groups.ts";
import { highest } from "../../../base/highest.ts";
import type { Lexicon } from "../../../find/lexicon.ts";
import type { Meaning } from "../../../find/meaning/ratings.ts";
import type { Crossword } from "../../../make/grid/crossword.ts";
import { BLOCK, type Grid, type GridSlot, isLetter, OPEN, slotsOf, squaresIn } from "../../../make/grid/grid.ts";
import { formatRows } from "../../../make/grid/text.ts";
import type { Budget } from "../../budget.ts";
import { finish, type Work } from "../../work.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import { Beliefs, type Mixture } from "./beliefs.ts";
import { EntryModel } from "./entry-model.ts";
import type { ListedEntries } from "./listed.ts";
import { type LetterWeights, noWeights } from "./source.ts";
import { lettersOf } from "./spellings.ts";

export interface LikelyEntry {
  readonly word: string;
  /** From 0 to 1. What a slot's chances leave of 1 is for less likely entries, and for those that the lexicon lacks. */
  readonly chance: number;
  /** The lexicon lacks it: it is what the crossings spell. */
  readonly madeUp?: boolean;
}

export interface SlotHints {
  readonly slot: string;
  readonly clue: string;
  /** The likeliest first. */
  readonly matches: readonly LikelyEntry[];
}

/** An entered letter that is more likely wrong than right. */
export interface Doubt {
  /** Counted from 0. */
  readonly row: number;
  readonly column: number;
  readonly slots: readonly string[];
  readonly entered: string;
  readonly likely: string;
  /** That the entered letter is wrong. */
  readonly chance: number;
}

export interface CrosswordHints {
  /** The rows, with the entered letters as they are and the likeliest letter in each open square. */
  readonly grid: readonly string[];
  readonly slots: readonly SlotHints[];
  readonly doubts: readonly Doubt[];
}

/** Reads a clue. It gives `undefined` for one that it can make nothing of. */
export type ReadClue = (clue: string) => Meaning | undefined;

const ROUNDS = 8;
const SECOND_RATING_ROUND = 2;
/** The rounds in which full slots are tested, and how often such an answer is wrong as a whole. */
const [TESTING_ROUNDS, WRONG_ANSWERS] = [[2, 4], 0.03];
const MAX_MATCHES = 20;
const MIN_CHANCE = 1e-4;
/** A string that the crossings spell is offered only if it is at least this likely. */
const MIN_MADE_UP_CHANCE = 0.1;

interface SlotState {
  readonly slot: GridSlot;
  meaning?: Meaning;
  listed?: ListedEntries;
  /** The chance that the answer entered here is wrong, if it is more likely so than not. */
  suspicion?: number;
}

/** One attempt at one puzzle. */
export class CrosswordSolver {
  readonly #lexicon: Lexicon;
  readonly #grid: Grid;
  readonly #clues: Crossword["clues"];
  readonly #model: EntryModel;
  readonly #beliefs: Beliefs;
  readonly #states: readonly SlotState[];
  #steps = 0;

  constructor(lexicon: Lexicon, { grid, clues }: Pick<Crossword, "grid" | "clues">) {
    this.#lexicon = lexicon;
    this.#grid = grid;
    this.#clues = clues;
    this.#states = slotsOf(grid).map((slot) => ({ slot }));
    this.#model = new EntryModel(
      lexicon,
      this.#states.map(({ slot }) => slot.squares.length),
    );
    this.#beliefs = new Beliefs(grid, this.#model.numbers);
  }

  /** How much of the work is done, from 0 to 1. Rating the clues is about half of it. */
  get done(): number {
    return this.#steps / (2 * ROUNDS * this.#states.length);
  }

  /** If the budget runs out, the clues that are still unread are left out, and there are fewer rounds. */
  async solve(readClue: ReadClue, budget: Budget): Promise<CrosswordHints> {
    const rating = budget.share(0.7);
    rating.onPause = budget.onPause;
    await rating.run(this.#rateClues(readClue));
    finish(this.#propagate(0, 1));
    await budget.run(this.#propagate(1, ROUNDS));
    return this.#hints();
  }

  *#rateClues(readClue: ReadClue): Work<void> {
    for (const state of this.#states) {
      state.meaning = readClue(this.#clues[state.slot.name] ?? "");
      this.#listed(state);
      this.#steps += ROUNDS;
      yield;
    }
  }

  *#propagate(firstRound: number, endRound: number): Work<void> {
    for (let round = firstRound; round < endRound; round++) {
      for (const state of this.#states) {
        if (TESTING_ROUNDS.includes(round)) this.#testAnswer(state);
        const listed = this.#listed(state);
        if (round === SECOND_RATING_ROUND && state.meaning) this.#model.rateAgain(listed, state.meaning);
        this.#beliefs.update(state.slot, this.#model.mixture(listed), round === 0);
        this.#steps++;
        yield;
      }
    }
  }

  /**
   * A wrong answer is one mistake, and not one for each letter. If the crossings suit the clue's other answers far better
   * than the one that fills the slot, its letters stop counting.
   */
  #testAnswer(state: SlotState): void {
    const entered = squaresIn(this.#grid, state.slot).map((letter) => this.#model.numbers.letters.indexOf(letter));
    if (entered.includes(-1) || state.suspicion) return;
    const evidence = this.#beliefs.evidenceFor(state.slot, true);
    const weightOf = (pick: (weights: Float64Array, at: number) => number): number =>
      entered.reduce(
        (product, _, at) => product * pick(evidence.subarray(at * MAX_LETTERS, (at + 1) * MAX_LETTERS), at),
        1,
      );
    const ifRight = weightOf((weights, at) => weights[entered[at]]);
    // No answer can weigh more than the best letter of each square, so most slots need no new rating.
    if (WRONG_ANSWERS * weightOf((weights) => Math.max(...weights)) < ifRight) return;
    const listed = this.#model.rate(
      entered.map(() => OPEN),
      state.meaning,
    );
    const ifWrong = WRONG_ANSWERS * totalWeight(this.#model.mixture(listed), evidence);
    if (ifWrong < ifRight) return;
    Object.assign(state, { listed, suspicion: ifWrong / (ifWrong + ifRight) });
    this.#beliefs.distrust(state.slot.squares);
  }

  #listed(state: SlotState): ListedEntries {
    state.listed ??= this.#model.rate(squaresIn(this.#grid, state.slot), state.meaning);
    return state.listed;
  }

  #hints(): CrosswordHints {
    const { letters } = this.#model.numbers;
    const { width, squares } = this.#grid;
    const upper = (letter: string): string => this.#lexicon.letters.upper(letter);
    const doubts: Doubt[] = [];
    const likeliest = squares.map((held, square) => {
      const through = this.#states.filter(({ slot }) => slot.squares.includes(square));
      const slots = through.map(({ slot }) => slot.name);
      if (held === BLOCK || slots.length === 0 || letters.length === 0) return held;
      const chances = this.#beliefs.lettersAt(square);
      const likely = letters[chances.indexOf(Math.max(...chances))];
      if (!isLetter(held)) return likely;
      const suspicion = Math.max(...through.map((state) => state.suspicion ?? 0)) || 1;
      const chance = suspicion * (1 - (chances[letters.indexOf(held)] ?? 1));
      if (chance <= 0.5 || likely === held) return held;
      const [row, column] = [Math.floor(square / width), square % width];
      doubts.push({ row, column, slots, entered: upper(held), likely: upper(likely), chance: rounded(chance) });
      return likely;
    });
    const shown = squares.map((held, square) => (isLetter(held) ? held : likeliest[square]));
    return {
      grid: formatRows({ ...this.#grid, squares: shown }, this.#lexicon.letters),
      slots: this.#states.map((state) => ({
        slot: state.slot.name,
        clue: this.#clues[state.slot.name] ?? "",
        matches: this.#matches(state, likeliest),
      })),
      doubts,
    };
  }

  /** A slot's likeliest entries. They agree with every entered letter that is not in doubt. */
  #matches(state: SlotState, likeliest: readonly string[]): LikelyEntry[] {
    const { slot } = state;
    const { letters } = this.#model.numbers;
    const listed = this.#listed(state);
    const mixture = this.#model.mixture(listed);
    const evidence = this.#beliefs.evidenceFor(slot);
    const total = totalWeight(mixture, evidence);
    const spelled = slot.squares.map((square) => likeliest[square]);
    const isSettled = slot.squares.map((square) => this.#grid.squares[square] === likeliest[square]);

    const leaders = highest(listed.weights, 3 * MAX_MATCHES).map((at) => ({
      word: this.#lexicon.list.strings.at(listed.spellings.ids[listed.rows[at]]),
      squares: Array.from(lettersOf(listed.spellings, listed.rows[at]), (letter) => letters[letter]),
      chance: listed.weights[at] / total,
    }));
    const fitting = leaders.filter(({ squares }) =>
      squares.every((letter, at) => !isSettled[at] || letter === spelled[at]),
    );
    // `Polish` and `polish` fill the grid in the same way, and so are one match.
    const groups = groupBy(fitting, ({ squares }) => squares.join(""));
    const matches: LikelyEntry[] = [...groups.values()].map((group) => ({
      word: group[0].word,
      chance: group.reduce((sum, { chance }) => sum + chance, 0),
    }));
    if (!groups.has(spelled.join(""))) {
      const only = evidence.map((weight, at) =>
        letters[at % MAX_LETTERS] === spelled[Math.floor(at / MAX_LETTERS)] ? weight : 0,
      );
      const chance = totalWeight(mixture.slice(1), only) / total;
      if (chance >= MIN_MADE_UP_CHANCE) matches.push({ word: spelled.join(""), chance, madeUp: true });
    }
    return matches
      .filter(({ chance }) => chance >= MIN_CHANCE)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, MAX_MATCHES)
      .map((match) => ({ ...match, chance: rounded(match.chance) }));
  }
}

function totalWeight(mixture: Mixture, evidence: LetterWeights): number {
  const unused = noWeights(evidence.length / MAX_LETTERS);
  return mixture.reduce((sum, [source, share]) => sum + source.addTo(unused, evidence, share), 0);
}

/** Rounds down, so that a slot's chances never add up to more than 1. */
const rounded = (chance: number): number => Math.floor(chance / MIN_CHANCE) / (1 / MIN_CHANCE);
