import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";

/** A value that several components share. */
export class Store<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener(value);
  }

  patch(changes: Partial<Value>): void {
    this.set({ ...this.#value, ...changes });
  }

  subscribe(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useState({});
  useLayoutEffect(() => store.subscribe(() => redraw({})), [store]);
  return store.value;
}

/** Whether the browser has refused to keep something. The app goes on from memory, and says so. */
export const storageFailed = new Store(false);

let askedToKeep = false;

/** Asks the browser not to clear what is stored when space is short. Some ask the user, so it waits for data to keep. */
export function keepStorage(): void {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** A store in `localStorage`, which all tabs share. */
class SavedStore<Value> extends Store<Value> {
  /** The text that was last read or written. */
  #text: string | null = null;

  constructor(
    readonly key: string,
    readonly schema: v.GenericSchema<unknown, Value>,
    initial: Value,
  ) {
    super(initial);
    this.#load();
    addEventListener("storage", (event) => event.key === key && this.#load());
  }

  override set(value: Value): void {
    super.set(value);
    try {
      const text = JSON.stringify(value);
      localStorage.setItem(this.key, text);
      this.#text = text;
    } catch {
      storageFailed.set(true);
    }
  }

  /** A tab in the background may not have heard yet of another's change, and must not undo it. */
  override patch(changes: Partial<Value>): void {
    this.#load();
    super.patch(changes);
  }

  #load(): void {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null || text === this.#text) return;
      this.#text = text;
      super.set(v.parse(this.schema, JSON.parse(text)));
    } catch {
      // Nothing usable was saved. Storage that is blocked is reported when there is something to lose.
    }
  }
}

/** A store that outlasts the visit and follows other tabs. A saved value that does not fit `schema` is passed over. */
export function remembered<Value>(name: string, schema: v.GenericSchema<unknown, Value>, initial: Value): Store<Value> {
  return new SavedStore(`wordwright-${name}`, schema, initial);
}
