// Several boards side by side, in the largest form that fits the terminal.
import type { WordleBoards } from "../../../games/boards/boards.ts";
import { BOARDS_RULE } from "../../../games/boards/sentences.ts";
import { GameStatus } from "../../../games/game.ts";
import { MARK_NAMES, Mark } from "../../../games/marks.ts";
import { WORDLE_RULES } from "../../../games/wordle/sentences.ts";
import type { Wordle } from "../../../games/wordle/wordle.ts";
import { padTo, widthOf, wrap } from "../../layout.ts";
import { paint } from "../../output.ts";
import { MARK_STYLES } from "../colours.ts";
import { bracket, drawKeyboard } from "../draw.ts";
import type { Board, Size } from "../face.ts";
import { HELP_KEYS, hasRoomFor, legend } from "../wordle/board.ts";
import { drawKeys, KEYS_RULE } from "./keys.ts";

/** How a tile is drawn. Neither form needs colour. */
interface TileForm {
  readonly width: number;
  readonly empty: string;
  draw(letter: string, mark: Mark, board: Wordle): string;
  legend(): string;
}

const WIDE: TileForm = {
  width: 3,
  empty: " · ",
  draw: (letter, mark, { letters }) => paint(MARK_STYLES[mark].tile, bracket(letters.upper(letter), mark)),
  legend,
};

const NARROW: TileForm = {
  width: 1,
  empty: " ",
  draw: (letter, mark, { letters }) =>
    mark === Mark.Absent
      ? paint("dim", "·".repeat(widthOf(letter)))
      : paint(MARK_STYLES[mark].tile, mark === Mark.Exact ? letters.upper(letter) : letter),
  legend: () =>
    `${paint(MARK_STYLES[Mark.Exact].tile, "A")} ${paint("dim", MARK_NAMES[Mark.Exact])}  ` +
    `${paint(MARK_STYLES[Mark.Misplaced].tile, "a")} ${paint("dim", `${MARK_NAMES[Mark.Misplaced]}  · absent`)}`,
};

const MAX_GAP = 4;

export const board: Board<"boards"> = {
  guessesLetters: false,
  draw(game, typed, room) {
    if (game.isOver) return drawBoards(game, room.columns, 0);
    const { length, letters, guesses, maxGuesses } = game;
    const tiles = Array.from({ length }, (_, at) => letters.upper(letters.of(typed ?? "")[at] ?? "_"));
    const entry = `${paint("dim", `Guess ${guesses.length + 1} of ${maxGuesses} ›`)} ${paint("bold", tiles.join(" "))}`;
    const below = ["", entry, "", ...chooseKeys(game, room), formFor(game, room.columns).legend()];
    return [...drawBoards(game, room.columns, Math.min(maxGuesses, room.rows - below.length - 1)), ...below];
  },
  summary: (game, columns) => drawBoards(game, columns, 0),
  help: (_, columns) => [
    ...[BOARDS_RULE, WORDLE_RULES[1], KEYS_RULE].flatMap((rule) => [...wrap(rule, columns), ""]),
    ...HELP_KEYS,
    "",
  ],
  keys: () => ["? hint", "Tab help", "Esc quit"],
  hasRoomFor,
  welcome: ({ length, guesses }) =>
    guesses.length > 0 ? "Going on where you left off." : `Type a word of ${length} letters, then Enter.`,
};

function formFor({ boards, length }: WordleBoards, columns: number): TileForm {
  return boards.length * (WIDE.width * length + 2) - 2 <= columns ? WIDE : NARROW;
}

/** The keys with each board's marks, or where those would push the boards off the screen, with the best mark. */
function chooseKeys(game: WordleBoards, room: Size): string[] {
  const keys = drawKeys(game, room.columns);
  // The screen gives up its empty lines before any other.
  return keys && keys.length + drawBoards(game, room.columns, 0).length <= room.rows + 3 ? keys : drawKeyboard(game);
}

/** The boards under their numbers, filled up to `rows` with empty ones. What is too wide goes on below. */
function drawBoards(game: WordleBoards, columns: number, rows: number): string[] {
  const { boards, guesses, length, letters, isOver } = game;
  const form = formFor(game, columns);
  const width = form.width * length;
  const margin = form === NARROW ? [["", ...guesses.map((guess) => letters.upper(letters.key(guess)))]] : [];
  const fitting = Math.max(1, Math.floor((columns + 1) / (width + 1)) - margin.length);
  const shown = isOver || boards.length <= fitting ? boards : game.openBoards;
  const bands = Math.ceil(shown.length / fitting);
  const across = Math.ceil(shown.length / bands);
  const height = 1 + Math.max(guesses.length, bands === 1 ? rows : 0);
  const count = across + margin.length;
  const gap = " ".repeat(Math.max(1, Math.min(MAX_GAP, Math.floor((columns - count * width) / count))));
  return Array.from({ length: bands }, (_, band) => {
    const drawn = shown.slice(band * across, (band + 1) * across).map((each) => drawBoard(game, each, form, height));
    return Array.from({ length: height }, (_, row) =>
      [...margin, ...drawn].map((lines) => padTo(lines[row] ?? "", width)).join(gap),
    );
  }).flat();
}

function drawBoard(game: WordleBoards, board: Wordle, form: TileForm, height: number): string[] {
  const solved = board.status === GameStatus.Won;
  const name = `${form === WIDE ? " Board " : ""}${game.boards.indexOf(board) + 1}`;
  const lines = [
    solved ? paint("green", `${name} ✓`) : paint("bold", name),
    ...board.turns.map(({ letters, marks }) => letters.map((tile, at) => form.draw(tile, marks[at], board)).join("")),
  ];
  while (!solved && lines.length < height) lines.push(paint("dim", form.empty.repeat(game.length)));
  return lines;
}
