// Which words the solver plays with, and how long they are.

import { WordwrightError } from "../../base/errors.ts";
import { memoize } from "../../base/memoize.ts";
import { checkWordleLength } from "../../games/vocabulary.ts";
import type { Language } from "../../languages/language.ts";
import { quote } from "../../solve/wordle/clues.ts";
import { Solver } from "../../solve/wordle/solver.ts";
import type { Lists } from "../../solve/wordle/word-set.ts";
import type { LanguageOptions, Letters } from "../../words/letters.ts";
import { loadBooks } from "./opening-book.ts";

export interface ListOptions extends LanguageOptions {
  /** The possible answers. Default: the built-in answers and plausible words. */
  readonly answers?: readonly string[];
  /** What may be guessed besides the answers. Default: well-known built-in words, if the answers are in that language. */
  readonly allowed?: readonly string[];
  /** Default: that of the words given, or else 5. */
  readonly length?: number;
}

/** The usual answers, and as guesses only words that a player knows and any game accepts. */
export async function loadBuiltInLists(language: Language, length: number): Promise<Lists> {
  const probes = language.readLines(`probes-${length}`);
  const [{ answers, plausible }, others] = await Promise.all([language.wordleWords(length), probes]);
  const pool = [...answers, ...plausible];
  return { length, letters: language.letters, answers: pool, allowed: [...pool, ...others] };
}

/** Every accepted guess that may be shown, however rare. */
export async function loadEveryGuess(language: Language, length: number): Promise<string[]> {
  const [{ guesses }, blocked] = await Promise.all([language.wordleWords(length), language.blockList()]);
  return guesses.filter((word) => !blocked.has(word));
}

const builtInSolvers = memoize(async (language: Language) =>
  memoize(
    async (length: number) => new Solver(await loadBuiltInLists(language, length), await loadBooks(language, length)),
  ),
);

/** A solver for the caller's lists. `mentioned` are the words of the clues, which must all have one length. */
export async function openSolver(
  language: Language,
  options: ListOptions,
  mentioned: readonly string[],
): Promise<Solver> {
  const { answers, allowed } = options;
  const { letters } = language;
  const length = chooseLength(options, mentioned, letters);
  if (!answers) language.checkHasWords("answers");
  if (!answers && !allowed) return (await builtInSolvers(language))(length);
  if (allowed && !allowed.some((word) => letters.of(word).length === length)) {
    throw new WordwrightError("no-words", `The allowed words include none of ${length} letters.`);
  }
  if (answers && (allowed || !language.hasWords))
    return new Solver({ length, letters, answers, allowed: allowed ?? [] });
  const builtIn = await loadBuiltInLists(language, length);
  if (!answers) return new Solver({ ...builtIn, allowed: allowed ?? builtIn.allowed });
  const mayAdd = areMostlyAmong(answers, await loadEveryGuess(language, length), letters);
  return new Solver({ length, letters, answers, allowed: mayAdd ? builtIn.allowed : [] });
}

/** Whether a list is in the language of `guesses`. A game in another language would refuse those. */
function areMostlyAmong(words: readonly string[], guesses: readonly string[], letters: Letters): boolean {
  const known = new Set(guesses);
  const keys = words.map((word) => letters.key(word)).filter((key) => key.length === guesses[0].length);
  return keys.filter((key) => known.has(key)).length > 0.75 * keys.length;
}

function chooseLength(
  { length, answers, allowed }: ListOptions,
  mentioned: readonly string[],
  letters: Letters,
): number {
  const lengthOf = (word: string): number => letters.of(word).length;
  if (answers?.length === 0) throw new WordwrightError("no-words", "The list of answers is empty.");
  const chosen = length ?? (mentioned.length > 0 ? lengthOf(mentioned[0]) : undefined);
  if (chosen === undefined) {
    const lengths = [...new Set((answers ?? allowed ?? []).map(lengthOf))].sort((a, b) => a - b);
    if (lengths.length <= 1) return checkWordleLength(lengths[0] ?? 5);
    const range = `${lengths[0]} to ${lengths.at(-1)} letters`;
    throw new WordwrightError("bad-option", `The list mixes words of ${range}.`, { needs: "length" });
  }
  const odd = mentioned.find((word) => lengthOf(word) !== chosen);
  if (odd === undefined) return checkWordleLength(chosen);
  const norm = length === undefined ? `${quote(mentioned[0])} has` : "the length is";
  throw new WordwrightError("bad-word", `${quote(odd)} has ${lengthOf(odd)} letters, but ${norm} ${chosen}.`);
}
