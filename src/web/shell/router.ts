import { makeAddress, type Params, parseAddress, type Route } from "./address.ts";
import { Store } from "./store.ts";

export const route = new Store(parseAddress(location.hash));

/** Where each screen, and each part of a screen, was left. */
const lastAddresses = new Map<string, string>();

function remember({ screen, view, params }: Route): void {
  for (const key of [screen, `${screen}/${view}`]) lastAddresses.set(key, makeAddress(screen, view, params));
}

remember(route.value);
route.subscribe(remember);

/** The address at which a screen or one of its parts was left, so that going elsewhere does not lose one's place. */
export function lastAddress(screen: Route["screen"], view?: string): string {
  return lastAddresses.get(view === undefined ? screen : `${screen}/${view}`) ?? makeAddress(screen, view);
}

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

/** Whether the app is served by this computer, so that its links open nowhere else. */
export const isLocalOnly = ["127.0.0.1", "localhost"].includes(location.hostname);
