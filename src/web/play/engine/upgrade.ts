// Saves what ../upgrade.ts found in version 1 of the browser's storage.
import { parseRecord } from "../../../games/history/format.ts";
import { HISTORY_VERSION } from "../../../games/history/record.ts";
import { bookmarks, hasUnsaved, history, removeRecords } from "./storage.ts";

export interface Upgrade {
  readonly bookmarks: readonly (readonly [name: string, value: unknown])[];
  /** Each game with the id that it has now and the one that it had. */
  readonly games: readonly { readonly id: string; readonly formerId: string; readonly state: object }[];
}

/** Tells whether everything was saved. A tab of the old version may have played on, so this can run more than once. */
export async function saveUpgrade(upgrade: Upgrade, now: Date): Promise<boolean> {
  for (const { id, formerId, state } of upgrade.games) {
    // Version 1 kept no time with a game in progress. Where the history has the same state, its time is the right one.
    const at = (await history.find(formerId))?.at ?? now.toISOString();
    const record = parseRecord({ version: HISTORY_VERSION, id, at, ...state });
    if (!record) continue;
    await history.add([record]);
    if (id !== formerId && !hasUnsaved()) await removeRecords(formerId);
  }
  for (const [name, value] of upgrade.bookmarks) {
    if ((await bookmarks.get(name)) === undefined) await bookmarks.set(name, value);
  }
  return !hasUnsaved();
}
