// Finds the hints of a teacher's set, in a worker.

import { clueFor } from "../../app/clues.ts";
import type { Language } from "../../languages/language.ts";
import { languageOf } from "../../library/platform.ts";
import { MAX_HINT_LENGTH } from "../../make/class-set.ts";
import { blankOut } from "../../words/blank-out.ts";
import type { DraftWord } from "./draft-word.ts";

/** Each word with the clue that a game would give: its own with the word blanked, or else the dictionary's. */
export function suggestHints(words: readonly DraftWord[], lang: string): Promise<DraftWord[]> {
  const language = languageOf({ lang });
  return Promise.all(
    words.map(async ({ word, hint, origin, formerly = word }): Promise<DraftWord> => {
      if (origin) return withClue(language, word, hint);
      return (await isEnglishClue(formerly, hint)) ? withClue(language, word, "") : { word, hint, origin: "teacher" };
    }),
  );
}

async function withClue(language: Language, word: string, definition: string): Promise<DraftWord> {
  const clue = (await clueFor(language, word, definition)) ?? "";
  const isOwn = definition !== "" && clue === blankOut(definition, word);
  return { word, hint: clue.slice(0, MAX_HINT_LENGTH), origin: isOwn ? "teacher" : "dictionary" };
}

/** Release 0.1.0 did not store whose a hint was, so the dictionary's is known only by its text. */
async function isEnglishClue(word: string, hint: string): Promise<boolean> {
  if (hint === "") return false;
  const english = languageOf({ lang: "en" });
  if (hint === (await clueFor(english, word))) return true;
  const { openDictionary } = await import("../../app/meanings.ts");
  const dictionary = await openDictionary(english);
  return hint === dictionary.hint(word) || dictionary.define(word).some(({ text }) => hint === asHint(text, word));
}

/** A whole definition as that release gave it. A part of one does not count, since the teacher may have cut it. */
function asHint(definition: string, word: string): string {
  return blankOut(
    definition
      .replace(/ ?\([^()]*\)/g, "")
      .replace(": ", "; ")
      .trim(),
    word,
  );
}
