import { counted } from "../../base/phrases.ts";
import { GameStatus } from "../game.ts";
import { describeLanguage, describeScore, PALETTES, type ShareOptions, SQUARES } from "../share.ts";
import type { Wordle } from "../wordle/wordle.ts";
import type { WordleBoards } from "./boards.ts";
import { describeBoards } from "./knowledge.ts";

export const BOARDS_RULE = "Each board has a word of its own, and every guess is marked on all that are still open.";

/** Stands for the rows of a board after it was solved, to keep its neighbour in line. */
const BLANK_SQUARE = "⬛";

export function describeModes({ letters, boards }: WordleBoards): string[] {
  return [...describeLanguage(letters), counted(boards.length, "board")];
}

export function describeKnowledge({ boards, openBoards, guesses, guessesLeft, length }: WordleBoards): string {
  const left = guessesLeft === Infinity ? "" : ` ${counted(guessesLeft, "guess", "guesses")} left.`;
  if (guesses.length === 0) return `The ${boards.length} words have ${length} letters each.${left}`;
  return `${boards.length - openBoards.length} of ${boards.length} solved. ${describeBoards(boards)}`.trim() + left;
}

/** How a finished game ended, with its words. */
export function describeEnd({ status, answer, boards, openBoards, guesses, hintsUsed }: WordleBoards): string {
  const help = hintsUsed > 0 ? `, with ${counted(hintsUsed, "hint")}` : "";
  const solved = `${boards.length - openBoards.length} of ${boards.length} solved.`;
  const result =
    status === GameStatus.Won
      ? `Solved in ${guesses.length} guesses${help}!`
      : `${status === GameStatus.Lost ? "Out of guesses, with " : ""}${solved}`;
  return `${result} The words were ${answer}.`;
}

/** The score, the guess that solved each board, and the marks of two boards side by side. No letter is shown. */
export function share(game: WordleBoards, { date, palette = PALETTES.classic }: ShareOptions = {}): string {
  const { boards, length } = game;
  const lines = [
    describeScore(game, describeModes(game), date),
    boards.map(({ status, turns }) => (status === GameStatus.Won ? turns.length : "X")).join(" · "),
  ];
  const drawRow = ({ turns }: Wordle, row: number): string =>
    turns[row]?.marks.map((mark) => SQUARES[palette[mark]]).join("") ?? BLANK_SQUARE.repeat(length);
  // The marks of eight boards would fill several screens of a chat.
  for (let at = 0; at < boards.length && boards.length <= 4; at += 2) {
    const [left, right] = boards.slice(at);
    const rows = Math.max(left.turns.length, right.turns.length);
    lines.push("", ...Array.from({ length: rows }, (_, row) => `${drawRow(left, row)} ${drawRow(right, row)}`));
  }
  return lines.join("\n");
}
