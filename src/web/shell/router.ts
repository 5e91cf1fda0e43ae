import { makeAddress, type Params, parseAddress } from "./address.ts";
import { Store } from "./store.ts";

export const route = new Store(parseAddress(location.hash));

addEventListener("hashchange", () => route.set(parseAddress(location.hash)));

export function go(address: string): void {
  location.hash = address;
}

/** Changes parameters of the present address, without adding a step to Back. */
export function setParams(changes: Params): void {
  route.patch({ params: { ...route.value.params, ...changes } });
  const { screen, view, params } = route.value;
  try {
    history.replaceState(null, "", makeAddress(screen, view, params));
  } catch {
    // Safari limits how often the address may change. It catches up at a later keystroke.
  }
}

/** An address in full, to be sent to someone else. */
export function linkTo(address: string): string {
  return location.href.replace(/[?#].*/s, "") + address;
}
