import { callsPending } from "../workers/worker-client.ts";
import { OFFLINE_CHANNEL } from "./channels.ts";
import { Store } from "./store.ts";

/** A sentence on whether the app works offline yet. It is empty where the browser cannot keep it. */
export const offlineState = new Store("");

/** Downloads the rest of the app in the background, once the first screen has all that it needs. */
export async function keepOffline(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (callsPending() > 0);
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const report = (): void => {
      registration.installing?.addEventListener("statechange", report);
      registration.waiting?.addEventListener("statechange", report);
      offlineState.set(describe(registration));
    };
    registration.addEventListener("updatefound", report);
    new BroadcastChannel(OFFLINE_CHANNEL).onmessage = ({ data }) => offlineState.set(describe(registration, data));
    report();
  } catch {
    // Service workers need HTTPS and storage. Without them the app still works online.
  }
}

function describe({ active, installing, waiting }: ServiceWorkerRegistration, percent = 0): string {
  if (active) return waiting ? "An update will start when you next open Wordwright." : "Ready to use offline.";
  return installing || waiting ? `Saving the dictionary for use offline: ${waiting ? 100 : percent}%` : "";
}
