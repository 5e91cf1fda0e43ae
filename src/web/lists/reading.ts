// Reading the user's lists, in a worker.
import { WordwrightError } from "../../base/errors.ts";
import type { Expansion } from "../../words/read/options.ts";
import { choiceIn, type ReadResult } from "../../words/read/reading.ts";
import { checkHasWords, loadStages, type Stages } from "../../words/read/stages.ts";
import { WordList } from "../../words/word-list.ts";
import { type Collection, readBytes, type Source, type StoredList } from "./source.ts";

/** The start of a list that may be too long to send to the page. */
export interface Sample<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

export function sample<Item>(items: readonly Item[]): Sample<Item> {
  return { count: items.length, first: items.slice(0, 1000) };
}

export async function readStages(source: Source, expansion: Expansion = {}): Promise<Stages> {
  const { name, file, encoding, lang, corrections } = source;
  const affixes = source.affixes && (await readBytes(source.affixes, name));
  const options = { name, encoding, affixes, lang, corrections, ...choiceIn(source) };
  return loadStages(await readBytes(file, name), { ...options, ...expansion });
}

export async function readSource(source: Source, expansion?: Expansion): Promise<ReadResult> {
  return checkHasWords(await readStages(source, expansion), source.name);
}

/** A list to store: a copy that no longer depends on the user's file staying where it is. */
export async function prepareList(source: Source): Promise<StoredList> {
  const { list } = await readSource(source, { stemsOnly: true });
  const copy = async (file: Blob): Promise<Blob> => new Blob([await readBytes(file, source.name)]);
  const affixes = source.affixes && (await copy(source.affixes));
  return { ...source, file: await copy(source.file), affixes, count: list.size, readerVersion: 2 };
}

async function readStored(stored: StoredList, expansion: Expansion): Promise<WordList> {
  if (stored.readerVersion === undefined && !stored.affixes) {
    const { readAsFirstVersion } = await import("./first-version/read.ts");
    const list = readAsFirstVersion(await readBytes(stored.file, stored.name), stored);
    if (list) return list;
  }
  return (await readSource(stored, expansion)).list;
}

let latest: { readonly key: string; readonly list: Promise<WordList> } | undefined;

/** All the user's lists as one. `expansion` says which forms of a Hunspell dictionary are needed. */
export function readCollection({ version, lists, lang }: Collection, expansion: Expansion = {}): Promise<WordList> {
  if (lists.length === 0) throw new WordwrightError("no-words", "You have no lists of your own yet. Add one first.");
  const key = JSON.stringify([version, lists.some(({ affixes }) => affixes) && expansion]);
  if (latest?.key !== key) {
    const all = Promise.all(lists.map((list) => readStored(list, expansion)));
    latest = { key, list: all.then((each) => WordList.merge(each, { lang })) };
  }
  return latest.list;
}
