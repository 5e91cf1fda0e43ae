import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { remembered, type Store } from "../shell/store.ts";

/** A value for each square or word. A move patches only its own, so that it cannot undo a move made in another tab. */
export type Progress = Readonly<Record<string, string>>;

const ProgressSchema = v.record(v.string(), v.string());
const stores = new Map<string, Store<Progress>>();

/** Progress goes by the solution and not by the link, so it can never be laid over a different grid. */
export function progressIn(grid: readonly string[]): Store<Progress> {
  const name = `puzzle-${hash(new TextEncoder().encode(grid.join()))}`;
  const store = stores.get(name) ?? remembered<Progress>(name, ProgressSchema, {});
  stores.set(name, store);
  return store;
}
