// Checks for the arguments that several of the library's calls take.
import * as v from "valibot";
import type { PuzzleWord } from "../app/puzzles.ts";
import { callback, checkValue, iterable, rule, text } from "../base/options.ts";
import type { Random } from "../base/random.ts";
import type { Entry } from "../words/entry.ts";
import { type Listed, WordList } from "../words/word-list.ts";

/** A word, a word with its hint, or an entry of a list, whose `definition` is its hint. */
export type HintedWord = string | (PuzzleWord & { readonly definition?: string });

export const RandomOption = callback<Random>();
export const ListOption = iterable<Listed>("a list of words or entries");
const WordSchema = v.union([text, v.object({ word: text, hint: v.optional(text), definition: v.optional(text) })]);

export function checkGame<G>(call: string, game: G, Class: abstract new (...args: never[]) => G, name: string): G {
  return checkValue(
    `The game of ${call}`,
    game,
    rule(name, (value) => value instanceof Class),
  );
}

/** The entries of a `WordList`, or of any list of words or entries. */
export function checkEntries(call: string, list: Iterable<Listed>): Entry[] {
  checkValue(`The list of ${call}`, list, ListOption);
  return [...(list instanceof WordList ? list : WordList.of(list))];
}

/** The words of a puzzle or a class set. */
export function checkHinted(call: string, list: Iterable<HintedWord>): PuzzleWord[] {
  return Array.from(checkValue(`The list of ${call}`, list, iterable("a list of words")), (item) => {
    checkValue(
      `Each word of ${call}`,
      item,
      rule("a string or { word, hint }", (value) => v.is(WordSchema, value)),
    );
    return typeof item === "string" ? { word: item } : { word: item.word, hint: item.hint ?? item.definition };
  });
}
