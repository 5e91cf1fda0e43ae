// Which words the solver plays with, and how long they are.

import { WordwrightError } from "../../base/errors.ts";
import { groupBy } from "../../base/groups.ts";
import { checkWordleLength } from "../../games/vocabulary.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import type { Language } from "../../languages/language.ts";
import { quote } from "../../solve/wordle/clues.ts";
import { Solver } from "../../solve/wordle/solver.ts";
import type { Lists, Tier } from "../../solve/wordle/word-set.ts";
import { DEFAULT_SCORE, type Entry } from "../../words/entry.ts";
import type { LanguageOptions, Letters } from "../../words/letters.ts";
import { loadBuiltInLists, openBuiltInSolver } from "./built-in-lists.ts";
import { loadBook } from "./opening-book.ts";

export interface ListOptions extends LanguageOptions {
  /** The possible answers, as words or with scores. Default: every built-in word, weighted by how likely it is. */
  readonly answers?: readonly (string | ScoredWord)[];
  /** What may be guessed besides the answers. Default: well-known built-in words, if the answers are in that language. */
  readonly allowed?: readonly string[];
  /** Words that cannot be the answer, such as past ones. They may still be guessed. */
  readonly exclude?: readonly string[];
  /** Whether likelier answers count for more. Default: only for the built-in words. Scores are the weights of `answers`. */
  readonly weighted?: boolean;
  /** Default: that of the words given, or else 5. */
  readonly length?: number;
}

type ScoredWord = Pick<Entry, "word" | "score">;

const wordOf = (answer: string | ScoredWord): string => (typeof answer === "string" ? answer : answer.word);

/** A solver for the caller's lists. `mentioned` are the words of the clues, which must all have one length. */
export async function openSolver(
  language: Language,
  options: ListOptions,
  mentioned: readonly string[],
): Promise<Solver> {
  const { answers, allowed, exclude, weighted = !answers } = options;
  const { letters } = language;
  const length = chooseLength(options, mentioned, letters);
  if (!answers) language.checkHasWords("answers");
  if (!answers && !allowed && !exclude && weighted) return openBuiltInSolver(language, length);
  if (allowed && !allowed.some((word) => letters.of(word).length === length)) {
    throw new WordwrightError("no-words", `The allowed words include none of ${length} letters.`);
  }
  if (answers) {
    const words = answers.map(wordOf);
    const tiers = weighted ? tiersByScore(answers) : [{ words, weight: 1, likely: true }];
    const probes = allowed ?? (await builtInProbes(language, words, length));
    return new Solver(excluding({ length, letters, tiers, allowed: probes }, exclude));
  }
  const builtIn = await loadBuiltInLists(language, length);
  const lists = excluding({ ...(allowed ? allowing(builtIn, allowed) : builtIn), uniform: !weighted }, exclude);
  return new Solver(lists, { ...(await loadBook(language, length)), exact: false });
}

/** The lists that advise on the open boards of a game: the built-in ones, if it is played on those. */
export function listsForHint(boards: readonly Wordle[]): ListOptions {
  const [{ words, letters, length, possibleAnswers }] = boards;
  // An answer that a friend chose need not be an accepted word, and the built-in lists would never reach it.
  const isAccepted = ({ answer }: Wordle): boolean => {
    const key = letters.key(answer);
    return Boolean(words?.guesses.some((word) => letters.key(word) === key));
  };
  if (words?.weights && boards.every(isAccepted)) return { length };
  return { length, answers: boards.flatMap(({ candidates }) => candidates), allowed: possibleAnswers };
}

function tiersByScore(answers: readonly (string | ScoredWord)[]): Tier[] {
  const scored = answers.map((answer) =>
    typeof answer === "string" ? { word: answer, score: DEFAULT_SCORE } : answer,
  );
  const bad = scored.find(({ score }) => !(score > 0 && score < Infinity));
  if (bad) {
    throw new WordwrightError(
      "bad-option",
      `A weight must be above 0, but ${quote(bad.word)} has the score ${bad.score}.`,
    );
  }
  return [...groupBy(scored, ({ score }) => score)]
    .sort(([a], [b]) => b - a)
    .map(([weight, entries]) => ({ words: entries.map(wordOf), weight, likely: true }));
}

/** The built-in lists for a game that accepts only the likely words and `allowed`. */
function allowing(lists: Lists, allowed: readonly string[]): Lists {
  const keys = new Set(allowed.map((word) => lists.letters.key(word)));
  const tiers = lists.tiers.map((tier, at) => {
    if (at === lists.tiers.length - 1) return { ...tier, words: allowed };
    return tier.likely ? tier : { ...tier, words: tier.words.filter((word) => keys.has(lists.letters.key(word))) };
  });
  return { ...lists, tiers, allowed };
}

function excluding(lists: Lists, exclude: readonly string[] | undefined): Lists {
  if (!exclude) return lists;
  const { letters, length } = lists;
  const keys = new Set(exclude.map((word) => letters.key(word)));
  const tiers = lists.tiers.map((tier) => ({
    ...tier,
    words: tier.words.filter((word) => !keys.has(letters.key(word))),
  }));
  if (keys.size > 0 && !tiers.some(({ words }) => words.some((word) => letters.of(word).length === length))) {
    throw new WordwrightError("no-words", `No answer of ${length} letters is left once the excluded words are gone.`);
  }
  return { ...lists, tiers, allowed: likelyWords(lists).concat(lists.allowed) };
}

const likelyWords = ({ tiers }: Lists): string[] => tiers.flatMap(({ words, likely }) => (likely ? words : []));

/** The well-known built-in words, if they are in the language of `answers`. */
async function builtInProbes(language: Language, answers: readonly string[], length: number): Promise<string[]> {
  if (!language.hasWords) return [];
  const builtIn = await loadBuiltInLists(language, length);
  const accepted = builtIn.tiers[builtIn.tiers.length - 1].words;
  return areMostlyAmong(answers, accepted, language.letters) ? likelyWords(builtIn).concat(builtIn.allowed) : [];
}

/** Whether a list is in the language of `guesses`. A game in another language would refuse those. */
function areMostlyAmong(words: readonly string[], guesses: readonly string[], letters: Letters): boolean {
  const known = new Set(guesses.map((word) => letters.key(word)));
  const { length } = letters.key(guesses[0]);
  const keys = words.map((word) => letters.key(word)).filter((key) => key.length === length);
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
    const lengths = [...new Set((answers?.map(wordOf) ?? allowed ?? []).map(lengthOf))].sort((a, b) => a - b);
    if (lengths.length <= 1) return checkWordleLength(lengths[0] ?? 5);
    const range = `${lengths[0]} to ${lengths.at(-1)} letters`;
    throw new WordwrightError("bad-option", `The list mixes words of ${range}.`, { needs: "length" });
  }
  const odd = mentioned.find((word) => lengthOf(word) !== chosen);
  if (odd === undefined) return checkWordleLength(chosen);
  const norm = length === undefined ? `${quote(mentioned[0])} has` : "the length is";
  // ß and œ are two tiles each, which the word shows once it is spelled out.
  const spelled = lengthOf(odd) > [...odd].length ? letters.key(odd) : odd;
  throw new WordwrightError("bad-word", `${quote(spelled)} has ${lengthOf(odd)} letters, but ${norm} ${chosen}.`);
}
