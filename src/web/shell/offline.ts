import { packOf } from "../../languages/packs.ts";
import { callsPending } from "../workers/worker-client.ts";
import { OFFLINE_CHANNEL } from "./channels.ts";
import { language } from "./language.ts";
import { Store } from "./store.ts";

const OFFLINE_FAILED = "The copy for use offline could not be downloaded.";
const OFFLINE_HELD = "To spare your mobile data, the app has not been saved for use offline.";

/** The states in which the download waits for the user, each with the label of the button that starts it. */
export const OFFLINE_ACTIONS = new Map([
  [OFFLINE_FAILED, "Retry the download"],
  [OFFLINE_HELD, "Save it now"],
]);

/** A sentence on whether the app works offline yet. It is empty where the browser cannot keep it. */
export const offlineState = new Store("");

/** Downloads the rest of the app in the background, once the first screen has all that it needs. */
export async function keepOffline(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (callsPending() > 0);
  addEventListener("online", () => offlineState.value === OFFLINE_FAILED && downloadForOffline());
  language.subscribe(() => offlineState.value !== OFFLINE_HELD && downloadForOffline());
  if (isMetered() && navigator.serviceWorker?.controller === null) offlineState.set(OFFLINE_HELD);
  else await downloadForOffline();
}

/** Whether the device is on mobile data or set to save data. Only Chromium's browsers tell. */
function isMetered(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string } };
  return connection?.saveData === true || connection?.type === "cellular";
}

let progress: BroadcastChannel | undefined;
/** The languages whose words are kept, and those that could not be downloaded. Any other is still on its way. */
const packs = new Map<string, "kept" | "failed">();

async function keepLanguage(lang: string): Promise<void> {
  try {
    if (packs.get(lang) === "failed") packs.delete(lang);
    await (await import("./pack-cache.ts")).keepPack(packOf(lang).words?.folder ?? "", location.href);
    packs.set(lang, "kept");
  } catch {
    packs.set(lang, "failed");
  }
}

export async function downloadForOffline(): Promise<void> {
  // Service workers need HTTPS and storage. Without them the app still works online.
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("service-worker.js").catch((error) => {
    // A script that could not be fetched gives a TypeError, and a browser that forbids the copy gives another error.
    if (error instanceof TypeError) offlineState.set(OFFLINE_FAILED);
  });
  if (!registration) return;
  const report = (): void => {
    registration.installing?.addEventListener("statechange", report);
    registration.waiting?.addEventListener("statechange", report);
    offlineState.set(describe(registration));
  };
  registration.addEventListener("updatefound", report);
  progress ??= new BroadcastChannel(OFFLINE_CHANNEL);
  progress.onmessage = ({ data }) => offlineState.set(describe(registration, data));
  const keeping = keepLanguage(language.value);
  report();
  await keeping;
  report();
}

function describe({ active, installing, waiting }: ServiceWorkerRegistration, percent = 0): string {
  const pack = packs.get(language.value);
  if (pack === "failed") return OFFLINE_FAILED;
  if (active && !pack) return `Saving the ${packOf(language.value).name} words for use offline.`;
  if (active) return waiting ? "An update will start when you next open Wordwright." : "Ready to use offline.";
  const saving = waiting || (installing && installing.state !== "redundant");
  return saving ? `Saving the dictionary for use offline: ${waiting ? 100 : percent}%` : OFFLINE_FAILED;
}
