/** A download that brings nothing for this long is given up. */
export const STALL_MS = 15_000;

export interface Watchdog {
  readonly signal: AbortSignal;
  /** Starts the wait again. Call it whenever data arrives. */
  reset(): void;
  stop(): void;
}

/** Gives a signal that aborts a download once it has stalled. */
export function watchForStall(): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const reset = (): void => {
    stop();
    timer = setTimeout(() => controller.abort(), STALL_MS);
  };
  reset();
  return { signal: controller.signal, reset, stop };
}
