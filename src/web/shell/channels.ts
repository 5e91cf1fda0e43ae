/** Every tab's worker announces here that it has saved a game. */
export const HISTORY_CHANNEL = "wordwright-history";

/** The service worker tells here what percentage of the app it has fetched. */
export const OFFLINE_CHANNEL = "wordwright-offline";
