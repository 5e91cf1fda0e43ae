import { WordwrightError } from "../base/errors.ts";
import type { Letters } from "../words/letters.ts";
import type { Mark } from "./marks.ts";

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
  /** Another tab has gone on to the next word, so the move was meant for one that is no longer in play. */
  MovedOn: "moved-on",
} as const;
export type RefusalReason = (typeof RefusalReason)[keyof typeof RefusalReason];

/** A move that was not played and cost nothing. */
export interface Refusal {
  readonly ok: false;
  readonly reason: RefusalReason;
  readonly message: string;
}

/** What came of a move. Either way, `message` is a sentence for the player. */
export type MoveResult<Details = unknown> =
  | ({ readonly ok: true; readonly message: string; readonly reason?: undefined } & Details)
  | (Refusal & { readonly [Detail in keyof Details]?: undefined });

/** A game as plain data. Each game adds its own rules. */
export interface SavedGame {
  readonly game: string;
  readonly answer: string;
  readonly lang: string;
  readonly adversary: boolean;
  readonly moves: readonly string[];
  readonly status: GameStatus;
}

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

/** What all games have in common: a secret, the moves so far, and how the game stands. */
export abstract class Game {
  readonly #moves: string[] = [];
  #status: GameStatus = GameStatus.Playing;

  constructor(readonly letters: Letters) {}

  /** The secret, as written. An adversary's is one of the words that it could still claim. */
  abstract get answer(): string;

  /** Plays a guess, as the player typed it. */
  abstract guess(text: string): MoveResult;

  /** What is known of each letter that has been tried. */
  abstract get letterMarks(): ReadonlyMap<string, Mark>;

  abstract toJSON(): SavedGame;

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
  protected replay(saved: SavedGame, play: (move: string) => MoveResult): void {
    for (const move of saved.moves) {
      const { ok, message } = play(move);
      if (!ok) throw new WordwrightError("bad-history", `The saved game cannot be replayed. ${message}`);
    }
    if (saved.status === GameStatus.GivenUp) this.giveUp();
    if (saved.status !== this.#status) {
      throw new WordwrightError("bad-history", `The saved game is marked ${saved.status}, but its moves do not agree.`);
    }
  }
}
