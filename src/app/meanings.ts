// What a language says about a word. The short hints are a small file. The dictionary is large, and loads only for a
// word that the hints lack.
import { WordwrightError } from "../base/errors.ts";
import { groupBy } from "../base/groups.ts";
import { memoize } from "../base/memoize.ts";
import type { Dictionary, Sense } from "../find/meaning/dictionary.ts";
import type { WordType } from "../find/meaning/synsets.ts";
import type { Hint, Language } from "../languages/language.ts";
import { splitArticle } from "../words/articles.ts";

export const openDictionary: (language: Language) => Promise<Dictionary> = memoize(async (language) => {
  if (!language.pack.words?.hasDictionary) {
    throw new WordwrightError("no-words", `There is no built-in dictionary for ${language.pack.name}.`);
  }
  const [{ Dictionary }, tables] = await Promise.all([
    import("../find/meaning/dictionary.ts"),
    language.openTables("dictionary"),
  ]);
  return new Dictionary(tables);
});

/** Gives a word's senses. A language without a dictionary has only its hints, which are English meanings. */
export const openSenses: (language: Language) => Promise<(word: string) => Sense[]> = memoize(async (language) => {
  if (language.pack.words?.hasDictionary) {
    const dictionary = await openDictionary(language);
    return (word) => dictionary.define(word);
  }
  const senses = [...(await language.hints())].map(
    ([lemma, { partOfSpeech, text }]): Sense => ({
      lemma,
      partOfSpeech: partOfSpeech as WordType,
      text,
      synonyms: [],
      mild: true,
      modelWritten: true,
    }),
  );
  // Accents count, as `pâte` is not `pâté`.
  const byLemma = groupBy(senses, ({ lemma }) => lemma.toLowerCase());
  return (word) => byLemma.get(word.normalize().toLowerCase()) ?? [];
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
  const { noun } = splitArticle(word, language.letters.lang);
  return hints.get(noun) ?? hints.get(noun.toLowerCase());
}

async function dictionaryFor(language: Language, word: string): Promise<Dictionary | undefined> {
  return language.pack.words?.hasDictionary && language.canSpell(word) ? openDictionary(language) : undefined;
}
