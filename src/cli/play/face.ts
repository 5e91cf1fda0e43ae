// What a game provides to be played in a terminal: its lines for a pipe, and its board for a screen.
import type { Session } from "../../app/session/session.ts";
import type { GameName, GameOf } from "../../games/registry.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** What the player leaves: this word, or the whole sitting. */
export type Leave = "word" | "sitting";

/** The words of a game that is played in lines. */
export interface LineStyle<Name extends GameName> {
  readonly greeting: readonly string[];
  opening(session: Session<Name>, title: string, number: number): string[];
  prompt(game: GameOf<Name>): string;
  /** Tells of a guess that was played. `message` is the game's own sentence for it. */
  report(game: GameOf<Name>, message: string): string[];
  /** Tells of the moves that a resumed game already has. */
  recap?(game: GameOf<Name>): string[];
  /** Whether a word ends with nothing said, as in practice. */
  readonly endsQuietly?: boolean;
}

/** How a game looks on a screen, and how it is typed. */
export interface Board<Name extends GameName> {
  /** The lines of the board, to be centred, as large as `room` allows. `typed` is the word being written, if any. */
  draw(game: GameOf<Name>, typed: string | undefined, room: Size): string[];
  /** What stays on the terminal after the game. */
  summary(game: GameOf<Name>, columns: number): string[];
  help(game: GameOf<Name>, columns: number): string[];
  /** The keys that the last line names. */
  keys(typed: string | undefined): string[];
  /** Whether a letter is a guess by itself, until Enter starts a whole word. */
  readonly guessesLetters: boolean;
  /** Which of the hints so far should stay in view. The default is one that was asked for since the last guess. */
  lastingHint?(game: GameOf<Name>, hints: readonly string[]): string | undefined;
  /** Whether `typed` could be the start of a guess. */
  hasRoomFor(game: GameOf<Name>, typed: string): boolean;
  /** What to say before the first move. */
  welcome(game: GameOf<Name>): string;
}

export interface Face<Name extends GameName> {
  /** What the player means by a line that is no guess. */
  readonly commands: Readonly<Record<string, Leave>>;
  /** What one game is called in its title. "Word" unless given. */
  readonly roundName?: string;
  readonly lines: LineStyle<Name>;
  /** A game in lines starts sooner without the code that draws. */
  loadBoard(): Promise<Board<Name>>;
}
