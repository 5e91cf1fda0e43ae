import { countWordsWith, maxBy } from "../../base/groups.ts";
import { counted } from "../../base/phrases.ts";
import { GAME_OVER, HintMove, type MoveResult } from "../game.ts";
import { wordsLeft } from "./candidates.ts";
import { placedLetters } from "./sentences.ts";
import type { Wordle } from "./wordle.ts";

/** The hints of one turn, from the gentlest. */
export const HintStep = {
  WordsLeft: "words-left",
  Letter: "letter",
  GoodGuess: "good-guess",
} as const;
export type HintStep = (typeof HintStep)[keyof typeof HintStep];

/** Finds a good next guess. It is passed in, so that a game need not load the solver and a page can use a worker. */
export type Suggest = (game: Wordle) => Promise<string>;

/** The hint that asking would give now. Each guess starts the steps again. */
export function nextHintStep({ moves, words }: Pick<Wordle, "moves" | "words">): HintStep {
  if (!words) return HintStep.Letter;
  const asked = moves.length - 1 - moves.findLastIndex((move) => move !== HintMove.Ask);
  return Object.values(HintStep)[asked] ?? HintStep.GoodGuess;
}

/** Gives the next hint and counts it. Without `suggest`, the good guess is a word that fits and has common letters. */
export async function wordleHint(
  game: Wordle,
  suggest: Suggest = likelyWord,
): Promise<MoveResult<{ readonly step: HintStep }>> {
  if (game.isOver) return GAME_OVER;
  const step = nextHintStep(game);
  const message =
    step === HintStep.GoodGuess
      ? `Try ${game.letters.upper(await suggest(game))}.`
      : step === HintStep.Letter
        ? letterHint(game)
        : `${counted(wordsLeft(game).length, "word is", "words are")} still possible.`;
  const noted = game.noteHint();
  return noted.ok ? { ok: true, step, message } : noted;
}

export async function likelyWord({ candidates, letters }: Wordle): Promise<string> {
  const counts = countWordsWith(candidates.map((word) => letters.of(word)));
  const reach = (word: string): number =>
    [...new Set(letters.of(word))].reduce((sum, letter) => sum + (counts.get(letter) ?? 0), 0);
  return maxBy(candidates, reach) ?? candidates[0];
}

/** A letter not yet tried, or else the place of one. An adversary has no fixed word, so its hint is about all the words left. */
export function letterHint(game: Wordle): string {
  const { letters, letterMarks } = game;
  const words = (game.adversary && game.words ? wordsLeft(game) : [game.answer]).map((word) => letters.of(word));
  const untried = [...countWordsWith(words)].filter(([letter]) => !letterMarks.has(letter));
  const [letter, count] = maxBy(untried, ([, count]) => count) ?? [];
  if (letter && count === words.length) return `The word has the letter ${letters.upper(letter)}.`;
  if (letter) return `${letters.upper(letter)} is in ${count} of the ${words.length} words left.`;
  const at = placedLetters(game).indexOf(undefined);
  if (at < 0) return "Every letter has been found in its place.";
  const sure = words.every((word) => word[at] === words[0][at]);
  return `Letter ${at + 1} ${sure ? "is" : "could be"} ${letters.upper(words[0][at])}.`;
}
