// The drill: the positions in which the player's own guesses lost most, each to be played again until it goes well.
import { WordwrightError } from "../../base/errors.ts";
import { groupBy } from "../../base/groups.ts";
import { counted } from "../../base/phrases.ts";
import { isGuess, type Refusal } from "../../games/game.ts";
import type { StoredRecord } from "../../games/history/record.ts";
import { markLetters } from "../../games/marks.ts";
import { describeLanguage } from "../../games/share.ts";
import type { Clue, Difficulty } from "../../games/wordle/difficulty.ts";
import type { ReviewedTurn } from "../../solve/wordle/review.ts";
import { Letters } from "../../words/letters.ts";
import type { SessionContext } from "../session/series.ts";
import { finishedWordles, toPastGame, type WordleRecord } from "./games.ts";
import { fitsBuiltInWords, reopen, reviewRecord } from "./reviews.ts";

/** A guess that costs no more guesses than this is played well. */
const GOOD_COST = 0.1;
/** How many games a drill reviews before it starts. Each takes a second or two. */
const MAX_REVIEWS = 5;

/** A position as the player sees it. It does not hold the answer. */
export interface DrillPosition {
  /** The same for every game that came to this position. */
  readonly key: string;
  readonly date: string;
  readonly lang: string;
  readonly length: number;
  readonly difficulty: Difficulty;
  readonly maxGuesses: number;
  readonly clues: readonly Clue[];
  /** What was played, and the guesses that it lost. */
  readonly played: string;
  readonly cost: number;
}

export interface DrillResult {
  readonly ok: true;
  readonly good: boolean;
  /** How the guess compares with the best one, and with the one that was played in the game. */
  readonly sentences: readonly string[];
}

interface Mistake extends DrillPosition {
  readonly record: WordleRecord;
}

export const NO_GAMES = "There is no game of Wordle to drill yet. Play a few, and come back.";
export const ALL_DRILLED = "No position is left to drill: you have played each of them well.";

export class Drill {
  readonly #context: SessionContext;
  readonly #records: Map<string, WordleRecord>;

  constructor(context: SessionContext, records: Iterable<StoredRecord>) {
    const usable = finishedWordles(records).filter((record) => fitsBuiltInWords(context.language, record));
    this.#context = context;
    this.#records = new Map(usable.map((record) => [record.id, record]));
  }

  get hasGames(): boolean {
    return this.#records.size > 0;
  }

  /** The games that have no review yet, the latest first. */
  get unreviewed(): WordleRecord[] {
    return [...this.#records.values()].filter(({ review }) => !review).reverse();
  }

  /** The positions that have not been played well yet, the costliest first. */
  get positions(): DrillPosition[] {
    const latest = Array.from(groupBy(this.#mistakes(), ({ key }) => key).values(), (same) => same[same.length - 1]);
    return latest.sort((a, b) => b.cost - a.cost).map(({ record: _, ...position }) => position);
  }

  /** Reviews the latest games that have no review, to find their positions. */
  async reviewLatest(): Promise<void> {
    let count = 0;
    for (const record of this.unreviewed) {
      const reviewed = await reviewRecord(this.#context, record).catch((error) => {
        // A record that cannot be replayed must not stop every drill. A failed download is another matter.
        if (!(error instanceof WordwrightError) || error.code === "unreadable") throw error;
        return record;
      });
      if (!reviewed.review) this.#records.delete(record.id);
      else {
        this.#records.set(record.id, reviewed);
        if (++count === MAX_REVIEWS) return;
      }
    }
  }

  /** Rates a guess. If it is good, the position is done with, in every game that came to it. */
  async play(key: string, text: string): Promise<DrillResult | Refusal | undefined> {
    const same = this.#mistakes().filter((mistake) => mistake.key === key);
    const mistake = same.at(-1);
    if (!mistake) return undefined;
    const { history, clock } = this.#context;
    const language = this.#context.language(mistake.lang);
    const earlier = mistake.record.moves.filter(isGuess).slice(0, mistake.clues.length);
    const game = await reopen(language, mistake.record, earlier);
    const move = game.guess(text);
    if (!move.ok) return move;
    const { reviewPlayedGame } = await import("../coach/game.ts");
    const turn = (await reviewPlayedGame(language, clock, game)).turns[earlier.length];
    const good = turn.cost <= GOOD_COST;
    if (good) {
      const done = same.map(({ record, clues }) => ({ ...record, drilled: [...(record.drilled ?? []), clues.length] }));
      for (const record of done) this.#records.set(record.id, record);
      await history.add(done);
    }
    return { ok: true, good, sentences: compare(turn, mistake, good, language.letters) };
  }

  #mistakes(): Mistake[] {
    return [...this.#records.values()].flatMap((record) =>
      (record.review?.costs ?? []).flatMap((cost, turn) =>
        cost > GOOD_COST && !record.drilled?.includes(turn) ? (toMistake(record, turn, cost) ?? []) : [],
      ),
    );
  }
}

function toMistake(record: WordleRecord, turn: number, cost: number): Mistake | undefined {
  const { date, guesses, lang } = toPastGame(record);
  const letters = new Letters(lang);
  const answer = letters.of(record.answer);
  const clues = guesses
    .slice(0, turn)
    .map((guess) => ({ letters: letters.of(guess), marks: markLetters(letters.of(guess), answer) }));
  const rules = {
    lang,
    length: answer.length,
    difficulty: record.difficulty,
    maxGuesses: record.maxGuesses ?? Infinity,
  };
  const key = JSON.stringify([rules, clues]);
  return turn < guesses.length ? { key, date, ...rules, clues, played: guesses[turn], cost, record } : undefined;
}

function compare(turn: ReviewedTurn, { played, cost }: DrillPosition, good: boolean, letters: Letters): string[] {
  const [guess, best, then] = [turn.guess, turn.best, played].map((word) => letters.upper(word));
  const verdict =
    guess === best
      ? `no guess was found that is better than ${guess}.`
      : `${guess} costs ${turn.cost.toFixed(2)} guesses more than the best, ${best}.`;
  return [
    `${good ? "Well played" : "Not yet"}: ${verdict} Skill ${turn.scores.skill}, with ${counted(turn.before, "word")} left.`,
    `In the game you played ${then}, which cost ${cost.toFixed(2)}.${good ? "" : " This position will come back."}`,
  ];
}

/** What the player needs to know of a position besides its clues. */
export function describePosition(position: DrillPosition): string {
  const { date, clues, maxGuesses, difficulty, length } = position;
  const turn = `guess ${clues.length + 1}${maxGuesses < Infinity ? ` of ${maxGuesses}` : ""}`;
  const size = clues.length === 0 ? `, ${length} letters` : "";
  const game = [...describeLanguage(position), "game"].join(" ");
  return `From your ${game} of ${date}: ${turn}${size}${difficulty === "normal" ? "" : `, ${difficulty} mode`}.`;
}
