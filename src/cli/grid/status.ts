import type { FillOptions, FillProgress } from "../../solve/crossword/fill/fill.ts";

/** A search that ends sooner than this many seconds needs no status. */
const DELAY = 0.7;

/** Runs a search whose end is not known, with a line of status on a terminal. Ctrl-C ends the search, not the program. */
export async function withStatus<Result>(
  describe: (progress: FillProgress) => string,
  search: (hooks: Pick<FillOptions, "signal" | "onProgress">) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const show = (status: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${status}\x1b[K`);
  };
  const onProgress = (progress: FillProgress): void => {
    if (progress.seconds > DELAY) show(`${describe(progress)} (${Math.floor(progress.seconds)} s). Ctrl-C stops.`);
  };
  process.once("SIGINT", interrupt);
  try {
    return await search({ signal: stop.signal, onProgress });
  } finally {
    process.off("SIGINT", interrupt);
    show("");
  }
}
