import { Language } from "../languages/language.ts";
import { Letters } from "../words/letters.ts";

/** The words that a puzzle must not spell by accident. */
export async function blockedWords(language: Language): Promise<string[]> {
  // Pupils everywhere know the rude words of the default language, and keeping those out too costs nothing.
  const languages = new Set([language, Language.open(new Letters(), language.data)]);
  const lists = await Promise.all([...languages].flatMap((each) => [each.blockList(), each.slurs()]));
  return lists.flatMap((list) => [...list]);
}
