import { availableParallelism } from "node:os";
import type Tinypool from "tinypool";
import { WordwrightError } from "../../base/errors.ts";
import type { Threads } from "../../solve/wordle/jobs.ts";
import { distPath } from "../data.ts";

/** Each thread has a cache of its own, so their number is what bounds the memory. */
const MAX_DEFAULT_THREADS = 8;
/** Each worker has a second job queued, since the thread that hands out jobs is busy searching too. */
const JOBS_EACH = 2;

/** Lets a long search use `count` threads, the caller's own included. A short search starts none. */
export function workerThreads(count = Math.min(availableParallelism(), MAX_DEFAULT_THREADS)): Threads {
  if (!(Number.isInteger(count) && count >= 1)) {
    throw new WordwrightError("bad-option", `The number of threads is a whole number from 1, not ${count}.`);
  }
  return (workerData) => {
    let pool: Promise<Tinypool> | undefined;
    const start = async (): Promise<Tinypool> =>
      new (await import("tinypool")).Tinypool({
        filename: distPath("node/solver-worker.js").href,
        workerData,
        // A thread would inherit the program's own flags, and some, such as --input-type, stop it from starting.
        execArgv: [],
        // This is far more than a thread holds. With no limit, V8 lets garbage grow to four times the live data.
        resourceLimits: { maxOldGenerationSizeMb: 512 },
        minThreads: count - 1,
        maxThreads: count - 1,
        concurrentTasksPerWorker: JOBS_EACH,
      });
    return {
      size: (count - 1) * JOBS_EACH,
      async run(job) {
        pool ??= start();
        return (await pool).run(job);
      },
      close: async () => (await pool)?.destroy(),
    };
  };
}
