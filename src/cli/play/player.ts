import type { Session } from "../../app/session/session.ts";
import { articleOf } from "../../app/session/view.ts";
import { counted } from "../../base/phrases.ts";
import { localDate } from "../../games/calendar.ts";
import { computeStatistics, describeStreaks, streaksOf } from "../../games/history/statistics.ts";
import type { GameName } from "../../games/registry.ts";
import { Sitting } from "../../games/sitting.ts";
import { USUAL_LENGTH } from "../../games/vocabulary.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { print, tellError } from "../output.ts";
import type { Face, Leave } from "./face.ts";
import type { GameHistory } from "./history.ts";

export interface SittingOptions {
  readonly rounds: number;
  /** Whether to review each game when it ends. */
  readonly review?: boolean;
  readonly history?: GameHistory;
}

/** A sitting at the terminal: what playing in lines and playing on a screen have in common. */
export class Player<Name extends GameName> {
  readonly score = new Sitting();
  #round = 1;

  constructor(
    readonly session: Session<Name>,
    readonly face: Face<Name>,
    readonly options: SittingOptions,
  ) {}

  get title(): string {
    const { daily, game, kind } = this.session;
    const name = daily
      ? `${daily.archive ? "Archive" : "Daily"} #${daily.number}, ${daily.date}`
      : `${this.face.roundName ?? "Word"} #${this.#round}`;
    const size = daily && daily.length !== USUAL_LENGTH ? [counted(daily.length, "letter")] : [];
    const article = articleOf(this.session);
    return [name, ...size, ...kind.describeModes(game), ...(article ? [`with the article "${article}"`] : [])].join(
      ", ",
    );
  }

  get round(): number {
    return this.#round;
  }

  get hasNext(): boolean {
    return this.#round < this.options.rounds;
  }

  /** Ends the round, which the player has finished or is leaving. */
  async endRound(left: Leave | undefined): Promise<void> {
    if (left) await (left === "word" ? this.session.giveUp() : this.session.leave());
    this.score.add(this.session.game);
  }

  async nextRound(): Promise<void> {
    await this.session.next();
    this.#round++;
  }

  /** How the game ended, what its word means, and any further news. */
  async describeEnd(): Promise<string[]> {
    const { session, options } = this;
    if (!session.game.isOver)
      return options.history?.saveError ? [] : [`The puzzle stays open: ${this.#howToResume()}`];
    const meaning = await session.explain();
    return [session.kind.describeEnd(session.game), ...(meaning?.split("\n") ?? []), ...(await this.#dailyNews())];
  }

  async printReview(): Promise<void> {
    const { printReview } = await import("../solve/report.ts");
    print("Reviewing…");
    await this.session.review().then(printReview, tellError);
  }

  #howToResume(): string {
    const { daily } = this.session;
    return `run the same command to go on${daily?.archive === false ? `, or later: ${this.#dailyCommand(daily.date)}` : "."}`;
  }

  async #dailyNews(): Promise<string[]> {
    const { daily, isOutdated, game, deal } = this.session;
    if (!daily || daily.archive) return [];
    const { records = [] } = (await this.options.history?.readDailies()) ?? {};
    const statistics = computeStatistics(records, localDate(new Date()), game.letters.lang);
    const news = [describeStreaks(streaksOf(statistics, deal.game, daily.size), game.letters.lang)];
    if (daily.unfinished)
      news.push(`Yesterday's ${daily.size ? "puzzle" : "word"} still counts: ${this.#dailyCommand(daily.unfinished)}`);
    return isOutdated ? [...news, `A new puzzle is out: ${this.#dailyCommand()}`] : news;
  }

  #dailyCommand(date?: string): string {
    const { daily, game } = this.session;
    const length = daily?.length === USUAL_LENGTH ? "" : ` --length ${daily?.length}`;
    const lang = game.letters.lang === DEFAULT_LANGUAGE ? "" : ` --lang ${game.letters.lang}`;
    const boards = daily?.size ? ` --boards ${daily.size}` : "";
    return `wordwright wordle ${date ? `--date ${date}` : "--daily"}${boards}${length}${lang}`;
  }
}
