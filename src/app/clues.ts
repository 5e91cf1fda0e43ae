// What a game says about its word. The dictionary is large, so it loads only when a word has to be looked up.
import type { Language } from "../languages/language.ts";
import { BLANK, blankOut } from "../words/blank-out.ts";

/** A clue that does not give `word` away: the list's own `definition`, unless that has a slur, or the dictionary's. */
export async function clueFor(language: Language, word: string, definition?: string): Promise<string | undefined> {
  if (definition && !hasAny(definition, await language.slurs())) return blankOut(definition, word);
  return (await import("./meanings.ts")).lookUpClue(language, word);
}

/** The meaning of `word`, to show when its game is over. A definition with a blank in it would explain nothing. */
export async function meaningOf(language: Language, word: string, definition?: string): Promise<string | undefined> {
  if (definition && !definition.includes(BLANK)) return definition;
  return (await import("./meanings.ts")).lookUpMeaning(language, word);
}

function hasAny(text: string, words: ReadonlySet<string>): boolean {
  return text
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => words.has(word));
}
