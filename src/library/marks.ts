import { checkValue, text } from "../base/options.ts";
import { type Mark, markLetters } from "../games/marks.ts";
import { checkLetters } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";

/** A mark for each letter of `guess`. Case and accents fold by the rules of the language. */
export function scoreGuess(guess: string, answer: string, options: LanguageOptions = {}): Mark[] {
  const letters = checkLetters("scoreGuess", options);
  return markLetters(
    letters.of(checkValue("The guess", guess, text)),
    letters.of(checkValue("The answer", answer, text)),
  );
}
