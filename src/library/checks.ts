// Checks for the arguments that several of the library's calls take.
import { callback, checkValue, iterable, rule } from "../base/options.ts";
import type { Random } from "../base/random.ts";
import type { Entry } from "../words/entry.ts";
import { type Listed, WordList } from "../words/word-list.ts";

export const RandomOption = callback<Random>();
export const ListOption = iterable<Listed>("a list of words or entries");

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
