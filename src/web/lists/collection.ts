import { createStore, get, update } from "idb-keyval";
import { language } from "../shell/language.ts";
import { keepStorage, Store, storageFailed } from "../shell/store.ts";
import type { Collection } from "./source.ts";

const database = createStore("wordwright-lists", "lists");
const KEY = "collection";

export const collection = new Store<Collection>({ version: 0, lists: [], lang: language.value });

/** Each tab announces here that it has changed the lists. */
const changes = new BroadcastChannel("wordwright-lists");

async function load(): Promise<void> {
  try {
    const saved = await get<Collection>(KEY, database);
    if (saved && saved.version > collection.value.version) collection.set(saved);
  } catch {
    // Blocked storage is reported when there is something to save.
  }
}

// A first list is most likely in the language that is in use.
language.subscribe((lang) => collection.value.lists.length === 0 && collection.patch({ lang }));

const loaded = load();
changes.onmessage = load;

/** The lists, including those saved on earlier visits. */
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
    changes.postMessage(null);
    if (next.lists.length > 0) keepStorage();
  } catch {
    storageFailed.set(true);
  }
  collection.set(next);
}
