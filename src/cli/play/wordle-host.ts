import { localDate } from "../../games/calendar.ts";
import type { DailyWordle } from "../../games/daily.ts";
import { computeStatistics, describeStreaks } from "../../games/history/statistics.ts";
import { shareWordle } from "../../games/share.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { wordleHint } from "../../games/wordle/hints.ts";
import { describeKnowledge, describeWordleEnd } from "../../games/wordle/sentences.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import { explainAnswer } from "../../library/hints.ts";
import { print, tellError } from "../output.ts";
import { type Host, Leave, type Round } from "./round.ts";
import type { GameHistory } from "./saving.ts";

export function wordleHost(history: GameHistory): Host<Wordle> {
  return {
    commands: { q: Leave.Word, Q: Leave.Sitting },
    hint: (round) => round.play((game) => wordleHint(game, suggest)),
    review,
    describeKnowledge,
    async describeEnd({ game, daily, definition }) {
      if (!game.isOver) return history.trouble ? [] : ["The puzzle stays open: run the same command to go on."];
      const meaning = await explainAnswer(game, definition);
      return [
        describeWordleEnd(game),
        ...(meaning ? [meaning] : []),
        ...(daily ? await dailyNews(daily, history) : []),
      ];
    },
    share: ({ game, daily }) => shareWordle(game, { date: daily?.daily.date }),
  };
}

export function titleOf({ game, daily }: Round<Wordle>, number: number): string {
  const name = daily
    ? `${daily.daily.archive ? "Archive" : "Daily"} #${daily.number}, ${daily.daily.date}`
    : `Word #${number}`;
  const modes = [game.difficulty !== Difficulty.Normal && game.difficulty, game.adversary && "adversary"];
  return [name, ...modes].filter(Boolean).join(", ");
}

async function suggest(game: Wordle): Promise<string> {
  return (await import("../../library/solve.ts")).suggestGuess(game);
}

async function review(game: Wordle): Promise<void> {
  const [{ reviewWordle }, { printReview }] = await Promise.all([
    import("../../library/solve.ts"),
    import("../solve/report.ts"),
  ]);
  print("Reviewing…");
  await reviewWordle(game).then(printReview, tellError);
}

async function dailyNews({ daily, isOutdated }: DailyWordle, history: GameHistory): Promise<string[]> {
  if (daily.archive) return [];
  const { wordle } = computeStatistics(await history.readDailies(), localDate(new Date()));
  const command = `wordwright wordle --daily${daily.length === 5 ? "" : ` --length ${daily.length}`}`;
  return [describeStreaks(wordle), ...(isOutdated ? [`A new puzzle is out: ${command}`] : [])];
}
