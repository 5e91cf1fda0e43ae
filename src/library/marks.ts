import { WordwrightError } from "../base/errors.ts";
import { type Mark, markLetters } from "../games/marks.ts";
import { type LanguageOptions, Letters } from "../words/letters.ts";

/** A mark for each letter of `guess`. Case and accents fold by the rules of the language. */
export function scoreGuess(
  guess: string,
  answer: string,
  options: Letters | Pick<LanguageOptions, "lang"> = {},
): Mark[] {
  // `Letters` checks the words and the code. The schema library would double the size of a bundle that only marks guesses.
  if (!options || typeof options !== "object" || Object.keys(options).some((name) => name !== "lang")) {
    throw new WordwrightError("bad-option", 'The only option of scoreGuess is "lang", as in { lang: "fr" }.');
  }
  const letters = options instanceof Letters ? options : new Letters(options.lang);
  return markLetters(letters.of(guess), letters.of(answer));
}
