import { expose } from "comlink";
import { toFault } from "./fault.ts";

/** Offers a worker's functions to the page. Whatever they throw arrives there as a `Fault`. */
export function serve(api: Record<string, (...args: never[]) => Promise<unknown>>): void {
  const guarded = Object.entries(api).map(([name, call]) => [
    name,
    (...args: never[]) => call(...args).catch((error) => Promise.reject(toFault(error))),
  ]);
  expose(Object.fromEntries(guarded));
}
