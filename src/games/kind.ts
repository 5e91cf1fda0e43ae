import type * as v from "valibot";
import type { OptionSchemas } from "../base/options.ts";
import type { Draw } from "../base/random.ts";
import type { Letters } from "../words/letters.ts";
import type { Game, MoveResult, SavedGame } from "./game.ts";
import type { SecretOptions } from "./hangman/levels.ts";
import type { ShareOptions } from "./share.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The words that games are dealt from. `WordSource` provides them. */
export interface GameWords {
  readonly letters: Letters;
  /** False for a language with no built-in words and no list. Asking it for words to deal throws. */
  readonly hasWords: boolean;
  /** The answers and guesses of one length, or of the length that suits the words best. Throws if there are none. */
  vocabulary(length?: number): Promise<Vocabulary>;
  /** The words that go with a given answer. Where there are none, any letters are a guess. */
  vocabularyFor(answer: string): Promise<Vocabulary | undefined>;
  /** The words and phrases of any length that a player could know. */
  secrets(options?: SecretOptions): Promise<readonly string[]>;
}

/** What a hint can draw on. Both functions may be slow, so a hint calls only what it needs. */
export interface HintSources<G extends Game> {
  /** A clue to the meaning of the game's answer, with the answer blanked. */
  clue(game: G): Promise<string | undefined>;
  /** Whether a teacher wrote that clue, so that it comes before any other hint. */
  readonly clueFirst?: boolean;
  suggest?(game: G): Promise<string>;
}

/** A hint that a face can offer as a button. The label says what it costs. */
export interface HintOffer {
  readonly name: string;
  readonly label: string;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Streaks {
  /** The days in a row, up to today or yesterday, on which a daily word of any length was won. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A game's statistics. Each game has those that apply to it. */
export interface Figures extends Tally, Partial<Streaks> {
  /** The games won in one guess, in two, and so on. */
  readonly distribution?: readonly number[];
}

export interface DealOptions {
  /** The secret. Without it, one is drawn. */
  readonly answer?: string;
}

/** A game's size is the number of words that it hides, and so the fewest guesses that can win it. */
export interface Sizes<Options> {
  ofOptions(options: Options): number;
  ofSaved(saved: SavedGame): number;
  /** As in `4 boards`. */
  describe(size: number): string;
}

/** All that sessions, the history and the faces need to know of one game. */
export interface GameKind<
  G extends Game = Game,
  Options extends DealOptions = DealOptions,
  Board = unknown,
  OwnFigures extends Figures = Figures,
> {
  readonly title: string;
  readonly optionSchemas: OptionSchemas<Options>;
  /** The schemas for the fields of its saved form. */
  readonly savedFields: v.ObjectEntries;
  readonly hintOffers: readonly HintOffer[];
  /** Whether a hint speaks of one turn, as a count of the words left does, and may be untrue after the next guess. */
  readonly hintsExpire?: boolean;
  /** Whether it can be played on this one word. Only a game that has this suits a class set. */
  canPlay?(word: string, letters: Letters): boolean;
  deal(words: GameWords, options: Options, draw: Draw): Promise<G>;
  /** The level and the theme that these options ask for, if it has those. They can have hints of their own. */
  secretOptions?(options: Options): SecretOptions;
  /** The answer of a date's puzzle, if it has dailies. `schedule` has a word for each day. */
  dailyAnswer?(schedule: readonly string[], date: string, options: Options): string;
  /** Given if it comes in several sizes. Each has its own daily and statistics. */
  readonly sizes?: Sizes<Options>;
  /** Whether the coach can review a finished game. */
  readonly hasReviews?: boolean;
  /** `options` are those that the game was dealt with, for what its saved form does not hold. */
  restore(saved: SavedGame, words: GameWords, options: Options): Promise<G>;
  /** Gives the hint that `offer` names, or else the next one. */
  hint(game: G, sources: HintSources<G>, offer?: string): Promise<MoveResult>;
  /** What a face draws, as plain data. It holds the answer only once the game is over. */
  board(game: G): Board;
  /** The words whose meanings are shown at the end, where the answer is more than one word. */
  wordsToExplain?(game: G): string[];
  /** The rules that differ from the usual ones, in a word each. */
  describeModes(game: G): string[];
  describeKnowledge(game: G): string;
  describeEnd(game: G): string;
  share(game: G, options: ShareOptions): string;
  /** Its figures for the statistics, from those that every game has and from the games that were won. */
  figures(tally: Tally, streaks: Streaks, wins: readonly SavedGame[]): OwnFigures;
}
