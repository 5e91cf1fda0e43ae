// Reviews of the games in the history. A record keeps a summary of its first review.
import { WordwrightError } from "../../base/errors.ts";
import { localDate } from "../../games/calendar.ts";
import { isGuess } from "../../games/game.ts";
import { makeElsewhereId } from "../../games/history/ids.ts";
import { type GameRecord, type HistoryStore, isFinished, makeRecord } from "../../games/history/record.ts";
import { Wordle, type WordleOptions } from "../../games/wordle/wordle.ts";
import type { Language } from "../../languages/language.ts";
import type { Review } from "../../solve/wordle/review.ts";
import type { SessionContext } from "../session/series.ts";
import type { WordleRecord } from "./games.ts";

/** Adds a review's summary to the game that it is of, unless that has one. Gives the record as it now is. */
export async function keepReview<Kept extends GameRecord>(
  history: HistoryStore,
  record: Kept,
  review: Review,
): Promise<Kept> {
  const { scores, turns } = review;
  if (record.review || !isFinished(record) || turns.length !== record.moves.filter(isGuess).length) return record;
  const reviewed = { ...record, review: { ...scores, costs: turns.map(({ cost }) => Number(cost.toFixed(3))) } };
  await history.add([reviewed]);
  return reviewed;
}

/** Whether the built-in words can serve to review a game. A record does not say which list it was played on. */
export function fitsBuiltInWords(language: (lang: string) => Language, { lang, answer, moves }: WordleRecord): boolean {
  const own = language(lang);
  const { length } = own.letters.of(answer);
  return [answer, ...moves.filter(isGuess)].every(
    (word) => own.canSpell(word) && own.letters.of(word).length === length,
  );
}

/** A game as it stood after `guesses`, on the built-in words. Its answer and guesses stand even if those lack them. */
export async function reopen(language: Language, record: WordleRecord, guesses: readonly string[]): Promise<Wordle> {
  const words = await language.wordleWords(language.letters.of(record.answer).length);
  const isWhole = guesses.length === record.moves.filter(isGuess).length;
  const saved = { ...record, adversary: false, moves: guesses, status: isWhole ? record.status : "playing" } as const;
  return Wordle.restore(saved, { words });
}

/** Reviews a game of the history on the built-in words, and keeps the summary, unless its answer shows that it had others. */
export async function reviewRecord(context: SessionContext, record: WordleRecord): Promise<WordleRecord> {
  const language = context.language(record.lang);
  const game = await reopen(language, record, record.moves.filter(isGuess));
  const key = language.letters.key(record.answer);
  if (!game.words?.guesses.some((word) => language.letters.key(word) === key)) return record;
  const { reviewPlayedGame } = await import("../coach/game.ts");
  return keepReview(context.history, record, await reviewPlayedGame(language, context.clock, game));
}

/** The record of a finished game that was played elsewhere. The same game on the same day has the same id. */
export function recordElsewhere(guesses: readonly string[], rules: WordleOptions, now: Date): GameRecord {
  const game = new Wordle({
    ...rules,
    answer: (rules.answer ?? guesses.at(-1))?.toLocaleLowerCase(rules.letters?.lang),
  });
  const refuse = (fault: string): WordwrightError =>
    new WordwrightError("bad-word", `The game cannot be saved. ${fault}`);
  for (const guess of guesses) {
    const { ok, message } = game.guess(guess);
    if (!ok) throw refuse(`At "${guess}": ${message}`);
  }
  if (!game.isOver) throw refuse("It is not over: the word has not been found, and guesses are left.");
  const words = [game.answer, ...game.guesses].map((word) => game.letters.key(word));
  return makeRecord(game, makeElsewhereId(localDate(now), words), now);
}
