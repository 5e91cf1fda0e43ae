import { WordwrightError } from "../../base/errors.ts";
import { callback, checkValue, oneOf } from "../../base/options.ts";
import { Queue } from "../../base/queue.ts";
import { localDate } from "../../games/calendar.ts";
import { type Game, type MoveResult, RefusalReason, refuse, type SavedGame } from "../../games/game.ts";
import { type GameRecord, type HistoryStore, makeRecord, supersedes } from "../../games/history/record.ts";
import type { GameKind } from "../../games/kind.ts";
import { type GameName, type GameOf, kindOf } from "../../games/registry.ts";
import { PaletteOption, type ShareOptions } from "../../games/share.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { keepReview } from "../record/reviews.ts";
import { explainAnswer, hintSources, review } from "./help.ts";
import type { DailyPuzzle, Deal, Series, SessionContext } from "./series.ts";

const MOVED_ON = refuse(RefusalReason.MovedOn, "Another tab has moved on to this word, so your move was not played.");

/**
 * Plays the games of a series and saves every move. Sessions on one series, in any tabs or terminals, play one game:
 * a move takes the store's lock, takes over the latest saved state, and saves the new one before the lock is released.
 */
export class Session<Name extends GameName = GameName> {
  readonly #series: Series<Name>;
  readonly #context: SessionContext;
  #deal!: Deal<Name>;
  #game!: Game;
  /** The saved state that the game was restored from, or last saved as. */
  #record: GameRecord | undefined;
  readonly #queue = new Queue();

  private constructor(series: Series<Name>, context: SessionContext) {
    this.#series = series;
    this.#context = context;
  }

  /** @internal */
  static async open<Name extends GameName>(series: Series<Name>, context: SessionContext): Promise<Session<Name>> {
    const session = new Session(series, context);
    await session.#exclusive(() => session.#sync());
    return session;
  }

  /** The game in play. Read it anew after each call, and make moves only through the session. */
  get game(): GameOf<Name> {
    return this.#game as GameOf<Name>;
  }

  /** The game's id in the history. */
  get id(): string {
    return this.#deal.id;
  }

  /** @internal */
  get deal(): Deal<Name> {
    return this.#deal;
  }

  /** @internal */
  get kind(): GameKind {
    return kindOf(this.#deal.game);
  }

  /** What the game's hints have said. */
  get hints(): readonly string[] {
    return this.#record?.hints ?? [];
  }

  get daily(): DailyPuzzle | undefined {
    return this.#deal.daily;
  }

  /** Whether midnight has brought a newer daily. */
  get isOutdated(): boolean {
    return this.daily?.archive === false && this.daily.date < localDate(this.#context.now());
  }

  /** A daily cannot be given up before a guess, so that one stray key does not spoil the day's word. */
  get canGiveUp(): boolean {
    return !this.daily || this.#game.guesses.length > 0;
  }

  get canReview(): boolean {
    return this.#game.counts && Boolean(this.kind.hasReviews);
  }

  /** Takes over the moves that were made elsewhere, and tells whether there were any. */
  refresh(): Promise<boolean> {
    return this.#queue.add(() => this.#sync());
  }

  /**
   * Makes any move on the latest state of the game, and saves it: `session.play((game) => game.guess("crane"))`.
   * `move` must not wait for another call on this session, since that call would wait for it in turn.
   */
  async play<Result>(move: (game: GameOf<Name>) => Result | Promise<Result>): Promise<Result> {
    checkValue("The move", move, callback());
    return this.#exclusive(async () => {
      await this.#sync();
      const before = JSON.stringify(this.#game);
      const result = await move(this.game);
      if (JSON.stringify(this.#game) !== before) await this.#save(this.hints);
      return result;
    });
  }

  guess(text: string): Promise<MoveResult> {
    return this.#playOnShown((game) => game.guess(text));
  }

  /** Gives the hint that `offer` names, or else the next one. */
  async hint(offer?: string): Promise<MoveResult> {
    if (offer !== undefined) checkValue("The hint", offer, oneOf(this.kind.hintOffers.map(({ name }) => name)));
    const shown = this.#deal;
    // A hint may wait for a download or the solver, so it is worked out on a copy, without the lock. If the game has
    // changed meanwhile, it is worked out again.
    for (;;) {
      const before = this.#game.toJSON();
      const copy = await restore(shown, before);
      const result = await kindOf(shown.game).hint(copy, hintSources(shown, this.#context), offer);
      const outcome = await this.#exclusive(async () => {
        await this.#sync();
        if (this.#deal !== shown) return MOVED_ON;
        if (JSON.stringify(this.#game) !== JSON.stringify(before)) return undefined;
        if (copy.hintsUsed === this.#game.hintsUsed) return result;
        this.#game = copy;
        await this.#save([...this.hints, result.message]);
        return result;
      });
      if (outcome) return outcome;
    }
  }

  async giveUp(): Promise<void> {
    await this.#playOnShown((game) => this.canGiveUp && game.giveUp());
  }

  /** Ends the session. A game that could not be resumed is given up. */
  async leave(): Promise<void> {
    if (this.#series.name === undefined) await this.giveUp();
  }

  /** Goes on to the next word once this one is over. */
  next(): Promise<void> {
    const shown = this.#deal;
    // The deal differs if another tab, or the first tap of two, has gone on already.
    return this.changeSeries(() => (this.#deal === shown ? this.#series.advance?.(this.#game) : undefined));
  }

  /** @internal Changes the series itself, such as by starting a class set again, while no other tab does. */
  changeSeries(change: () => Promise<void> | undefined): Promise<void> {
    return this.#exclusive(async () => {
      await this.#sync();
      await change();
      await this.#sync();
    });
  }

  /** The meaning of the answer, once the game is over. */
  async explain(): Promise<string | undefined> {
    return this.#game.isOver ? explainAnswer(this.#deal, this.#game) : undefined;
  }

  /** What each guess of the finished game cost, and how lucky it was. The history keeps its scores. */
  async review(): Promise<Review> {
    if (!this.canReview)
      throw new WordwrightError("bad-option", "Only a finished game of Wordle with a guess can be reviewed.");
    const record = this.#record;
    const reviewed = await review(this.#deal, this.#context, this.#game);
    if (record) await keepReview(this.#context.history, record, reviewed);
    return reviewed;
  }

  /** The result as text, with no letter of the answer. */
  share(palette?: ShareOptions["palette"]): string {
    if (palette !== undefined) checkValue("The palette", palette, PaletteOption);
    return this.kind.share(this.#game, { date: this.daily?.date, palette });
  }

  /** Plays a move that was meant for the word that the player sees, and for no later one. */
  #playOnShown<Result>(move: (game: Game) => Result): Promise<Result | typeof MOVED_ON> {
    const shown = this.#deal;
    return this.play((game) => (this.#deal === shown ? move(game) : MOVED_ON));
  }

  /** Brings the session up to date with its series and its stores. Tells whether the game changed. */
  async #sync(): Promise<boolean> {
    const deal = await this.#series.current(this.#deal);
    const isNew = deal !== this.#deal;
    const saved = this.#series.name === undefined ? undefined : await this.#context.history.find(deal.id);
    const restored = saved && (isNew || supersedes(saved, this.#record)) && (await restoreIfSound(deal, saved));
    if (restored) [this.#deal, this.#game, this.#record] = [deal, restored, saved];
    else if (isNew) [this.#deal, this.#game, this.#record] = [deal, await restore(deal, deal.start), undefined];
    return Boolean(restored) || isNew;
  }

  async #save(hints: readonly string[]): Promise<void> {
    const { history, now } = this.#context;
    // The old record may have fields that a newer version wrote.
    const record = { ...this.#record, ...makeRecord(this.game, this.id, now()), ...(hints.length > 0 && { hints }) };
    // A word given up before any guess is not counted. It is saved only where it could otherwise come back unplayed.
    const isWorthSaving = this.#series.name !== undefined || !this.#game.isOver || this.#game.counts;
    try {
      if (isWorthSaving) await history.add([record]);
      this.#record = record;
    } catch (error) {
      // The move is taken back, so that it can be tried again.
      this.#game = await restore(this.#deal, this.#record ?? this.#deal.start);
      throw error;
    }
  }

  /** Runs `work` after this session's earlier calls, and while no other session on its series runs any. */
  #exclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    const { name } = this.#series;
    return this.#queue.add(() => (name === undefined ? work() : withLock(this.#context.history, name, work)));
  }
}

const localLocks = new WeakMap<HistoryStore, Map<string, Queue>>();

/** A store that has no lock of its own gets one that holds within this process. */
function withLock<Result>(history: HistoryStore, name: string, work: () => Promise<Result>): Promise<Result> {
  if (history.exclusive) return history.exclusive(name, work);
  const queues = localLocks.get(history) ?? new Map<string, Queue>();
  const queue = queues.get(name) ?? new Queue();
  localLocks.set(history, queues.set(name, queue));
  return queue.add(work);
}

function restore({ game, words, options }: Deal, saved: SavedGame): Promise<Game> {
  return kindOf(game).restore(saved, words, options);
}

/** Passes over a record that cannot be replayed, so that the puzzle stays playable. A failed download still throws. */
async function restoreIfSound(deal: Deal, saved: SavedGame): Promise<Game | undefined> {
  try {
    return await restore(deal, saved);
  } catch (error) {
    if (error instanceof WordwrightError && error.code !== "unreadable") return undefined;
    throw error;
  }
}
