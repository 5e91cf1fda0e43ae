import * as v from "valibot";
import { CrosswordSchema } from "../../make/grid/crossword.ts";
import { keepStorage, remembered, type Store } from "../shell/store.ts";
import type { Draft } from "./draft.ts";

const MAX_UNDO = 200;
const DraftSchema = v.object({
  crossword: CrosswordSchema,
  pencilled: v.array(v.number()),
  revealed: v.array(v.number()),
});

/** Holds one draft, which is saved at each change. The changes of this visit can be undone. */
export class Desk {
  readonly draft: Store<Draft | null>;
  readonly #past: (Draft | null)[] = [];
  readonly #future: (Draft | null)[] = [];
  #lastKind: unknown;

  constructor(name: string) {
    this.draft = remembered<Draft | null>(name, v.nullable(DraftSchema), null);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `kind`, such as the keys typed into one clue, are undone together. */
  put(draft: Draft, kind?: unknown): void {
    if (kind === undefined || kind !== this.#lastKind) this.#past.push(this.draft.value);
    this.#past.splice(0, this.#past.length - MAX_UNDO);
    this.#future.length = 0;
    this.#lastKind = kind;
    this.draft.set(draft);
    keepStorage();
  }

  edit(change: (draft: Draft) => Draft, kind?: unknown): void {
    if (this.draft.value) this.put(change(this.draft.value), kind);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: (Draft | null)[], to: (Draft | null)[]): void {
    const draft = from.pop();
    if (draft === undefined) return;
    to.push(this.draft.value);
    this.#lastKind = undefined;
    this.draft.set(draft);
  }
}
