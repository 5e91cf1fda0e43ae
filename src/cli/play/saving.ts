import { WordwrightError } from "../../base/errors.ts";
import type { GameRecord, HistoryStore } from "../../games/history/record.ts";
import type { FileHistory } from "../../node/history.ts";

/** The history as a game uses it: loaded on first use, and with a failure to save kept as news, not thrown. */
export class GameHistory implements HistoryStore {
  /** Why the last save failed, if it did. */
  trouble: string | undefined;

  async find(id: string): Promise<GameRecord | undefined> {
    return (await open()).find(id);
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    try {
      await (await open()).add(records);
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof WordwrightError)) throw error;
      this.trouble = `This game is not saved. ${error.message}`;
    }
  }

  async readDailies(): Promise<GameRecord[]> {
    return (await (await open()).readDailies()).records;
  }
}

async function open(): Promise<FileHistory> {
  return new (await import("../../node/history.ts")).FileHistory();
}
