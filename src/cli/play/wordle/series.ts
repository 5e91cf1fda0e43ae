// From the options of `wordle` to the words of a sitting.
import { randomSeries } from "../../../app/session/random-words.ts";
import type { Series, SessionContext } from "../../../app/session/series.ts";
import type { WordSource } from "../../../app/word-source.ts";
import { WordwrightError } from "../../../base/errors.ts";
import { counted } from "../../../base/phrases.ts";
import { SHORT_LIST, USUAL_LENGTH, WORDLE_LENGTHS, wordleLength } from "../../../games/vocabulary.ts";
import { languageOf } from "../../../library/platform.ts";
import type { Expansion } from "../../../words/read/options.ts";
import { difficultyOf } from "../../command.ts";
import { tell } from "../../output.ts";
import { loadOwnWords, loadWordSource, type PlayOptions } from "../options.ts";

export interface Options extends PlayOptions {
  readonly boards?: number;
  readonly length?: number;
  readonly maxGuesses?: number;
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly daily?: boolean;
  readonly date?: string;
  readonly answer?: string;
  readonly challenge?: string;
  readonly anyGuess?: boolean;
  readonly review?: boolean;
  readonly drill?: boolean;
  readonly practice?: boolean;
}

const PRACTICE_WORDS = ["anvil", "bloke", "crumb", "dutch", "fruit", "shirt"];

/** The series that the options ask for, and the number of its words. */
export async function chooseSeries(context: SessionContext, options: Options): Promise<[Series<"wordle">, number]> {
  const { length, date, challenge, maxGuesses, anyGuess, adversary, rounds = Infinity } = options;
  const rules = { difficulty: difficultyOf(options), length, maxGuesses, anyGuess };
  if (challenge !== undefined) {
    const { challengeSeries } = await import("../../../app/session/challenge.ts");
    return [challengeSeries(context, challenge, rules, await loadOwnWords(options, expansionFor(options))), 1];
  }
  if (options.daily || date !== undefined) {
    const { dailySeries } = await import("../../../app/session/daily.ts");
    return [dailySeries(context, languageOf(options), "wordle", { ...rules, date }), 1];
  }
  const words = await loadWordSource(options, expansionFor(options));
  const answer = options.answer && words.spellingOf(options.answer.trim());
  if (answer === undefined && length === undefined) tellOfOtherLengths(words);
  const series = randomSeries(context, { game: "wordle", words, options: { ...rules, adversary, answer } });
  return [series, answer === undefined ? rounds : 1];
}

export function practiceWords(words: WordSource, { length }: Options): string[] {
  const all = [...(words.hasBuiltIn ? PRACTICE_WORDS : []), ...words.entries.map(({ word }) => word)];
  const playable = all.filter((word) => {
    const own = wordleLength(word, words.letters);
    return own && own === (length ?? own);
  });
  const size = `${length ?? "4 to 7"} letters`;
  if (playable.length === 0) throw new WordwrightError("no-words", `There is no word of ${size} to practise with.`);
  if (playable.length < all.length) tell(`Left out ${counted(all.length - playable.length, "word")} not of ${size}.`);
  return playable;
}

/** The owner of a short list expects all of its words to come up. */
function tellOfOtherLengths({ entries, letters, usualLength, hasBuiltIn }: WordSource): void {
  if (hasBuiltIn || (entries.length > SHORT_LIST && usualLength === USUAL_LENGTH)) return;
  const count = entries.filter(({ word }) => wordleLength(word, letters) === usualLength).length;
  if (count === 0 || count === entries.length) return;
  const played = `${counted(count, "word")} of ${usualLength} letters`;
  tell(`Playing the ${played}, out of ${entries.length}. --length 4 to 7 picks others.`);
}

/** A game needs no longer forms of a Hunspell dictionary than its own word. */
export function expansionFor({ length, answer, challenge }: Options): Expansion {
  const isWordGiven = answer !== undefined || challenge !== undefined;
  return { maxLength: isWordGiven ? Math.max(...WORDLE_LENGTHS) : (length ?? USUAL_LENGTH) };
}
