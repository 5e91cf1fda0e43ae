// Which words the solver plays with, and how long they are.

import { WordwrightError } from "../../base/errors.ts";
import { readLines, shared } from "../../english/data.ts";
import { checkWordleLength, loadBlockList, loadWordleWords } from "../../english/wordle-words.ts";
import { quote } from "../../solve/wordle/clues.ts";
import { Solver } from "../../solve/wordle/solver.ts";
import type { Lists } from "../../solve/wordle/word-set.ts";
import { Letters } from "../../words/letters.ts";
import { loadBooks } from "./opening-book.ts";

export interface ListOptions {
  /** The possible answers. Default: the built-in answers and plausible words. */
  readonly answers?: readonly string[];
  /** What may be guessed besides the answers. Default: well-known English words, if the answers are English. */
  readonly allowed?: readonly string[];
  /** Default: that of the words given, or else 5. */
  readonly length?: number;
  readonly letters?: Letters;
}

/** The usual answers, and as guesses only words that a player knows and any game accepts. */
export const loadBuiltInLists: (length: number) => Promise<Lists> = shared(async (length) => {
  const probes = readLines(`probes-${checkWordleLength(length)}`);
  const [{ answers, plausible }, others] = await Promise.all([loadWordleWords(length), probes]);
  const pool = [...answers, ...plausible];
  return { length, letters: new Letters(), answers: pool, allowed: [...pool, ...others] };
});

/** Every accepted guess that may be shown, however rare. */
export async function loadEveryGuess(length: number): Promise<string[]> {
  const [{ guesses }, blocked] = await Promise.all([loadWordleWords(length), loadBlockList()]);
  return guesses.filter((word) => !blocked.has(word));
}

const loadBuiltInSolver = shared(
  async (length: number) => new Solver(await loadBuiltInLists(length), await loadBooks(length)),
);

/** A solver for the caller's lists. `mentioned` are the words of the question, which must all have one length. */
export async function openSolver(options: ListOptions, mentioned: readonly string[]): Promise<Solver> {
  const { answers, allowed, letters = new Letters() } = options;
  const length = chooseLength(options, mentioned, letters);
  if (!answers && !allowed && letters.lang === "en") return loadBuiltInSolver(length);
  if (allowed && !allowed.some((word) => letters.of(word).length === length)) {
    throw new WordwrightError("no-words", `The allowed words include none of ${length} letters.`);
  }
  if (answers && allowed) return new Solver({ length, letters, answers, allowed });
  const english = await loadBuiltInLists(length);
  if (!answers) return new Solver({ ...english, letters, allowed: allowed ?? english.allowed });
  const mayAdd = isEnglish(answers, await loadEveryGuess(length), letters);
  return new Solver({ length, letters, answers, allowed: mayAdd ? english.allowed : [] });
}

/** Whether most of the words are English. A game in another language would refuse English guesses. */
function isEnglish(words: readonly string[], guesses: readonly string[], letters: Letters): boolean {
  const english = new Set(guesses);
  const keys = words.map((word) => letters.key(word)).filter((key) => key.length === guesses[0].length);
  return letters.lang.split("-")[0] === "en" && keys.filter((key) => english.has(key)).length > 0.75 * keys.length;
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
    throw new WordwrightError("bad-option", `The list mixes words of ${range}. Choose a length, as with --length 5.`);
  }
  const odd = mentioned.find((word) => lengthOf(word) !== chosen);
  if (odd === undefined) return checkWordleLength(chosen);
  const norm = length === undefined ? `${quote(mentioned[0])} has` : "the length is";
  throw new WordwrightError("bad-word", `${quote(odd)} has ${lengthOf(odd)} letters, but ${norm} ${chosen}.`);
}
