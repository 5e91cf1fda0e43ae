// What a language's dictionary says about a word. It is large, so games import this module only to look a word up.
import { WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import { Dictionary } from "../find/meaning/dictionary.ts";
import type { Language } from "../languages/language.ts";

export const openDictionary: (language: Language) => Promise<Dictionary> = memoize(async (language) => {
  if (language.pack.words?.hasDictionary) return new Dictionary(await language.read("definitions"));
  throw new WordwrightError("no-words", `There is no built-in dictionary for ${language.pack.name}.`);
});

/** A clue for `word` that does not give it away. */
export async function lookUpClue(language: Language, word: string): Promise<string | undefined> {
  return (await dictionaryFor(language, word))?.hint(word);
}

/** The usual meaning of `word`, to show when a game is over. */
export async function lookUpMeaning(language: Language, word: string): Promise<string | undefined> {
  const sense = (await dictionaryFor(language, word))?.define(word).find(({ mild }) => mild);
  return sense && `(${sense.partOfSpeech}) ${sense.text}`;
}

async function dictionaryFor(language: Language, word: string): Promise<Dictionary | undefined> {
  return language.pack.words?.hasDictionary && language.canSpell(word) ? openDictionary(language) : undefined;
}
