import { Lexicon } from "../../find/lexicon.ts";
import { loadEnglish } from "../../library/find.ts";
import { Letters } from "../../words/letters.ts";
import { WordList } from "../../words/word-list.ts";
import { readCollection } from "./reading.ts";
import type { Words } from "./source.ts";

let latest: { readonly key: string; readonly lexicon: Lexicon } | undefined;

/** The chosen words, ready to be searched in a worker. */
export async function loadLexicon({ choice, collection }: Words): Promise<Lexicon> {
  if (!choice) return loadEnglish();
  const lists = [await readCollection(collection)];
  if (choice === "both") lists.push((await loadEnglish()).list);
  const key = `${choice} ${collection.version}`;
  if (latest?.key !== key) latest = { key, lexicon: new Lexicon(WordList.merge(lists), new Letters(collection.lang)) };
  return latest.lexicon;
}
