// The likely entries of a crossword, from its clues and the letters entered so far.
import type { Lexicon } from "../../../find/lexicon.ts";
import type { Meaning } from "../../../find/meaning/ratings.ts";
import type { Crossword } from "../../../make/grid/crossword.ts";
import { type Grid, type GridSlot, OPEN, slotsOf, squaresIn } from "../../../make/grid/grid.ts";
import type { Budget } from "../../budget.ts";
import { finish, type Work } from "../../work.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import { Beliefs } from "./beliefs.ts";
import { EntryModel } from "./entry-model.ts";
import type { ListedEntries } from "./listed.ts";
import { type CrosswordHints, report } from "./report.ts";
import { totalWeight } from "./source.ts";

/** Reads a clue. It gives `undefined` for one that it can make nothing of. */
export type ReadClue = (clue: string) => Meaning | undefined;

const ROUNDS = 8;
const SECOND_RATING_ROUND = 2;
/** The rounds in which full slots are tested, and how often such an answer is wrong as a whole. */
const [TESTING_ROUNDS, WRONG_ANSWERS] = [[2, 4], 0.03];
/** Each crossing answer that has been entered in full agrees with it, which lowers that chance by this factor. */
const CONFIRMED = 0.3;

interface SlotState {
  readonly slot: GridSlot;
  readonly clue: string;
  /** Set once the clue's turn has come. It reads the clue anew each time, since a `Meaning` holds megabytes. */
  readClue?: () => Meaning | undefined;
  listed?: ListedEntries;
  suspicion?: number;
}

/** One attempt at one puzzle. */
export class CrosswordSolver {
  readonly #lexicon: Lexicon;
  readonly #grid: Grid;
  readonly #model: EntryModel;
  readonly #beliefs: Beliefs;
  readonly #states: readonly SlotState[];
  #steps = 0;

  constructor(lexicon: Lexicon, { grid, clues }: Pick<Crossword, "grid" | "clues">) {
    this.#lexicon = lexicon;
    this.#grid = grid;
    this.#states = slotsOf(grid).map((slot) => ({ slot, clue: clues[slot.name] ?? "" }));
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
    const solved = this.#states.map((state) => ({ ...state, listed: this.#listed(state) }));
    return report({ lexicon: this.#lexicon, grid: this.#grid, model: this.#model, beliefs: this.#beliefs }, solved);
  }

  *#rateClues(readClue: ReadClue): Work<void> {
    for (const state of this.#states) {
      if (state.clue) state.readClue = () => readClue(state.clue);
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
        if (round === SECOND_RATING_ROUND && state.readClue) {
          this.#model.rateAgain(listed, this.#beliefs.evidenceFor(state.slot), state.readClue);
        }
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
    const prior = WRONG_ANSWERS * CONFIRMED ** this.#countFullCrossings(state.slot);
    const evidence = this.#beliefs.evidenceFor(state.slot, true);
    const weightOf = (pick: (weights: Float64Array, at: number) => number): number =>
      entered.reduce(
        (product, _, at) => product * pick(evidence.subarray(at * MAX_LETTERS, (at + 1) * MAX_LETTERS), at),
        1,
      );
    const ifRight = weightOf((weights, at) => weights[entered[at]]);
    // No answer can weigh more than the best letter of each square, so most slots need no new rating.
    if (prior * weightOf((weights) => Math.max(...weights)) < ifRight) return;
    const listed = this.#model.rate(
      entered.map(() => OPEN),
      state.readClue?.(),
    );
    const ifWrong = prior * totalWeight(this.#model.mixture(listed), evidence);
    if (ifWrong < ifRight) return;
    Object.assign(state, { listed, suspicion: ifWrong / (ifWrong + ifRight) });
    this.#beliefs.distrust(state.slot.squares);
  }

  #countFullCrossings({ direction, squares }: GridSlot): number {
    const crosses = (slot: GridSlot): boolean =>
      slot.direction !== direction && slot.squares.some((square) => squares.includes(square));
    return this.#states.filter(({ slot }) => crosses(slot) && !squaresIn(this.#grid, slot).includes(OPEN)).length;
  }

  #listed(state: SlotState): ListedEntries {
    state.listed ??= this.#model.rate(squaresIn(this.#grid, state.slot), state.readClue?.());
    return state.listed;
  }
}
