// Belief propagation over a grid. Each slot tells each of its squares how likely each letter is, going by its own clue
// and by what the crossing slots have said of its other squares.
import { type Grid, type GridSlot, isLetter, OPEN, withSquares } from "../../../make/grid/grid.ts";
import { type LetterNumbers, MAX_LETTERS } from "../letter-numbers.ts";
import { type LetterWeights, type Mixture, noWeights } from "./source.ts";

/** How often a letter that a solver has entered is wrong. */
const MISTAKES = 0.005;
/**
 * The part of a message about an entered square that goes to all letters alike. An entry can be odder than any model
 * expects, as a pun or an abbreviation is, so one slot alone must not be able to convict a letter.
 */
const LENIENCY = 0.005;
/** The part of a message that is kept from the last round. Without it, beliefs swing back and forth. */
const DAMPING = 0.3;
/** No letter is ever ruled out, so that dividing by its weight is safe. */
const FLOOR = 1e-9;

export class Beliefs {
  /** The entered letters that still count as evidence. */
  #grid: Grid;
  readonly #letters: readonly string[];
  readonly #frequencies: Float64Array;
  /** What the slot across and the slot down say of each square. */
  readonly #messages: Record<GridSlot["direction"], LetterWeights>;

  constructor(grid: Grid, { letters, frequencies }: LetterNumbers) {
    this.#grid = grid;
    this.#letters = letters;
    this.#frequencies = frequencies;
    const { length } = grid.squares;
    this.#messages = { across: noWeights(length).fill(1), down: noWeights(length).fill(1) };
  }

  /** Stops taking the letters entered in these squares for evidence. */
  distrust(squares: readonly number[]): void {
    this.#grid = withSquares(
      this.#grid,
      squares,
      squares.map(() => OPEN),
    );
  }

  /** What the crossing slots say of a slot's squares, and unless `crossingsOnly` the solver's letters too. */
  evidenceFor({ squares, direction }: GridSlot, crossingsOnly = false): LetterWeights {
    const crossing = this.#messages[direction === "across" ? "down" : "across"];
    const evidence = noWeights(squares.length);
    for (const [position, square] of squares.entries()) {
      const weights = this.#letters.map(
        (_, letter) => (crossingsOnly ? 1 : this.#entered(square, letter)) * crossing[square * MAX_LETTERS + letter],
      );
      evidence.set(normalised(weights), position * MAX_LETTERS);
    }
    return evidence;
  }

  /** Renews what a slot says of its squares. */
  update(slot: GridSlot, mixture: Mixture, isFirst: boolean): void {
    const evidence = this.evidenceFor(slot);
    const marginals = noWeights(slot.squares.length);
    for (const [source, share] of mixture) source.addTo(marginals, evidence, share);
    const messages = this.#messages[slot.direction];
    const kept = isFirst ? 0 : DAMPING;
    for (const [position, square] of slot.squares.entries()) {
      // A square must not be told what it has said itself. Nor must both of its slots tell it that E is common.
      const at = position * MAX_LETTERS;
      const own = this.#letters.map(
        (_, letter) => marginals[at + letter] / evidence[at + letter] / this.#frequencies[letter],
      );
      const leniency = isLetter(this.#grid.squares[square]) ? LENIENCY : 0;
      for (const [letter, weight] of normalised(own).entries()) {
        const index = square * MAX_LETTERS + letter;
        const message = (1 - leniency) * weight + leniency / own.length;
        messages[index] = kept * messages[index] + (1 - kept) * message;
      }
    }
  }

  /** The probability of each letter in a square. */
  lettersAt(square: number): number[] {
    const { across, down } = this.#messages;
    const at = square * MAX_LETTERS;
    return normalised(
      this.#letters.map(
        (_, letter) =>
          this.#entered(square, letter) * across[at + letter] * down[at + letter] * this.#frequencies[letter],
      ),
    );
  }

  #entered(square: number, letter: number): number {
    const held = this.#grid.squares[square];
    return !isLetter(held) || held === this.#letters[letter] ? 1 : MISTAKES / this.#letters.length;
  }
}

/** The weights as probabilities, of which none is quite 0. */
function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? Math.max(FLOOR, weight / total) : 1 / weights.length));
}
