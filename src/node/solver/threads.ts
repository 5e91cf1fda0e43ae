import { availableParallelism } from "node:os";
import type Tinypool from "tinypool";
import type { Threads } from "../../solve/crew.ts";
import { distPath } from "../data.ts";

/** Lets a long search use `count` threads, the caller's own included. A short search starts none. */
export function workerThreads(count = availableParallelism()): Threads {
  const size = count - 1;
  return (workerData) => {
    let pool: Promise<Tinypool> | undefined;
    const filename = distPath("node/solver-worker.js").href;
    return {
      size,
      async run(job) {
        pool ??= import("tinypool").then(
          ({ Tinypool }) => new Tinypool({ filename, workerData, minThreads: size, maxThreads: size }),
        );
        return (await pool).run(job);
      },
      close: async () => (await pool)?.destroy(),
    };
  };
}
