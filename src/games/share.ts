import { counted } from "../base/phrases.ts";
import { dailyNumber } from "./calendar.ts";
import { GameStatus } from "./game.ts";
import type { Hangman } from "./hangman/hangman.ts";
import { Mark } from "./marks.ts";
import { Difficulty } from "./wordle/difficulty.ts";
import type { Wordle } from "./wordle/wordle.ts";

export const Colour = {
  Green: "green",
  Yellow: "yellow",
  Orange: "orange",
  Blue: "blue",
  Grey: "grey",
} as const;
export type Colour = (typeof Colour)[keyof typeof Colour];

export type Palette = Readonly<Record<Mark, Colour>>;

/** The two colour schemes that players know from shared results. The second suits colour-blind eyes. */
export const PALETTES: Readonly<Record<"classic" | "contrast", Palette>> = {
  classic: { [Mark.Exact]: Colour.Green, [Mark.Misplaced]: Colour.Yellow, [Mark.Absent]: Colour.Grey },
  contrast: { [Mark.Exact]: Colour.Orange, [Mark.Misplaced]: Colour.Blue, [Mark.Absent]: Colour.Grey },
};

const SQUARES: Readonly<Record<Colour, string>> = { green: "🟩", yellow: "🟨", orange: "🟧", blue: "🟦", grey: "⬜" };

export interface ShareOptions {
  /** The date, if the game is a daily. */
  readonly date?: string;
  readonly palette?: Palette;
}

/** A game's result, with no letter of any guess. */
export function shareWordle(game: Wordle, { date, palette = PALETTES.classic }: ShareOptions = {}): string {
  const { turns, maxGuesses, difficulty } = game;
  const puzzle = date ? ` #${dailyNumber(date)}` : "";
  const score = `${game.status === GameStatus.Won ? turns.length : "X"}/${maxGuesses === Infinity ? "∞" : maxGuesses}`;
  const modes = difficulty === Difficulty.Normal ? [] : [difficulty];
  const rows = turns.map(({ marks }) => marks.map((mark) => SQUARES[palette[mark]]).join(""));
  return [`Wordwright${puzzle} ${score}${notes(game, modes)}`, ...rows].join("\n");
}

/** A game's result: a balloon for each life that was left. */
export function shareHangman(game: Hangman): string {
  const left = game.status === GameStatus.Won ? game.livesLeft : 0;
  return `Wordwright Hangman ${left || "X"}/${game.lives}${notes(game, [])}\n${"🎈".repeat(left) || "🧺"}`;
}

function notes({ adversary, hintsUsed }: Wordle | Hangman, modes: readonly string[]): string {
  const all = [...modes, adversary && "adversary", hintsUsed > 0 && counted(hintsUsed, "hint")].filter(Boolean);
  return all.length > 0 ? ` (${all.join(", ")})` : "";
}
