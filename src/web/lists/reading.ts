// Reading the user's lists, in a worker.
import { WordwrightError } from "../../base/errors.ts";
import { readWordList } from "../../words/read/list.ts";
import type { ReadResult, Skipped } from "../../words/read/reading.ts";
import { WordList } from "../../words/word-list.ts";
import { type Collection, readBytes, type Source } from "./source.ts";

/** The start of a list that may be too long to send to the page. */
export interface Sample<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

export interface Description {
  readonly count: number;
  readonly skipped: Sample<Skipped>;
  readonly note?: string;
  /** A copy of the source that no longer depends on the user's file staying where it is. */
  readonly source: Source;
}

export function sample<Item>(items: readonly Item[]): Sample<Item> {
  return { count: items.length, first: items.slice(0, 1000) };
}

export async function readSource({ name, file, affixes, encoding, prose }: Source): Promise<ReadResult> {
  const rules = affixes && (await readBytes(affixes, name));
  return readWordList(await readBytes(file, name), { name, encoding, prose, affixes: rules });
}

export async function describeSource(source: Source): Promise<Description> {
  const { list, skipped, note } = await readSource(source);
  const copy = async (file: Blob): Promise<Blob> => new Blob([await readBytes(file, source.name)]);
  const kept = { ...source, file: await copy(source.file), affixes: source.affixes && (await copy(source.affixes)) };
  return { count: list.size, skipped: sample(skipped), note, source: kept };
}

let latest: { readonly version: number; readonly list: Promise<WordList> } | undefined;

/** All the user's lists as one. */
export function readCollection({ version, lists }: Collection): Promise<WordList> {
  if (lists.length === 0) throw new WordwrightError("no-words", "You have no lists of your own yet. Add one first.");
  if (latest?.version !== version) {
    const readings = Promise.all(lists.map(readSource));
    latest = { version, list: readings.then((all) => WordList.merge(all.map(({ list }) => list))) };
  }
  return latest.list;
}
