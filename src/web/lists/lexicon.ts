import { Lexicon } from "../../find/lexicon.ts";
import { loadLanguage } from "../../library/find.ts";
import { Letters } from "../../words/letters.ts";
import { WordList } from "../../words/word-list.ts";
import { readCollection } from "./reading.ts";
import { mixedLanguage, type Words } from "./source.ts";

let latest: { readonly key: string; readonly lexicon: Lexicon } | undefined;

/** The chosen words, ready to be searched in a worker. */
export async function loadLexicon({ choice, collection, lang }: Words): Promise<Lexicon> {
  if (!choice) return loadLanguage(lang);
  const lists = [await readCollection(collection)];
  if (choice === "both") lists.push((await loadLanguage(mixedLanguage(collection))).list);
  const key = `${choice} ${collection.version}`;
  if (latest?.key !== key) latest = { key, lexicon: new Lexicon(WordList.merge(lists), new Letters(lang)) };
  return latest.lexicon;
}
