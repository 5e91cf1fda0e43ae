import type { DailyWordle } from "../../games/daily.ts";
import type { Game, MoveResult } from "../../games/game.ts";
import type { Hangman } from "../../games/hangman/hangman.ts";
import { type HistoryStore, makeRecord } from "../../games/history/record.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import type { Entry } from "../../words/entry.ts";

/** One word of a sitting: a game, and the saving of its moves. */
export interface Round<G extends Game> {
  readonly game: G;
  /** What the word's list says of it. */
  readonly definition?: string;
  /** A daily is saved at every move, so leaving it does not give it up. */
  readonly daily?: DailyWordle;
  /** Makes a move, and saves what needs saving. */
  play<Result>(move: (game: G) => Result | Promise<Result>): Promise<Result>;
}

/** The words of a sitting. */
export interface Rounds<G extends Game> {
  readonly count: number;
  deal(): Round<G> | Promise<Round<G>>;
}

/** What a game does and says, however it is shown. */
export interface Host<G extends Game> {
  hint(round: Round<G>): Promise<MoveResult>;
  describeKnowledge(game: G): string;
  /** How the finished game ended, what its word means, and any further news. */
  describeEnd(round: Round<G>): Promise<string[]>;
  share(round: Round<G>): string;
  /** Prints a review of the finished game. */
  review?(game: G): Promise<void>;
  /** What the player means by a line that is no guess. */
  readonly commands: Readonly<Record<string, Leave>>;
}

export enum Leave {
  Word = "word",
  Sitting = "sitting",
}

/** A round whose game goes into the history when it ends. */
export function recordedRound<G extends Wordle | Hangman>(
  game: G,
  store: HistoryStore,
  entries: readonly Entry[],
): Round<G> {
  return {
    game,
    // An adversary's word changes.
    get definition() {
      return entries.find(({ word }) => word === game.answer)?.definition;
    },
    async play(move) {
      const wasOver = game.isOver;
      const result = await move(game);
      if (game.counts && !wasOver) await store.add([makeRecord(game, crypto.randomUUID(), new Date())]);
      return result;
    },
  };
}

export function dailyRound(daily: DailyWordle): Round<Wordle> {
  return {
    daily,
    get game() {
      return daily.game;
    },
    play: (move) => daily.play(move),
  };
}

/** Ends a round early. A daily stays open, unless the player gives up that very word after a guess. */
export async function leaveRound<G extends Game>(round: Round<G>, how: Leave): Promise<void> {
  await round.play((game) => {
    if (!round.daily || (how === Leave.Word && game.guesses.length > 0)) game.giveUp();
  });
}
