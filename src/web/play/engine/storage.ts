// The browser's databases, as a session's stores. What a database refuses is kept in memory for as long as the tab lasts.
import { createStore, get, set, update, values } from "idb-keyval";
import type { Bookmarks } from "../../../app/session/bookmarks.ts";
import { groupBy } from "../../../base/groups.ts";
import { hash } from "../../../base/hash.ts";
import { checkRecords, parseRecord } from "../../../games/history/format.ts";
import {
  type HistoryStore,
  isKnownRecord,
  mergeRecords,
  newRecords,
  type StoredRecord,
} from "../../../games/history/record.ts";
import { HISTORY_CHANNEL } from "../../shell/channels.ts";

const historyDatabase = createStore("wordwright-history", "buckets");
const bookmarkDatabase = createStore("wordwright-bookmarks", "bookmarks");
const changes = new BroadcastChannel(HISTORY_CHANNEL);

/** Games are spread over buckets by their id, so that opening one reads little and a large import takes few writes. */
const bucketOf = (id: string): number => hash(new TextEncoder().encode(id)) % 256;

let unsavedRecords: StoredRecord[] = [];
const unsavedBookmarks = new Map<string, unknown>();

let isBlocked = false;

/** Whether the browser has refused to read or to keep something. */
export const hasUnsaved = (): boolean => isBlocked || unsavedRecords.length + unsavedBookmarks.size > 0;

async function read(load: () => Promise<unknown[] | undefined>): Promise<StoredRecord[]> {
  try {
    return checkRecords((await load()) ?? []).records.concat(unsavedRecords);
  } catch {
    isBlocked = true;
    return unsavedRecords;
  }
}

export const readAll = (): Promise<StoredRecord[]> =>
  read(async () => (await values<unknown[]>(historyDatabase)).flat());

/** A bucket loses only the earlier states of a game that has moved on, so what this version cannot read is kept. */
function addToBucket(old: readonly unknown[], incoming: readonly StoredRecord[]): unknown[] {
  const added = newRecords(checkRecords(old).records, incoming);
  const ids = new Set<unknown>(added.filter(isKnownRecord).map(({ id }) => id));
  return [...old.filter((value) => !ids.has(parseRecord(value)?.id)), ...added];
}

export const history = {
  async find(id) {
    const records = await read(() => get(bucketOf(id), historyDatabase));
    return mergeRecords(records.filter(isKnownRecord).filter((record) => record.id === id))[0];
  },

  async add(records: readonly StoredRecord[]) {
    const writes = Array.from(
      groupBy(records, ({ id }) => bucketOf(id)),
      async ([bucket, incoming]) => {
        try {
          await update<unknown[]>(bucket, (old = []) => addToBucket(old, incoming), historyDatabase);
        } catch {
          unsavedRecords = unsavedRecords.concat(incoming);
        }
      },
    );
    await Promise.all(writes);
    changes.postMessage(null);
  },

  async exclusive(name, work) {
    let result: ReturnType<typeof work> | undefined;
    try {
      await navigator.locks.request(`wordwright-${name}`, () => (result = work()));
    } catch {
      // A page has no locks over plain HTTP or where storage is blocked. A failure of the work is passed on below.
    }
    return result ?? work();
  },
} satisfies HistoryStore;

export async function removeRecords(id: string): Promise<void> {
  const others = (old: unknown[] = []): unknown[] => old.filter((value) => parseRecord(value)?.id !== id);
  await update(bucketOf(id), others, historyDatabase);
}

export const bookmarks: Bookmarks = {
  async get(name) {
    try {
      return unsavedBookmarks.get(name) ?? (await get(name, bookmarkDatabase));
    } catch {
      return undefined;
    }
  },

  async set(name, value) {
    try {
      await set(name, value, bookmarkDatabase);
      unsavedBookmarks.delete(name);
    } catch {
      unsavedBookmarks.set(name, value);
    }
    changes.postMessage(null);
  },
};
