import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A move holds a lock for milliseconds. One that is this old was left by a process that was killed. */
const STALE_MS = 3000;
const RETRY_MS = 10;

/**
 * Runs `work` while no other process holds the lock at `path`. The lock is a folder, since making one either succeeds
 * or fails whole. Where none can be made, as on a read-only disk, nothing can be saved either, and `work` just runs.
 */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const held = await acquire(path);
  try {
    return await work();
  } finally {
    if (held) rmSync(path, { recursive: true, force: true });
  }
}

async function acquire(path: string): Promise<boolean> {
  // The age is measured by how long this process has seen the same lock, so that no two clocks have to agree.
  let seen = { made: Number.NaN, at: 0 };
  try {
    mkdirSync(dirname(path), { recursive: true });
    while (!tryToMake(path)) {
      const made = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;
      if (made !== seen.made) seen = { made, at: performance.now() };
      if (performance.now() - seen.at > STALE_MS) rmSync(path, { recursive: true, force: true });
      else await sleep(RETRY_MS);
    }
    return true;
  } catch {
    return false;
  }
}

function tryToMake(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
