import { WordwrightError } from "../base/errors.ts";
import type { Letters } from "../words/letters.ts";

export const GameStatus = {
  Playing: "playing",
  Won: "won",
  Lost: "lost",
  GivenUp: "given-up",
} as const;
export type GameStatus = (typeof GameStatus)[keyof typeof GameStatus];

/** Why a move was not played. */
export const RefusalReason = {
  GameOver: "game-over",
  NotLetters: "not-letters",
  WrongLength: "wrong-length",
  UnknownWord: "unknown-word",
  Repeated: "repeated",
  /** The guess breaks a rule of hard or strict mode. */
  IgnoresClue: "ignores-clue",
  NoHint: "no-hint",
} as const;
export type RefusalReason = (typeof RefusalReason)[keyof typeof RefusalReason];

/** A move that was not played and cost nothing. */
export interface Refusal {
  readonly ok: false;
  readonly reason: RefusalReason;
  readonly message: string;
}

/** What came of a move. Either way, `message` is a sentence for the player. */
export type MoveResult<Details = unknown> = ({ readonly ok: true; readonly message: string } & Details) | Refusal;

/** The moves that are not guesses. No guess can be spelled like one. */
export const HintMove = {
  Ask: "?",
  ShowLetter: "!",
} as const;
export type HintMove = (typeof HintMove)[keyof typeof HintMove];

export function isGuess(move: string): boolean {
  return move !== HintMove.Ask && move !== HintMove.ShowLetter;
}

export function refuse(reason: RefusalReason, message: string): Refusal {
  return { ok: false, reason, message };
}

export const GAME_OVER = refuse(RefusalReason.GameOver, "This game is over.");

export function checkLimit(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new WordwrightError("bad-option", `${name} must be a whole number of 1 or more, not ${value}.`);
}

/** What Wordle and Hangman have in common: a secret, the moves so far, and how the game stands. */
export abstract class Game {
  readonly #moves: string[] = [];
  #status: GameStatus = GameStatus.Playing;

  constructor(readonly letters: Letters) {}

  /** The secret, as written. An adversary's is one of the words that it could still claim. */
  abstract get answer(): string;

  /** Plays a guess, as the player typed it. */
  abstract guess(text: string): MoveResult;

  get status(): GameStatus {
    return this.#status;
  }

  get isOver(): boolean {
    return this.#status !== GameStatus.Playing;
  }

  /** Every guess and hint, in order. */
  get moves(): readonly string[] {
    return [...this.#moves];
  }

  get guesses(): readonly string[] {
    return this.#moves.filter(isGuess);
  }

  get hintsUsed(): number {
    return this.#moves.length - this.guesses.length;
  }

  /** Whether the game belongs in a score. A word given up before any guess does not. */
  get counts(): boolean {
    return this.isOver && this.guesses.length > 0;
  }

  giveUp(): void {
    if (!this.isOver) this.#status = GameStatus.GivenUp;
  }

  protected addMove(move: string, status: GameStatus = GameStatus.Playing): void {
    this.#moves.push(move);
    this.#status = status;
  }

  /** Brings a new game to where a saved one stood. */
  protected replay(saved: { moves: readonly string[]; status: GameStatus }, play: (move: string) => MoveResult): void {
    for (const move of saved.moves) {
      const { ok, message } = play(move);
      if (!ok) throw new WordwrightError("bad-history", `The saved game cannot be replayed. ${message}`);
    }
    if (saved.status === GameStatus.GivenUp) this.giveUp();
  }
}
