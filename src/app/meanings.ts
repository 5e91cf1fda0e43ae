// What a language says about a word. The short hints are a small file. The dictionary is large, and loads only for a
// word that the hints lack.
import { WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import { TableFile } from "../base/tables.ts";
import type { Dictionary } from "../find/meaning/dictionary.ts";
import type { Hint, Language } from "../languages/language.ts";

export const openDictionary: (language: Language) => Promise<Dictionary> = memoize(async (language) => {
  if (!language.pack.words?.hasDictionary) {
    throw new WordwrightError("no-words", `There is no built-in dictionary for ${language.pack.name}.`);
  }
  const [{ Dictionary }, packed] = await Promise.all([
    import("../find/meaning/dictionary.ts"),
    language.data.openBinary(language.pathOf("dictionary")),
  ]);
  return new Dictionary(new TableFile(packed));
});

/** A clue for `word` that does not give it away. */
export async function lookUpClue(language: Language, word: string): Promise<string | undefined> {
  return (await hintFor(language, word))?.text ?? (await dictionaryFor(language, word))?.hint(word);
}

/** The usual meaning of `word`, to show when a game is over. */
export async function lookUpMeaning(language: Language, word: string): Promise<string | undefined> {
  const sense =
    (await hintFor(language, word)) ?? (await dictionaryFor(language, word))?.define(word).find(({ mild }) => mild);
  return sense && `(${sense.partOfSpeech}) ${sense.text}`;
}

async function hintFor(language: Language, word: string): Promise<Hint | undefined> {
  const hints = await language.hints();
  return hints.get(word) ?? hints.get(word.toLowerCase());
}

async function dictionaryFor(language: Language, word: string): Promise<Dictionary | undefined> {
  return language.pack.words?.hasDictionary && language.canSpell(word) ? openDictionary(language) : undefined;
}
