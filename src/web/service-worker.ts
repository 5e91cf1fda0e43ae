// Keeps one whole version of the app for use offline. A new version never skips waiting: it takes over only when every
// tab of the old one has closed, so it cannot disturb a game.
import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: { readonly __WB_MANIFEST: PrecacheEntry[] };

// Mail and chat programs add parameters to the links that they carry.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();
