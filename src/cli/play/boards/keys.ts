// The keyboard of several boards: after each letter that has been tried, its mark on every board.
import type { WordleBoards } from "../../../games/boards/boards.ts";
import { GameStatus } from "../../../games/game.ts";
import { keyboardRows } from "../../../games/keyboard.ts";
import { Mark } from "../../../games/marks.ts";
import { paint } from "../../output.ts";
import { MARK_STYLES } from "../colours.ts";

export const KEYS_RULE =
  "A key that you have tried shows its mark on each board, in order: ! in place, ? elsewhere, · absent.";

const MAX_MARKS_A_LINE = 4;

/** The lines of the keyboard, unless `columns` are too few to give each key its marks in two lines. */
export function drawKeys(game: WordleBoards, columns: number): string[] | undefined {
  const { boards, letters, letterMarks } = game;
  const rows = keyboardRows(game);
  const room = Math.floor((columns + 1) / Math.max(...rows.map((row) => row.length))) - 2;
  const across = Math.min(boards.length, room < MAX_MARKS_A_LINE ? 2 : MAX_MARKS_A_LINE);
  if (across > room || boards.length > 2 * across) return undefined;
  const known = boards.map((board) => (board.status === GameStatus.Won ? undefined : board.letterMarks));
  const drawKey = (key: string, line: number): string => {
    const isSpent = letterMarks.get(key) === Mark.Absent;
    const face = line > 0 ? " " : paint(isSpent ? "dim" : "bold", letters.upper(key));
    const marks = known.slice(line * across, (line + 1) * across).map((marks) => drawMark(marks?.get(key)));
    return face + marks.join("");
  };
  return rows.flatMap((row) =>
    Array.from({ length: boards.length / across }, (_, line) => row.map((key) => drawKey(key, line)).join(" ")),
  );
}

function drawMark(mark: Mark | undefined): string {
  if (mark === undefined) return " ";
  return mark === Mark.Absent ? paint("dim", "·") : paint(MARK_STYLES[mark].tile, mark);
}
