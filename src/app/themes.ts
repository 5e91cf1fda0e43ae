import { Level, type SecretOptions, wordsAtLevel } from "../games/hangman/levels.ts";
import type { Language } from "../languages/language.ts";

/** With fewer children's words than this, a theme gives children its easiest words instead. */
const MIN_CHILDRENS_WORDS = 10;

/** The built-in Hangman words for children, on a theme, or both. */
export async function chooseWords(language: Language, { level, theme }: SecretOptions): Promise<readonly string[]> {
  language.checkHasWords();
  if (theme === undefined) return [...(await language.childrensHints()).keys()];
  const words = await language.themeWords(theme);
  if (level !== Level.Children) return words;
  const childrens = await language.childrensHints();
  const simple = words.filter((word) => childrens.has(word));
  return simple.length >= MIN_CHILDRENS_WORDS ? simple : wordsAtLevel(words, Level.Easy, language.letters);
}

/** The hint that a theme or the children's level has for a word, in place of the usual one. */
export async function chosenHint(
  language: Language,
  word: string,
  { level, theme }: SecretOptions,
): Promise<string | undefined> {
  const themed = theme && (await language.themeHints(theme)).get(word);
  return themed ?? (level === Level.Children ? (await language.childrensHints()).get(word)?.text : undefined);
}
