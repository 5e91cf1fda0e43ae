// The options of the solvers' calls, as schemas.
import * as v from "valibot";
import type { SolveBoardsOptions } from "../app/coach/boards.ts";
import type { SolveHangmanOptions } from "../app/coach/hangman.ts";
import type { ListOptions } from "../app/coach/solver-lists.ts";
import type { OpenersOptions, ReviewOptions } from "../app/coach/wordle.ts";
import { callback, flag, limit, type OptionSchemas, oneOf, rule, strings, text, wholeNumber } from "../base/options.ts";
import { Difficulty } from "../games/wordle/difficulty.ts";
import type { Limits } from "../solve/budget.ts";
import type { SearchOptions } from "../solve/wordle/request.ts";
import { LANGUAGE_OPTIONS } from "../words/language-options.ts";

const CLUES = 'an array of clues, each like "crane=bygbb" or {guess, marks}';
const ANSWERS = "an array of strings, or of {word, score}";
const scored = v.object({ word: text, score: v.number() });
const marks = v.union([text, strings]);
const clue = v.union([text, v.object({ guess: text, marks }), v.object({ word: text, marks })]);

const LIMITS: OptionSchemas<Limits> = {
  time: rule("a number of seconds", (value) => typeof value === "number" && value >= 0),
  prove: flag,
  signal: rule("an AbortSignal", (value) => value instanceof AbortSignal),
};

export const SEARCH_OPTIONS: OptionSchemas<SearchOptions> = {
  ...LIMITS,
  difficulty: oneOf(Object.values(Difficulty)),
  maxGuesses: limit(1),
  onProgress: callback(),
  threads: rule("the result of workerThreads()", (value) => typeof value === "function"),
};

const WORDLE_OPTIONS: OptionSchemas<ListOptions & SearchOptions> = {
  ...LANGUAGE_OPTIONS,
  ...SEARCH_OPTIONS,
  answers: rule(
    ANSWERS,
    (value) => Array.isArray(value) && value.every((each) => typeof each === "string" || v.is(scored, each)),
  ),
  exclude: strings,
  weighted: flag,
  allowed: strings,
  length: wholeNumber(1),
};

export const SOLVE_OPTIONS: OptionSchemas<SolveBoardsOptions> = {
  ...WORDLE_OPTIONS,
  boards: wholeNumber(2),
  clues: rule(CLUES, (value) => [value].flat().every((each) => v.is(clue, each))),
  next: text,
  tree: flag,
};

export const OPENERS_OPTIONS: OptionSchemas<OpenersOptions> = {
  ...WORDLE_OPTIONS,
  words: strings,
  top: wholeNumber(1),
};

export const REVIEW_OPTIONS: OptionSchemas<ReviewOptions> = {
  ...WORDLE_OPTIONS,
  guesses: strings,
  answer: text,
  adversary: flag,
};

export const HANGMAN_OPTIONS: OptionSchemas<SolveHangmanOptions> = {
  ...LANGUAGE_OPTIONS,
  ...LIMITS,
  pattern: text,
  not: text,
  exclude: strings,
  lives: wholeNumber(1),
  // The class is not imported, since the Wordle solver would then load the finder.
  lexicon: rule("a Lexicon", (value) => typeof Object(value).find === "function" && "letters" in Object(value)),
  onProgress: callback(),
};
