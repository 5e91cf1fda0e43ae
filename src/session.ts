// `wordwright/session`: games that save, resume and merge, as the command line and the web app play them.
export type { Bookmarks } from "./app/session/bookmarks.ts";
export type { DailyPuzzle } from "./app/session/series.ts";
export type { Session } from "./app/session/session.ts";
export type { Ending, SessionView } from "./app/session/view.ts";
export { MemoryHistory } from "./games/history/memory.ts";
export type { GameName } from "./games/registry.ts";
export {
  type OpenChallengeOptions,
  type OpenSessionOptions,
  openChallenge,
  openSession,
  type StoreOptions,
  viewSession,
} from "./library/sessions.ts";
