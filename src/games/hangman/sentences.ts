import { counted, listed } from "../../base/phrases.ts";
import { GameStatus } from "../game.ts";
import { describeLanguage, describeNotes } from "../share.ts";
import type { Hangman } from "./hangman.ts";

/** The rules, a paragraph each. */
export const HANGMAN_RULES: readonly string[] = [
  "Guess the word a letter at a time, or all at once. Each life is a balloon, and a wrong guess pops one.",
  "A clue is free, where the word has one. A hint that shows a letter costs a life.",
];

/** The picture in words: a basket that is held up by a balloon for each life. */
export function describePicture({ lives, livesLeft, status }: Hangman): string {
  if (livesLeft === 0) return "The last balloon has popped, and the basket has landed.";
  const balloons = `${livesLeft} of ${counted(lives, "balloon")}`;
  return status === GameStatus.Won ? `The basket sails away on ${balloons}.` : `${balloons} left.`;
}

/** All that is known so far, to be read aloud. */
export function describeHangmanKnowledge({ slots, misses, livesLeft, letters }: Hangman): string {
  const places = slots.map(({ text, shown }) => (!shown ? "blank" : text === " " ? "space" : letters.upper(text)));
  const wrong = misses.length > 0 ? ` Wrong: ${listed(misses.map((miss) => letters.upper(miss)))}.` : "";
  return `So far: ${places.join(", ")}.${wrong} ${counted(livesLeft, "life", "lives")} left.`;
}

/** How a finished game ended, with its word. */
export function describeHangmanEnd({ status, answer, livesLeft }: Hangman): string {
  const secret = `The ${answer.includes(" ") ? "phrase" : "word"} was ${answer}${/[.!?]$/.test(answer) ? "" : "."}`;
  if (status === GameStatus.Won) return `Solved with ${counted(livesLeft, "life", "lives")} left! ${secret}`;
  return status === GameStatus.Lost ? `Out of lives. ${secret}` : secret;
}

export function describeModes({ letters, adversary }: Hangman): string[] {
  return [...describeLanguage(letters), ...(adversary ? ["adversary"] : [])];
}

const MAX_SHARED_BALLOONS = 26;

/** A game's result: a balloon for each life that was left. */
export function shareHangman(game: Hangman): string {
  const left = game.status === GameStatus.Won ? game.livesLeft : 0;
  const notes = describeNotes(describeModes(game), game.hintsUsed);
  return `Wordwright Hangman ${left || "X"}/${game.lives}${notes}\n${"🎈".repeat(Math.min(left, MAX_SHARED_BALLOONS)) || "🧺"}`;
}
