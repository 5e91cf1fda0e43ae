import { graphemes } from "../../../base/graphemes.ts";
import { Mark } from "../../../games/marks.ts";
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import { DIFFICULTY_RULES } from "../../../games/wordle/sentences.ts";
import type { Turn, Wordle } from "../../../games/wordle/wordle.ts";
import { paint } from "../../output.ts";
import { MARK_STYLES } from "../colours.ts";
import type { LineStyle } from "../face.ts";

const common = {
  prompt: (game: Wordle): string => `Guess ${game.length} letters: `,
  report: (game: Wordle): string[] => statusLines(game, game.turns.length - 1),
};

export const wordleLines: LineStyle<"wordle"> = {
  ...common,
  greeting: ["Welcome to Wordle!", "Each letter gets a mark: ! in place, ? elsewhere in the word, X absent."],
  opening: ({ game }, title) => [
    title,
    ...(game.difficulty === Difficulty.Normal ? [] : [DIFFICULTY_RULES[game.difficulty]]),
    "(q:quit this word; Q:Quit entire game; ?:hint; =:what is known.)",
  ],
  recap: (game) => statusLines(game),
};

export function practiceLines(words: readonly string[]): LineStyle<"wordle"> {
  return {
    ...common,
    greeting: [
      "Welcome to Wordle!",
      "Guess a word, letter by letter. Check status for:",
      "correct letter and position; correct letter but wrong position; letter not in word.",
      "Hint #1: Here are the words to choose from:",
      words.join(" "),
    ],
    opening: ({ game }, _, number) => [
      `Hint #2: Start guessing this word #${number}: ${game.answer}`,
      "(q:quit this word; Q:Quit entire game.)",
    ],
    endsQuietly: true,
  };
}

function statusLines(game: Wordle, from = 0): string[] {
  return game.turns.slice(from).map((turn, index) => {
    const counts = Object.values(Mark).map((kind) => turn.marks.filter((mark) => mark === kind).length);
    const status = `${counts.join(" ")} ${turn.marks.join("")}`;
    return `Guess #${from + index + 1} ${turn.word} status: ${status} ${coloured(turn, game)}`;
  });
}

/** The guess as typed. A character of two tiles, such as ß, takes the colour of the first. */
export function coloured({ word, marks }: Turn, { letters }: Wordle): string {
  let tile = 0;
  const characters = graphemes(word).map((character) => {
    const { length } = letters.fold(character);
    tile += length;
    return length > 0 ? paint(MARK_STYLES[marks[tile - length]].tile, character) : character;
  });
  return characters.join("");
}
