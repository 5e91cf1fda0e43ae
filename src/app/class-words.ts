import type { Language } from "../languages/language.ts";
import { type Selection, selectWords } from "../make/select-words.ts";
import type { Entry } from "../words/entry.ts";

/** The words of a list or of running text that suit a class, by the language's own lists. */
export async function selectForClass(list: Iterable<Entry>, prose: boolean, language: Language): Promise<Selection> {
  const slurs = await language.slurs();
  const entries = Array.from(list, (entry) => ({ ...entry, offensive: slurs.has(entry.word.toLowerCase()) }));
  const preferred = prose && language.hasWords ? new Set(await language.hangmanWords()) : undefined;
  return selectWords(entries, { prose, preferred, blocked: await language.blockList() });
}
