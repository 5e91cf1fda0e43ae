// Three workers, so that a long search holds up no game, and ending one loses nothing else. The page only draws.
import type { CoachApi } from "./coach.worker.ts";
import type { FinderApi } from "./finder.worker.ts";
import type { GamesApi } from "./games.worker.ts";
import { WorkerClient } from "./worker-client.ts";

export const games = new WorkerClient<GamesApi>(
  () => new Worker(new URL("./games.worker.ts", import.meta.url), { type: "module" }),
);
export const finder = new WorkerClient<FinderApi>(
  () => new Worker(new URL("./finder.worker.ts", import.meta.url), { type: "module" }),
);
export const coach = new WorkerClient<CoachApi>(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);
