/** A search that ends sooner than this many milliseconds needs no status. */
const DELAY = 700;

/** Runs a search with a line of status on a terminal. Ctrl-C ends the search, and a second one the program. */
export async function withStatus<Progress, Result>(
  describe: (progress: Progress) => string,
  search: (hooks: { signal: AbortSignal; onProgress(progress: Progress): void }) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const start = performance.now();
  let isShown = false;
  const onProgress = (progress: Progress): void => {
    const elapsed = performance.now() - start;
    isShown = elapsed > DELAY && process.stderr.isTTY;
    if (isShown) process.stderr.write(`\r${describe(progress)} (${Math.floor(elapsed / 1000)} s). Ctrl-C stops.\x1b[K`);
  };
  process.once("SIGINT", interrupt);
  try {
    return await search({ signal: stop.signal, onProgress });
  } finally {
    process.off("SIGINT", interrupt);
    if (isShown) process.stderr.write("\r\x1b[K");
  }
}
