import { createStore, get, update } from "idb-keyval";
import { Store, storageFailed } from "../shell/store.ts";
import type { Collection } from "./source.ts";

const database = createStore("wordwright-lists", "lists");
const KEY = "collection";

export const collection = new Store<Collection>({ version: 0, lists: [], lang: "en" });

const loaded = (async () => get<Collection>(KEY, database))().then(
  (saved) => saved && collection.set(saved),
  () => {},
);

/** The lists, once those of earlier visits are in. */
export async function loadCollection(): Promise<Collection> {
  await loaded;
  return collection.value;
}

/** `change` is applied to what is saved, so that a list added in another tab is not lost. */
export async function changeCollection(change: (old: Collection) => Partial<Collection>): Promise<void> {
  const own = await loadCollection();
  const changed = (old: Collection): Collection => ({
    ...old,
    ...change(old),
    version: Math.max(Date.now(), old.version + 1),
  });
  let next = changed(own);
  const merge = (saved = own): Collection => {
    if (saved.version > own.version) next = changed(saved);
    return next;
  };
  try {
    await update(KEY, merge, database);
  } catch {
    storageFailed.set(true);
  }
  collection.set(next);
}
