import { MARK_NAMES, Mark, markLetters } from "../../../games/marks.ts";
import { isSpelledWithLetters } from "../../../games/vocabulary.ts";
import { type Clue, Difficulty } from "../../../games/wordle/difficulty.ts";
import { DIFFICULTY_RULES, WORDLE_RULES } from "../../../games/wordle/sentences.ts";
import type { Wordle } from "../../../games/wordle/wordle.ts";
import type { Letters } from "../../../words/letters.ts";
import { wrap } from "../../layout.ts";
import { paint } from "../../output.ts";
import { MARK_STYLES } from "../colours.ts";
import { bracket, drawKeyboard } from "../draw.ts";
import type { Board, Size } from "../face.ts";

/** A longer game scrolls, so that it does not start as a wall of empty rows. */
const USUAL_ROWS = 6;

const HAS_COLOUR = paint("green", "A") !== "A";

export const HELP_KEYS = [
  "?        a hint; again for a bigger one",
  "=        what is known so far",
  "q Enter  give up",
  "Esc      quit",
];

export const board: Board<"wordle"> = {
  guessesLetters: false,
  draw(game, typed, room) {
    const keyboard = ["", ...drawKeyboard(game), "", legend()];
    const grid = drawGrid(game, typed ?? "", { ...room, rows: room.rows - keyboard.length });
    return game.isOver ? grid : [...grid, ...keyboard];
  },
  summary: ({ turns, letters }) => turns.map((turn) => drawTurn(turn, letters, "")),
  help: ({ letters, difficulty }, columns) => [
    ...wrap(WORDLE_RULES[0], columns),
    "",
    legend(),
    "",
    ...wrap(WORDLE_RULES[1], columns),
    "",
    drawTurn({ letters: [..."error"], marks: markLetters([..."error"], [..."heron"]) }, letters, ""),
    "",
    ...(difficulty === Difficulty.Normal ? [] : [...wrap(DIFFICULTY_RULES[difficulty], columns), ""]),
    ...HELP_KEYS,
    "",
  ],
  keys: () => ["? hint", "Tab help", "Esc quit"],
  hasRoomFor,
  welcome: ({ difficulty, length, turns }) =>
    difficulty !== Difficulty.Normal
      ? DIFFICULTY_RULES[difficulty]
      : turns.length > 0
        ? "Going on where you left off."
        : `Type a word of ${length} letters, then Enter.`,
};

export function hasRoomFor({ letters, length }: Pick<Wordle, "letters" | "length">, typed: string): boolean {
  return isSpelledWithLetters(typed) && /[\p{L}\p{M}]$/u.test(typed) && letters.of(typed).length <= length;
}

export function legend(): string {
  const samples = Object.values(Mark).map(
    (mark) => `${paint(MARK_STYLES[mark].tile, bracket("A", mark))} ${paint("dim", MARK_NAMES[mark])}`,
  );
  return samples.join(" ");
}

/** The rows of tiles, as large as there is room for. */
function drawGrid(game: Wordle, typed: string, room: Size): string[] {
  const { turns, letters, length, maxGuesses, isOver } = game;
  const padding = 6 * length + 3 <= room.columns ? " " : "";
  const drawOpen = (tiles: readonly string[]): string => tiles.map((tile) => `${padding} ${tile} ${padding}`).join(" ");
  const rows = turns.map((turn) => drawTurn(turn, letters, padding));
  if (!isOver) {
    const tiles = Array.from({ length }, (_, at) => letters.upper(letters.of(typed)[at] ?? "_"));
    rows.push(`${paint("dim", "›")} ${paint("bold", drawOpen(tiles))} ${paint("dim", "‹")}`);
  }
  const current = rows.length;
  while (rows.length < Math.min(maxGuesses, USUAL_ROWS)) rows.push(paint("dim", drawOpen(Array(length).fill("·"))));
  const count = maxGuesses > USUAL_ROWS && !isOver ? [paint("dim", `Guess ${current} of ${maxGuesses}`)] : [];
  const free = room.rows - count.length;
  if (padding && HAS_COLOUR && 3 * rows.length <= free) {
    const edge = (at: number, block: string): string =>
      turns[at]?.marks.map((mark) => paint(MARK_STYLES[mark].ink, block.repeat(5))).join(" ") ?? "";
    return [...rows.flatMap((row, at) => [edge(at, "▄"), row, edge(at, "▀")]), ...count];
  }
  if (2 * rows.length - 1 <= free) return [...rows.flatMap((row) => ["", row]).slice(1), ...count];
  const most = Math.max(free, USUAL_ROWS);
  return [...rows.slice(Math.max(0, current - most)).slice(0, most), ...count];
}

function drawTurn({ letters: tiles, marks }: Clue, letters: Letters, padding: string): string {
  const drawTile = (tile: string, at: number): string =>
    paint(MARK_STYLES[marks[at]].tile, padding + bracket(letters.upper(tile), marks[at]) + padding);
  return tiles.map(drawTile).join(" ");
}
