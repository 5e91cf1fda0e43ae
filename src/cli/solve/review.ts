import { type Command, Option } from "commander";
import type { ReviewOptions } from "../../app/coach/wordle.ts";
import { describeOutcome, finishedWordles, toPastGame } from "../../app/record/games.ts";
import { keepReview, recordElsewhere } from "../../app/record/reviews.ts";
import { WordwrightError } from "../../base/errors.ts";
import { isElsewhereId } from "../../games/history/ids.ts";
import { reviewGame } from "../../library/solve.ts";
import { FileHistory } from "../../node/history.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { addExamples } from "../command.ts";
import { Exit, printJson, tell } from "../output.ts";
import { GameHistory } from "../play/history.ts";
import { addSolverOptions, resolveFlags, type SolverFlags } from "./options.ts";
import { withProgress } from "./progress.ts";
import { printReview } from "./report.ts";

interface ReviewFlags extends SolverFlags {
  readonly answer?: string;
  readonly last?: boolean;
  readonly save?: boolean;
}

export function define(command: Command): void {
  const ownRules = ["answer", "save", "hard", "strict", "maxGuesses", "length", "lang"];
  command
    .argument("[guess...]", "the guesses, in order")
    .option("--answer <word>", "the answer (default: the last guess)")
    .addOption(new Option("--last", "review the last game of Wordle that was played here").conflicts(ownRules))
    .option("--save", "keep a game that was played elsewhere, for the statistics and the drill");
  addSolverOptions(command).action(run);
  addExamples(command, {
    "review crane spilt drill grill": "Review a game that was won with GRILL.",
    "review --hard --answer watch slate match patch": "Review a game that was lost, or is not over.",
    "review --save crane spilt drill grill": "Review it, and add it to your history.",
  });
}

async function run(guesses: string[], flags: ReviewFlags): Promise<void> {
  if (guesses.length > 0 === Boolean(flags.last)) {
    throw new WordwrightError("bad-option", "Give either the guesses of a game, or --last for your last one.");
  }
  if (flags.last) return reviewLast(flags);
  const options = { ...(await resolveFlags(flags)), guesses, answer: flags.answer };
  const { answer, letters, difficulty, maxGuesses } = options;
  const record = flags.save && recordElsewhere(guesses, { answer, letters, difficulty, maxGuesses }, new Date());
  const review = await reviewAndPrint(options, flags);
  if (!record) return;
  const history = new FileHistory();
  const known = await history.find(record.id);
  await keepReview(history, known ?? record, review);
  tell(known ? "This game was saved earlier today." : "Saved to your history.");
}

async function reviewLast(flags: ReviewFlags): Promise<void> {
  const history = new GameHistory();
  const { records, problems } = await history.readAll();
  for (const problem of problems) tell(problem);
  const record = finishedWordles(records).findLast(({ id }) => !isElsewhereId(id));
  if (!record) {
    tell("No game of Wordle has been finished here yet.");
    process.exitCode = Exit.NoResult;
    return;
  }
  const game = toPastGame(record);
  const { lang, answer, adversary, difficulty } = record;
  const rules = { answer, adversary, difficulty, maxGuesses: record.maxGuesses ?? Infinity };
  tell(`${game.date}: ${game.title}, ${describeOutcome(game)}.`);
  const options = { ...(await resolveFlags({ ...flags, lang })), ...rules, guesses: game.guesses };
  const review = await reviewAndPrint(options, flags);
  if (review.unlisted) tell("The scores were not kept. If the game was on a list of your own, give it with --answers.");
  else await keepReview(history, record, review);
  if (history.saveError) tell(history.saveError);
}

async function reviewAndPrint(options: ReviewOptions, { json }: ReviewFlags): Promise<Review> {
  const review = await withProgress((hooks) => reviewGame({ ...options, ...hooks }));
  if (json) printJson(review);
  else printReview(review);
  return review;
}
