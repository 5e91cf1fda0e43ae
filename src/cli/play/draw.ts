// The parts of a board that every game draws. Everything fits 40 columns.

import type { Game } from "../../games/game.ts";
import { keyboardRows } from "../../games/keyboard.ts";
import { Mark } from "../../games/marks.ts";
import { widthOf } from "../layout.ts";
import { paint } from "../output.ts";
import { MARK_STYLES } from "./colours.ts";

export function centre(line: string, columns: number): string {
  return line && " ".repeat(Math.max(0, (columns - widthOf(line)) >> 1)) + line;
}

/** A letter between the brackets of its mark. */
export function bracket(letter: string, mark: Mark): string {
  const [open, close] = MARK_STYLES[mark].brackets;
  return open + letter + close;
}

/** The keys, each with what is known of it. A letter that is ruled out leaves a dot. */
export function drawKeyboard(game: Game): string[] {
  const { letterMarks, letters } = game;
  const drawKey = (key: string): string => {
    const mark = letterMarks.get(key);
    if (mark === undefined) return ` ${letters.upper(key)} `;
    return mark === Mark.Absent
      ? paint("dim", " · ")
      : paint(MARK_STYLES[mark].tile, bracket(letters.upper(key), mark));
  };
  return keyboardRows(game).map((row) => row.map(drawKey).join(""));
}
