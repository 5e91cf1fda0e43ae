// `wordle --boards`.
import { dailySeries } from "../../../app/session/daily.ts";
import { randomSeries } from "../../../app/session/random-words.ts";
import type { Series, SessionContext } from "../../../app/session/series.ts";
import { Session } from "../../../app/session/session.ts";
import { splitAnswer } from "../../../games/boards/boards.ts";
import { languageOf } from "../../../library/platform.ts";
import { tell } from "../../output.ts";
import { GameHistory } from "../history.ts";
import { contextFor, loadWordSource } from "../options.ts";
import { Player } from "../player.ts";
import { playSitting, printFarewell } from "../sitting.ts";
import { expansionFor, type Options } from "../wordle/series.ts";
import { boardsFace } from "./lines.ts";

export async function playBoards(options: Options): Promise<void> {
  const history = new GameHistory();
  const context = contextFor(history, options);
  const [series, rounds] = await chooseSeries(context, options);
  const session = await Session.open(series, context);
  const { maxGuesses, isOver } = session.game;
  if (maxGuesses !== (options.maxGuesses ?? maxGuesses) && !isOver)
    tell(`This game has begun, so it keeps its ${maxGuesses} guesses.`);
  const player = new Player(session, boardsFace, { rounds, history });
  await playSitting(player, options);
  printFarewell(player);
}

/** The series that the options ask for, and the number of its games. */
async function chooseSeries(context: SessionContext, options: Options): Promise<[Series<"boards">, number]> {
  const { boards, length, date, maxGuesses, anyGuess, rounds = Infinity } = options;
  const rules = { boards, length, maxGuesses, anyGuess };
  if (options.daily || date !== undefined)
    return [dailySeries(context, languageOf(options), "boards", { ...rules, date }), 1];
  const words = await loadWordSource(options, expansionFor(options));
  const given = options.answer === undefined ? undefined : splitAnswer(options.answer);
  const answer = given?.map((word) => words.spellingOf(word)).join();
  return [randomSeries(context, { game: "boards", words, options: { ...rules, answer } }), given ? 1 : rounds];
}
