import { groupBy, maxBy } from "../../base/groups.ts";
import { formatNumber, listed } from "../../base/phrases.ts";
import { GAME_OVER, type MoveResult } from "../game.ts";
import { wordsLeft } from "../wordle/candidates.ts";
import { HintStep, letterHint, likelyWord, nextHintStep } from "../wordle/hints.ts";
import type { Wordle } from "../wordle/wordle.ts";
import type { WordleBoards } from "./boards.ts";

/** Gives the next hint and counts it. The steps are Wordle's, and the letter is for the board with the fewest words. */
export async function boardsHint(
  game: WordleBoards,
  suggest: (game: WordleBoards) => Promise<string> = () => likelyWord(closestBoard(game)),
): Promise<MoveResult> {
  if (game.isOver) return GAME_OVER;
  const numberOf = (board: Wordle): string => String(game.boards.indexOf(board) + 1);
  const hints: Record<HintStep, () => string | Promise<string>> = {
    [HintStep.WordsLeft]() {
      const groups = groupBy(game.openBoards, (board) => wordsLeft(board).length);
      const each = Array.from(groups, ([count, alike]) => {
        if (alike.length === 1) return `${formatNumber(count)} on board ${numberOf(alike[0])}`;
        return `${formatNumber(count)} on each ${groups.size === 1 ? "open board" : `of boards ${listed(alike.map(numberOf))}`}`;
      });
      return `Words still possible: ${each.join("; ")}.`;
    },
    [HintStep.Letter]() {
      const board = closestBoard(game);
      return `For board ${numberOf(board)}: ${letterHint(board)}`;
    },
    [HintStep.GoodGuess]: async () => `Try ${game.letters.upper(await suggest(game))}.`,
  };
  const message = await hints[nextHintStep(game)]();
  const noted = game.noteHint();
  return noted.ok ? { ok: true, message } : noted;
}

function closestBoard({ openBoards }: WordleBoards): Wordle {
  return maxBy(openBoards, (board) => -wordsLeft(board).length) ?? openBoards[0];
}
