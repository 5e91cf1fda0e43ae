import { checkSound } from "./format.ts";
import { type GameRecord, type HistoryStore, isKnownRecord, supersedes } from "./record.ts";

/** A history that lasts as long as the program. */
export class MemoryHistory implements HistoryStore {
  readonly #records = new Map<string, GameRecord>();

  /** One for each game. */
  get records(): GameRecord[] {
    return [...this.#records.values()];
  }

  async find(id: string): Promise<GameRecord | undefined> {
    return this.#records.get(id);
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    for (const record of checkSound(records).filter(isKnownRecord))
      if (supersedes(record, this.#records.get(record.id))) this.#records.set(record.id, record);
  }
}
