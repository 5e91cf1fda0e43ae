import { type GameRecord, type HistoryStore, supersedes } from "./record.ts";

/** A history that lasts as long as the program. Sessions that share one take turns, as tabs and terminals do. */
export class MemoryHistory implements HistoryStore {
  readonly #records = new Map<string, GameRecord>();
  readonly #queues = new Map<string, Promise<unknown>>();

  /** One for each game. */
  get records(): GameRecord[] {
    return [...this.#records.values()];
  }

  async find(id: string): Promise<GameRecord | undefined> {
    return this.#records.get(id);
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    for (const record of records)
      if (supersedes(record, this.#records.get(record.id))) this.#records.set(record.id, record);
  }

  exclusive<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(name) ?? Promise.resolve()).then(work);
    this.#queues.set(
      name,
      result.catch(() => {}),
    );
    return result;
  }
}
