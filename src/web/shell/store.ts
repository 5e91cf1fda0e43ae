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

/**
 * A store that outlasts the visit. A saved value that does not fit `schema` gives way to `initial`. With `followTabs`
 * it takes over what other tabs save, which it would otherwise overwrite.
 */
export function remembered<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
  { followTabs = false } = {},
): Store<Value> {
  const key = `wordwright-${name}`;
  const store = new Store(initial);
  let saved: Value | undefined;
  function load(): void {
    try {
      saved = v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ""));
      store.set(saved);
    } catch {
      // Nothing usable was saved. Storage that is blocked is reported when there is something to lose.
    }
  }
  load();
  if (followTabs) addEventListener("storage", (event) => event.key === key && load());
  store.subscribe((value) => {
    try {
      if (value !== saved) localStorage.setItem(key, JSON.stringify(value));
      saved = value;
    } catch {
      storageFailed.set(true);
    }
  });
  return store;
}
