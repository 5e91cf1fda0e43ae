// Keeps one whole version of the app for use offline. A new version never skips waiting: it takes over only when every
// tab of the old one has closed, so it cannot disturb a game.

import { clientsClaim } from "workbox-core";
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { OFFLINE_CHANNEL } from "./shell/channels.ts";
import { dropOldPacks, PACK_CACHE, renewPacks } from "./shell/pack-cache.ts";
import { type Watchdog, watchForStall } from "./workers/stall.ts";

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const total = Object.values(DATA_FILES).reduce((sum, { bytes, optional }) => sum + (optional ? 0 : bytes), 0);
const progress = new BroadcastChannel(OFFLINE_CHANNEL);
let received = 0;
/** Files are fetched one at a time. A stalled one fails the installation, so that the page can offer another try. */
let watchdog: Watchdog | undefined;

function count({ length }: Uint8Array): void {
  received += length;
  watchdog?.reset();
  progress.postMessage(Math.min(99, Math.floor((100 * received) / total)));
}

addPlugins([
  {
    async requestWillFetch({ request, event }) {
      if (event.type !== "install") return request;
      watchdog?.stop();
      watchdog = watchForStall();
      return new Request(request, { signal: watchdog.signal });
    },
    async fetchDidSucceed({ response }) {
      // A broken download fails the installation itself, and needs no second report.
      response
        .clone()
        .body?.pipeTo(new WritableStream({ write: count }))
        .catch(() => {});
      return response;
    },
  },
]);

// Mail and chat programs add parameters to the links that they carry.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(renewPacks(location.href)));
self.addEventListener("activate", (event) => event.waitUntil(dropOldPacks(location.href)));

const optional = Object.values(DATA_FILES).filter((each) => each.optional);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!optional.some(({ file }) => request.url.endsWith(file))) return;
  const kept = caches.match(request, { cacheName: PACK_CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
