import { rule } from "../base/options.ts";
import { counted } from "../base/phrases.ts";
import { packOf } from "../languages/packs.ts";
import { DEFAULT_LANGUAGE, type Letters } from "../words/letters.ts";
import { dailyNumber } from "./calendar.ts";
import { type Game, GameStatus } from "./game.ts";
import { Mark } from "./marks.ts";
import { USUAL_LENGTH } from "./vocabulary.ts";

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

export const SQUARES: Readonly<Record<Colour, string>> = {
  green: "🟩",
  yellow: "🟨",
  orange: "🟧",
  blue: "🟦",
  grey: "⬜",
};

export const PaletteOption = rule<Palette>("a colour for each mark, as in PALETTES", (value) =>
  Object.values(Mark).every((mark) => Object.hasOwn(SQUARES, (value as Palette | null)?.[mark] ?? "")),
);

export interface ShareOptions {
  /** The date, if the game is a daily. */
  readonly date?: string;
  readonly palette?: Palette;
}

/** The name of a game's language, which goes unsaid where it is the interface's own. */
export function describeLanguage({ lang }: Pick<Letters, "lang">): string[] {
  return packOf(lang) === packOf(DEFAULT_LANGUAGE) ? [] : [packOf(lang).name];
}

/** A shared result's first line, as in `Wordwright #4 3/6 (hard)`. */
export function describeScore(
  game: Game & { readonly length: number; readonly maxGuesses: number },
  modes: readonly string[],
  date: string | undefined,
): string {
  const { status, guesses, length, maxGuesses, hintsUsed } = game;
  const puzzle = date ? ` #${dailyNumber(date)}` : "";
  const score = `${status === GameStatus.Won ? guesses.length : "X"}/${maxGuesses === Infinity ? "∞" : maxGuesses}`;
  // Each length has its own daily word under the same number.
  const size = date && length !== USUAL_LENGTH ? [counted(length, "letter")] : [];
  return `Wordwright${puzzle} ${score}${describeNotes([...size, ...modes], hintsUsed)}`;
}

/** What follows a shared score, such as ` (hard, 2 hints)`. */
export function describeNotes(modes: readonly string[], hintsUsed: number): string {
  const notes = hintsUsed > 0 ? [...modes, counted(hintsUsed, "hint")] : modes;
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}
