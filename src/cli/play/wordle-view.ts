import { type Clue, Difficulty } from "../../games/difficulty.ts";
import { Mark, markLetters } from "../../games/marks.ts";
import { isSpelledWithLetters } from "../../games/vocabulary.ts";
import type { Wordle } from "../../games/wordle.ts";
import { DIFFICULTY_RULES, MARK_NAMES, WORDLE_RULES } from "../../games/wordle-sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { paint } from "../output.ts";
import { MARK_STYLES } from "./colours.ts";
import { bracket, drawKeyboard, wrap } from "./draw.ts";
import type { View } from "./keys.ts";
import type { Size } from "./screen.ts";
import { titleOf } from "./wordle-host.ts";

/** A longer game scrolls, so that it does not start as a wall of empty rows. */
const USUAL_ROWS = 6;

const KEYS = [
  "?        a hint; again for a bigger one",
  "=        what is known so far",
  "q Enter  give up this word",
  "Esc      quit",
];

export const wordleView: View<Wordle> = {
  guessesLetters: false,
  title: titleOf,
  board(game, typed, room) {
    const keyboard = game.isOver ? [] : ["", ...drawKeyboard(game), "", legend()];
    return [...drawGrid(game, typed ?? "", { ...room, rows: room.rows - keyboard.length }), ...keyboard];
  },
  keepsake: ({ turns, letters }) => turns.map((turn) => drawTurn(turn, letters, "")),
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
    ...KEYS,
    "",
  ],
  hasRoomFor: ({ letters, length }, typed) =>
    isSpelledWithLetters(typed) && /[\p{L}\p{M}]$/u.test(typed) && letters.of(typed).length <= length,
  welcome: ({ difficulty, length, turns }) =>
    difficulty !== Difficulty.Normal
      ? DIFFICULTY_RULES[difficulty]
      : turns.length > 0
        ? "Going on where you left off."
        : `Type a word of ${length} letters, then Enter.`,
};

function legend(): string {
  const samples = Object.values(Mark).map(
    (mark) => `${paint(MARK_STYLES[mark].tile, bracket("A", mark))} ${paint("dim", MARK_NAMES[mark])}`,
  );
  return samples.join(" ");
}

/** The rows of tiles, as wide and as far apart as there is room for. */
function drawGrid(game: Wordle, typed: string, room: Size): string[] {
  const { turns, letters, length, maxGuesses, isOver } = game;
  const padding = 6 * length <= room.columns ? " " : "";
  const drawOpen = (tiles: readonly string[]): string => tiles.map((tile) => `${padding} ${tile} ${padding}`).join(" ");
  const rows = turns.map((turn) => drawTurn(turn, letters, padding));
  if (!isOver) {
    const tiles = letters.of(typed).map((letter) => letters.upper(letter));
    rows.push(paint("bold", drawOpen(Array.from({ length }, (_, at) => tiles[at] ?? "_"))));
  }
  const current = rows.length;
  while (rows.length < Math.min(maxGuesses, USUAL_ROWS)) rows.push(paint("dim", drawOpen(Array(length).fill("·"))));
  const count = maxGuesses > USUAL_ROWS && !isOver ? [paint("dim", `Guess ${current} of ${maxGuesses}`)] : [];
  const all = [...rows, ...count];
  if (2 * all.length - 1 <= room.rows) return all.flatMap((row) => ["", row]).slice(1);
  const most = Math.max(room.rows, USUAL_ROWS) - count.length;
  return [...rows.slice(Math.max(0, current - most)).slice(0, most), ...count];
}

function drawTurn({ letters: tiles, marks }: Clue, letters: Letters, padding: string): string {
  const drawTile = (tile: string, at: number): string =>
    paint(MARK_STYLES[marks[at]].tile, padding + bracket(letters.upper(tile), marks[at]) + padding);
  return tiles.map(drawTile).join(" ");
}
