// The sentences of advice for several boards, which the terminal and the web app share.
import { groupBy } from "../../base/groups.ts";
import { counted, listed } from "../../base/phrases.ts";
import { listWords, percent } from "../wordle/sentences.ts";
import type { BoardState, BoardsAdvice } from "./advice.ts";

/** Whether the guess can solve a board, and which. */
export function describeRole({ guess, boards }: BoardsAdvice): string {
  const hits = boards.flatMap(({ chances }, at) =>
    guess !== null && Object.hasOwn(chances, guess) ? { number: at + 1, chance: chances[guess] } : [],
  );
  if (hits.length === 0) return "A probe: it is not expected to solve a board.";
  if (hits[0].chance === 1) return `It is the word left on board ${hits[0].number}.`;
  const numbers = hits.map(({ number }) => String(number));
  const which = hits.length === boards.length ? "any board" : `board ${listed(numbers, "or")}`;
  return `It may solve ${which} (${percent(Math.min(1, hits[0].chance * hits.length))}).`;
}

export function describeOutlook({ expected, winChance, guessesLeft, boards, proven }: BoardsAdvice): string {
  const open = boards.filter(({ solved }) => !solved).length;
  const count = proven ? expected.toFixed(2) : `about ${expected.toFixed(1)}`;
  const lead = `Counting this one, expect ${count} more guesses`;
  if (guessesLeft < open)
    return `${lead}, which is too many: the limit leaves ${guessesLeft} for ${counted(open, "board")}.`;
  // Played-out games lose more often than the advice does, so a small risk in those says nothing.
  const chance =
    winChance < (proven ? 1 : 0.95) ? ` The chance of winning is ${proven ? "" : "about "}${percent(winChance)}.` : "";
  return `${lead}, of the ${guessesLeft} left.${chance}`;
}

/** What a proof shows. `fixed` says that the player chose the guess. */
export function describeBoardsProof(fixed: boolean): string {
  return `Proven: no ${fixed ? "play after it" : "strategy"} does better.`;
}

export function describeWordsLeft({ solved, remaining, chances }: BoardState, most: number): string {
  return solved ? "solved" : `${counted(remaining, "word")} left: ${listWords(chances, remaining, most)}`;
}

/** The boards with their names. Those that are solved, or have the same words, share one, as in `Boards 1 and 3`. */
export function nameBoards({ boards }: BoardsAdvice): { readonly name: string; readonly board: BoardState }[] {
  const alike = groupBy(boards.keys(), (at) => Object.keys(boards[at].chances).join());
  if (alike.size === 1) return [{ name: "Each board", board: boards[0] }];
  return Array.from(alike.values(), (places) => ({
    name: `${places.length > 1 ? "Boards" : "Board"} ${listed(places.map((at) => String(at + 1)))}`,
    board: boards[places[0]],
  }));
}
