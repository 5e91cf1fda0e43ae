// One game in play: its moves, in order, and its place in the history.

import { WordwrightError } from "../../../base/errors.ts";
import { hash } from "../../../base/hash.ts";
import type { DailyWordle } from "../../../games/daily.ts";
import type { MoveResult } from "../../../games/game.ts";
import { Hangman, type SavedHangman } from "../../../games/hangman/hangman.ts";
import { type Daily, makeDailyId, makeRecord } from "../../../games/history/record.ts";
import { type Suggest, wordleHint } from "../../../games/wordle/hints.ts";
import type { SavedWordle, Wordle } from "../../../games/wordle/wordle.ts";
import { openDaily } from "../../../library/daily.ts";
import { couldBeEnglish } from "../../../library/games.ts";
import { explainAnswer, hangmanHint } from "../../../library/hints.ts";
import { BLANK, blankOut } from "../../../words/blank-out.ts";
import type { Collection } from "../../lists/source.ts";
import type { Settings } from "../settings.ts";
import { type Deal, deal, type Round } from "./deal.ts";
import { hasUnsaved, history } from "./history.ts";
import { type View, viewOf } from "./view.ts";

export type Spec = Deal | { readonly mode: "daily"; readonly date?: string; readonly fresh?: boolean };

/** What the page keeps, to come back to a game after a reload. */
export interface Bookmark {
  readonly id: string;
  readonly settings: Settings;
  /** The version of the user's lists. */
  readonly lists: number;
  readonly game: SavedWordle | SavedHangman;
  readonly hints: readonly string[];
}

type Origin = Omit<Bookmark, "game" | "hints">;

export interface TableRequest {
  readonly spec: Spec;
  readonly settings: Settings;
  readonly collection: Collection;
  readonly bookmark?: Bookmark;
}

export type Move = { readonly kind: "guess"; readonly text: string } | { readonly kind: "hint" | "give-up" | "look" };

export interface Reply {
  readonly view: View;
  readonly result?: MoveResult;
  readonly bookmark: Bookmark;
  readonly daily?: Daily & { readonly number: number; readonly isOutdated: boolean };
  readonly reviewBy: Round["reviewBy"];
  readonly unsaved: boolean;
}

const suggest: Suggest = async (game) => (await import("../../../library/solve.ts")).suggestGuess(game);

/** The page's time at its last request. */
let clock: Date;

export class Table {
  readonly #origin: Origin;
  readonly #round: Round;
  readonly #daily: DailyWordle | undefined;
  readonly #hints: string[];
  #lastMove: Promise<unknown> = Promise.resolve();

  private constructor({ id, settings, lists }: Origin, hints: readonly string[], round: Round, daily?: DailyWordle) {
    this.#origin = { id, settings, lists };
    this.#hints = [...hints];
    this.#round = round;
    this.#daily = daily;
  }

  static async open({ spec, settings, collection, bookmark }: TableRequest, now: Date): Promise<Table> {
    clock = now;
    const lists = collection.version;
    if (spec.mode === "daily") {
      const { length, difficulty } = settings;
      const daily = await openDaily({ ...spec, length, difficulty, store: history, now: () => clock });
      const id = makeDailyId(daily.daily);
      const hints = bookmark?.id === id ? bookmark.hints : [];
      return new Table({ id, settings, lists }, hints, { game: daily.game, entries: [], reviewBy: "english" }, daily);
    }
    if (bookmark) {
      try {
        return new Table(bookmark, bookmark.hints, await deal(spec, bookmark.settings, collection, bookmark.game));
      } catch (error) {
        // A game that can no longer be replayed gives way to a new one, but not a game that is only out of reach.
        if (!(error instanceof WordwrightError) || error.code === "unreadable") throw error;
      }
    }
    // A challenge counts once, however often its link is opened.
    const id =
      spec.mode === "challenge"
        ? `challenge-${hash(new TextEncoder().encode(spec.code))}`
        : crypto.getRandomValues(new Uint32Array(4)).join("-");
    return new Table({ id, settings, lists }, [], await deal(spec, settings, collection));
  }

  async play(move: Move, now: Date): Promise<Reply> {
    // The dictionary may take a while to arrive, and guesses need not queue behind it.
    if (move.kind === "hint" && this.#needsDictionary) await explainAnswer(this.#game);
    const reply = this.#lastMove.then(() => this.#play(move, now));
    this.#lastMove = reply.catch(() => {});
    return reply;
  }

  /** The meaning of the answer. */
  explain(): Promise<string | undefined> {
    // A teacher's clue with a hole in it explains nothing.
    return explainAnswer(this.#game, this.#definition?.includes(BLANK) ? undefined : this.#definition);
  }

  get #game(): Wordle | Hangman {
    return this.#daily?.game ?? this.#round.game;
  }

  get #definition(): string | undefined {
    const { answer } = this.#game;
    return this.#round.entries.find(({ word }) => word === answer)?.definition;
  }

  get #needsDictionary(): boolean {
    const game = this.#game;
    return (
      game instanceof Hangman && game.hintsUsed === 0 && !this.#definition && couldBeEnglish(game.answer, game.letters)
    );
  }

  async #play(move: Move, now: Date): Promise<Reply> {
    clock = now;
    const daily = this.#daily;
    const wasOver = this.#game.isOver;
    const result = await (daily ? daily.play((game) => this.#apply(move, game)) : this.#apply(move, this.#game));
    const game = this.#game;
    if (!daily && !wasOver && game.counts) await history.add([makeRecord(game, this.#origin.id, now)]);
    if (move.kind === "hint" && result?.ok) this.#hints.push(result.message);
    return {
      view: viewOf(game, daily?.daily.date),
      result,
      bookmark: { ...this.#origin, game: game.toJSON(), hints: this.#hints },
      daily: daily && { ...daily.daily, number: daily.number, isOutdated: daily.isOutdated },
      reviewBy: this.#round.reviewBy,
      unsaved: hasUnsaved(),
    };
  }

  async #apply(move: Move, game: Wordle | Hangman): Promise<MoveResult | undefined> {
    if (move.kind === "guess") return game.guess(move.text);
    if (move.kind === "give-up") game.giveUp();
    if (move.kind !== "hint") return undefined;
    const definition = this.#definition;
    if (game instanceof Hangman) return hangmanHint(game, definition);
    // In a lesson the teacher's clue comes first.
    if (!definition || game.hintsUsed > 0 || this.#round.reviewBy) return wordleHint(game, suggest);
    const noted = game.noteHint();
    return noted.ok ? { ok: true, message: blankOut(definition, game.answer) } : noted;
  }
}
