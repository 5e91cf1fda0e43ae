import { expose } from "comlink";
import { LOAD_FAILED, toFault } from "./fault.ts";
import { STALL_MS } from "./stall.ts";

/**
 * vite.config.ts passes every dynamic import of a worker through this. A browser's own message for a failed one means
 * nothing to a player, and a stalled one would never end.
 */
function guardImport<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(LOAD_FAILED), STALL_MS);
    loading.then(resolve, () => reject(LOAD_FAILED)).finally(() => clearTimeout(timer));
  });
}

/** Offers a worker's functions to the page. Whatever they throw arrives there as a `Fault`. */
export function serve(api: Record<string, (...args: never[]) => Promise<unknown>>): void {
  const guarded = Object.entries(api).map(([name, call]) => [
    name,
    (...args: never[]) => call(...args).catch((error) => Promise.reject(toFault(error))),
  ]);
  Object.assign(globalThis, { guardImport });
  expose(Object.fromEntries(guarded));
  postMessage({ started: true });
}
