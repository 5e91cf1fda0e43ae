// What the boards have shown, in sentences that are short enough to be read aloud.
import { listed } from "../../base/phrases.ts";
import { GameStatus } from "../game.ts";
import { MARK_NAMES, Mark } from "../marks.ts";
import { describeLoose, describePlaced, placedLetters } from "../wordle/sentences.ts";
import type { Wordle } from "../wordle/wordle.ts";

/** What guess number `turn` found on each board that was open. Absent letters are not named. */
export function describeGuess(boards: readonly Wordle[], turn: number): string {
  const parts = boards.flatMap(({ turns, status, letters }, board) => {
    if (turns.length < turn) return [];
    if (turns.length === turn && status === GameStatus.Won) return `Board ${board + 1} solved.`;
    const { letters: tiles, marks } = turns[turn - 1];
    const found = [Mark.Exact, Mark.Misplaced].flatMap((mark) => {
      const marked = tiles.filter((_, at) => marks[at] === mark).map((tile) => letters.upper(tile));
      return marked.length > 0 ? `${marked.join(" ")} ${MARK_NAMES[mark]}` : [];
    });
    return `Board ${board + 1}: ${found.join(", ") || "nothing"}.`;
  });
  return parts.join(" ");
}

/** The letters found on each open board. Any other letter that was tried is absent there. */
export function describeBoards(boards: readonly Wordle[]): string {
  const open = boards.filter(({ status }) => status !== GameStatus.Won);
  const tried = [...(open[0]?.letterMarks.keys() ?? [])].map((letter) => open[0].letters.upper(letter));
  const parts = open.map((board) => {
    const found = [placedLetters(board).some(Boolean) && describePlaced(board), describeLoose(board)].filter(Boolean);
    return `Board ${boards.indexOf(board) + 1}: ${found.join(" ") || "nothing yet."}`;
  });
  return [...parts, ...(tried.length > 0 ? [`Tried: ${listed(tried.sort())}.`] : [])].join(" ");
}
