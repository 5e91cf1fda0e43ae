import { GameStatus, HintMove, isGuess } from "../../../games/game.ts";
import type { Hangman, Slot } from "../../../games/hangman/hangman.ts";
import { describePicture, HANGMAN_RULES } from "../../../games/hangman/sentences.ts";
import { MAX_PHRASE_LENGTH } from "../../../games/vocabulary.ts";
import { wrap } from "../../layout.ts";
import { paint, type Style } from "../../output.ts";
import { centre, drawKeyboard } from "../draw.ts";
import type { Board } from "../face.ts";

const BALLOON_COLOURS: readonly Style[] = ["red", "yellow", "green", "cyan", "blue", "magenta"];
const BALLOON = [" .-. ", "(   )", " `.' "];
const POPPED = ["     ", "  *  ", "     "];
/** Box-drawing characters, by what is tied above and below. Each set has a line to neither side, the left, the right and both. */
const JOINTS = { balloon: { basket: "│┤├┼", none: "╵╯╰┴" }, none: { basket: "╷╮╭┬", none: " ───" } };
const BASKET = "\\#####/";
const GRASS = '"'.repeat(21);
/** As many as fit across 40 columns. With more lives, each balloon stands for several. */
const MAX_BALLOONS = BALLOON_COLOURS.length;

const KEYS = ["?      a hint", "=      what is known so far", "Enter  type the whole word", "Esc    quit"];

export const board: Board<"hangman"> = {
  guessesLetters: true,
  lastingHint: ({ moves }, hints) => hints[moves.filter((move) => !isGuess(move)).indexOf(HintMove.Ask)],
  draw(game, typed, { columns, rows }) {
    const wrong = game.misses.map((miss) => game.letters.upper(miss)).join(" ");
    const note = typed === undefined ? wrong && `Wrong: ${wrong}` : `> ${game.letters.upper(typed)}_`;
    const rest = [
      ...wrap(describePicture(game), columns - 2).map((line) => paint("dim", line)),
      "",
      ...drawSecret(game, columns),
      "",
      ...(note ? wrap(note, columns - 2) : [""]),
      ...(game.isOver ? [] : ["", ...drawKeyboard(game)]),
    ];
    const picture = drawPicture(game);
    return picture.length + rest.length <= rows ? [...picture, ...rest] : rest;
  },
  summary(game, columns) {
    const width = Math.min(columns, 40);
    return [...drawPicture(game), "", ...drawSecret(game, width)].map((line) => centre(line, width));
  },
  help: (_, columns) => [...HANGMAN_RULES.flatMap((rule) => [...wrap(rule, columns), ""]), ...KEYS, ""],
  keys: (typed) =>
    typed === undefined ? ["? hint", "Enter word", "Tab help", "Esc quit"] : ["Enter guess it", "Esc back to letters"],
  hasRoomFor: (_, typed) => typed.length <= MAX_PHRASE_LENGTH,
  welcome: () => "Type a letter.",
};

/** The secret with room between its letters. When the game is over, those never found show in red. */
function drawSecret({ slots, letters, isOver }: Hangman, columns: number): string[] {
  const drawSlot = ({ text, letter, shown }: Slot): string => {
    if (shown) return paint("bold", letter ? letters.upper(text) : text);
    return isOver ? paint(["red", "underline"], letters.upper(text)) : "_";
  };
  const perLine = Math.max(1, columns >> 1);
  const lines: string[] = [];
  for (let start = 0; start < slots.length; ) {
    const ahead = slots.slice(start, start + perLine + 1);
    const space = ahead.length > perLine ? ahead.findLastIndex(({ text }) => text === " ") : -1;
    lines.push(
      ahead
        .slice(0, space > 0 ? space : perLine)
        .map(drawSlot)
        .join(" "),
    );
    start += space > 0 ? space + 1 : perLine;
  }
  return lines;
}

/** Balloons that carry a basket. They pop from the outside in, and without any the basket stands on the ground. */
function drawPicture({ lives, livesLeft, status }: Hangman): string[] {
  const count = Math.min(lives, MAX_BALLOONS);
  const popped = count - Math.ceil((count * livesLeft) / lives);
  const [first, last] = [Math.ceil(popped / 2), count - 1 - Math.floor(popped / 2)];
  const drawRow = (part: string, row: number): string =>
    Array.from({ length: count }, (_, at) =>
      at >= first && at <= last ? paint(BALLOON_COLOURS[at], part) : paint("dim", POPPED[row]),
    ).join(" ");
  const balloons = BALLOON.map(drawRow);
  if (livesLeft === 0) return [balloons[1], "", "", "(-_-)", BASKET, paint("green", GRASS)];
  const face = status === GameStatus.Won ? "\\(^o^)/" : livesLeft === 1 ? "(o_o)" : "(^_^)";
  return [...balloons, paint("dim", drawStrings(count, first, last)), face, BASKET];
}

/** The strings from the balloons `first` to `last`, which meet above the basket. */
function drawStrings(count: number, first: number, last: number): string {
  const step = BALLOON[0].length + 1;
  const under = (balloon: number): number => balloon * step + (BALLOON[0].length >> 1);
  const middle = (under(0) + under(count - 1)) / 2;
  const [left, right] = [Math.min(under(first), middle), Math.max(under(last), middle)];
  const draw = (at: number): string => {
    if (at < left || at > right) return " ";
    const joints = JOINTS[(at - under(0)) % step === 0 ? "balloon" : "none"][at === middle ? "basket" : "none"];
    return joints[Number(at > left) + 2 * Number(at < right)];
  };
  return Array.from({ length: count * step - 1 }, (_, at) => draw(at)).join("");
}
