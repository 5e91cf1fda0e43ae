import * as v from "valibot";
import { CrosswordSchema } from "../../make/grid/crossword.ts";
import { blanked } from "../../make/grid/grid.ts";
import { keepStorage, remembered, type Store } from "../shell/store.ts";
import type { Draft } from "./draft.ts";

const MAX_UNDO = 200;
const MAX_EARLIER = 10;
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
  /** The drafts that were replaced most recently, the latest first. */
  readonly #earlier: Store<Draft[]>;
  #known: Draft | null;
  #lastKind: unknown;
  /** How many puzzles have been started in this visit. */
  started = 0;

  constructor(name: string) {
    this.draft = remembered<Draft | null>(name, v.nullable(DraftSchema), null);
    this.#earlier = remembered<Draft[]>(`${name}-earlier`, v.array(DraftSchema), []);
    this.#known = this.draft.value;
    // A change from another tab is a step of its own, so that undoing one made here does not take it too.
    this.draft.subscribe((draft) => draft === this.#known || this.#record(draft));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `kind`, such as the keys typed into one clue, are undone together. */
  put(draft: Draft, kind?: unknown): void {
    this.#record(draft, kind);
    this.draft.set(draft);
    keepStorage();
  }

  /** Replaces the draft with another puzzle. Returns the work done on that puzzle before, if it is still kept. */
  start(draft: Draft): Draft | undefined {
    const puzzleOf = ({ crossword: { grid, clues } }: Draft): string => JSON.stringify([blanked(grid).squares, clues]);
    const earlier = [this.draft.value ?? [], this.#earlier.value].flat();
    const same = earlier.filter((each) => puzzleOf(each) === puzzleOf(draft));
    this.#earlier.set(earlier.filter((each) => !same.includes(each)).slice(0, MAX_EARLIER));
    this.started++;
    this.put(draft);
    return same.at(0);
  }

  #record(draft: Draft | null, kind?: unknown): void {
    if (kind === undefined || kind !== this.#lastKind) this.#past.push(this.#known);
    this.#past.splice(0, this.#past.length - MAX_UNDO);
    this.#future.length = 0;
    this.#lastKind = kind;
    this.#known = draft;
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
    this.#known = draft;
    this.draft.set(draft);
  }
}
