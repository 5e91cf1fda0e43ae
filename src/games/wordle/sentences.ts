import { counted, listed } from "../../base/phrases.ts";
import { GameStatus } from "../game.ts";
import { Mark } from "../marks.ts";
import { describeLanguage, describeScore, PALETTES, type ShareOptions, SQUARES } from "../share.ts";
import { Difficulty } from "./difficulty.ts";
import type { Wordle } from "./wordle.ts";

/** The rules, a paragraph each. Players take the marks of a repeated letter for a bug, so there is an example. */
export const WORDLE_RULES: readonly string[] = [
  "Guess the word. Each letter of a guess is marked: in place, elsewhere in the word, or absent.",
  "A letter is marked only as often as the word has it. If the word is HERON, the middle R of ERROR is in place, " +
    "and the other two are absent.",
];

export const DIFFICULTY_RULES: Readonly<Record<Difficulty, string>> = {
  [Difficulty.Normal]: "Any word is a guess.",
  [Difficulty.Hard]: "Letters in place must stay there, and letters found must be used.",
  [Difficulty.Strict]: "Each guess must fit every clue so far.",
};

/** For each position, the letter that has been found in place there. */
export function placedLetters({ length, turns }: Wordle): (string | undefined)[] {
  return Array.from({ length }, (_, at) => turns.find(({ marks }) => marks[at] === Mark.Exact)?.letters[at]);
}

/** All that the clues have shown so far. */
export function describeKnowledge(game: Wordle): string {
  const { turns, letters, letterMarks, guessesLeft } = game;
  const left = guessesLeft === Infinity ? "" : ` ${counted(guessesLeft, "guess", "guesses")} left.`;
  if (turns.length === 0) return `The word has ${game.length} letters.${left}`;
  const absent = [...letterMarks].flatMap(([letter, best]) => (best === Mark.Absent ? letters.upper(letter) : []));
  return (
    [`So far: ${describePlaced(game)}`, describeLoose(game), absent.length > 0 && `Absent: ${listed(absent.sort())}.`]
      .filter(Boolean)
      .join(" ") + left
  );
}

export function describePlaced(game: Wordle): string {
  return `${placedLetters(game)
    .map((letter) => (letter ? game.letters.upper(letter) : "blank"))
    .join(", ")}.`;
}

/** The letters that have been found and have still to be placed, if there are any. */
export function describeLoose(game: Wordle): string {
  const { turns, letters, letterMarks } = game;
  const placed = placedLetters(game);
  const loose: string[] = [];
  for (const letter of letterMarks.keys()) {
    const found = turns.map((turn) =>
      turn.marks.filter((mark, at) => mark !== Mark.Absent && turn.letters[at] === letter),
    );
    if (found.some((marks) => marks.length > placed.filter((other) => other === letter).length)) {
      const tried = placed.flatMap((other, at) =>
        other !== letter && turns.some((turn) => turn.letters[at] === letter) ? [String(at + 1)] : [],
      );
      loose.push(`${letters.upper(letter)} (not at ${tried.join(" or ")})`);
    }
  }
  return loose.length > 0 ? `To place: ${listed(loose)}.` : "";
}

/** How a finished game ended, with its word. */
export function describeWordleEnd({ status, answer, turns, hintsUsed }: Wordle): string {
  if (status !== GameStatus.Won)
    return `${status === GameStatus.Lost ? "Out of guesses. " : ""}The word was ${answer}.`;
  const help = hintsUsed > 0 ? `, with ${counted(hintsUsed, "hint")}` : "";
  return `Solved in ${counted(turns.length, "guess", "guesses")}${help}! The word was ${answer}.`;
}

export function describeModes({ letters, difficulty, adversary }: Wordle): string[] {
  return [
    ...describeLanguage(letters),
    ...(difficulty === Difficulty.Normal ? [] : [difficulty]),
    ...(adversary ? ["adversary"] : []),
  ];
}

/** A game's result, with no letter of any guess. */
export function shareWordle(game: Wordle, { date, palette = PALETTES.classic }: ShareOptions = {}): string {
  const rows = game.turns.map(({ marks }) => marks.map((mark) => SQUARES[palette[mark]]).join(""));
  return [describeScore(game, describeModes(game), date), ...rows].join("\n");
}
