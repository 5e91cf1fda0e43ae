import type { SingleBar } from "cli-progress";
import { printable } from "../../base/printable.ts";
import type { Progress } from "../../solve/budget.ts";
import type { SearchOptions } from "../../solve/wordle/request.ts";
import { tell } from "../output.ts";

/** A search that ends sooner than this many milliseconds needs no bar. */
const BAR_DELAY = 1200;

async function startBar(): Promise<SingleBar> {
  const { SingleBar } = (await import("cli-progress")).default;
  const format = "{stage} {bar} {percentage}% {duration_formatted}{best}";
  const look = { barsize: 20, barCompleteChar: "█", barIncompleteChar: "░" };
  const bar = new SingleBar({ format, ...look, clearOnComplete: true, linewrap: true, gracefulExit: false });
  bar.start(1, 0, { stage: "Searching", best: "" });
  return bar;
}

/** Runs a search with a progress bar on a terminal. Ctrl-C ends the search, and a second one the program. */
export async function withProgress<Result extends object>(
  search: (hooks: Pick<SearchOptions, "signal" | "onProgress">) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const start = performance.now();
  let bar: Promise<SingleBar> | undefined;
  const onProgress = async ({ proving, done, guess, total, expected }: Progress): Promise<void> => {
    if (performance.now() - start < BAR_DELAY) return;
    bar ??= startBar();
    const best = guess === null ? "" : printable(`  best so far: ${guess} ${expected?.toFixed(3) ?? total ?? ""}`);
    (await bar).update(done, { stage: proving ? "Proving" : "Searching", best });
  };
  process.once("SIGINT", interrupt);
  const hooks = { signal: stop.signal, onProgress: process.stderr.isTTY ? onProgress : undefined };
  const result = await search(hooks).finally(async () => {
    process.off("SIGINT", interrupt);
    (await bar)?.stop();
  });
  // The signal may have come just as the proof ended.
  const isProven = "proven" in result && result.proven;
  if (stop.signal.aborted && !isProven) tell("Stopped. This is the best found so far.");
  return result;
}
