// The history in the browser's database. Games are spread over buckets by their id, so that opening one reads little
// and importing a great many takes few writes. A bucket is only added to, so what this version cannot read is kept.
import { createStore, get, update, values } from "idb-keyval";
import { groupBy } from "../../../base/groups.ts";
import { hash } from "../../../base/hash.ts";
import { checkRecords, exportHistory, parseHistory } from "../../../games/history/format.ts";
import { type GameRecord, type HistoryStore, mergeRecords, newRecords } from "../../../games/history/record.ts";
import { computeStatistics, type Statistics } from "../../../games/history/statistics.ts";
import { readBytes } from "../../lists/source.ts";
import { HISTORY_CHANNEL } from "../../shell/channels.ts";

const database = createStore("wordwright-history", "buckets");
const changes = new BroadcastChannel(HISTORY_CHANNEL);
const bucketOf = (id: string): number => hash(new TextEncoder().encode(id)) % 256;

/** The records that the database refused. They last as long as the tab. */
let unsaved: GameRecord[] = [];

export const hasUnsaved = (): boolean => unsaved.length > 0;

async function read(load: () => Promise<unknown[] | undefined>): Promise<GameRecord[]> {
  try {
    return checkRecords((await load()) ?? []).records.concat(unsaved);
  } catch {
    return unsaved;
  }
}

const readAll = (): Promise<GameRecord[]> => read(async () => (await values<unknown[]>(database)).flat());

export const history: HistoryStore = {
  async find(id) {
    const records = await read(() => get(bucketOf(id), database));
    return mergeRecords(records.filter((record) => record.id === id))[0];
  },

  async add(records) {
    const writes = Array.from(
      groupBy(records, ({ id }) => bucketOf(id)),
      async ([bucket, incoming]) => {
        const append = (old: unknown[] = []): unknown[] => [...old, ...newRecords(checkRecords(old).records, incoming)];
        try {
          await update(bucket, append, database);
        } catch {
          unsaved = unsaved.concat(incoming);
        }
      },
    );
    await Promise.all(writes);
    changes.postMessage(null);
  },
};

export async function readStatistics(today: string): Promise<Statistics> {
  return computeStatistics(await readAll(), today);
}

export async function exportGames(): Promise<Blob> {
  return new Blob([exportHistory(await readAll())], { type: "application/json" });
}

export interface Imported {
  readonly added: number;
  readonly known: number;
  readonly damaged: number;
  readonly unsaved: boolean;
}

export async function importGames(file: File): Promise<Imported> {
  const { records, damaged } = parseHistory(new TextDecoder().decode(await readBytes(file, file.name)), file.name);
  const fresh = newRecords(await readAll(), records);
  await history.add(fresh);
  return { added: fresh.length, known: mergeRecords(records).length - fresh.length, damaged, unsaved: hasUnsaved() };
}
