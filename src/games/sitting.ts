import { WordwrightError } from "../base/errors.ts";
import { counted } from "../base/phrases.ts";
import { Game, GameStatus } from "./game.ts";

export interface RoundResult {
  readonly answer: string;
  readonly won: boolean;
  readonly guesses: number;
}

/** The score of a series of games. */
export class Sitting {
  readonly #results: RoundResult[] = [];

  /** Adds a game, unless it is still open or was given up before any guess. */
  add(game: Game): void {
    if (!(game instanceof Game)) throw new WordwrightError("bad-option", "A sitting takes a game.");
    const { answer, status, guesses, counts } = game;
    if (counts) this.#results.push({ answer, won: status === GameStatus.Won, guesses: guesses.length });
  }

  get results(): readonly RoundResult[] {
    return [...this.#results];
  }

  get played(): number {
    return this.#results.length;
  }

  get won(): number {
    return this.#results.filter(({ won }) => won).length;
  }

  /** The words that were missed and not won since, to be played again. */
  get missed(): string[] {
    const latest = new Map(this.#results.map(({ answer, won }) => [answer, won]));
    return [...latest].filter(([, won]) => !won).map(([answer]) => answer);
  }

  /** A line for each word with the guesses that it took, then the average of those solved. */
  describeGuesses(): string[] {
    const lines = this.#results.map(
      ({ answer, won, guesses }) => `${answer}: ${won ? "" : "missed after "}${counted(guesses, "guess", "guesses")}`,
    );
    const total = this.#results.reduce((sum, { won, guesses }) => sum + (won ? guesses : 0), 0);
    return total > 0 ? [...lines, `Average: ${(total / this.won).toFixed(2)} guesses a solved word`] : lines;
  }

  describeScore(): string {
    return `Final score: ${this.won} of ${this.played} is ${((100 * this.won) / (this.played || 1)).toFixed(2)}%`;
  }
}
