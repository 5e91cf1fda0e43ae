import { useLayoutEffect, useState } from "preact/hooks";
import { type Fault, toFault } from "./fault.ts";

export interface Outcome<Result> {
  /** The last result, which stays while the next is worked out, so that the page does not flicker. */
  readonly result?: Result;
  readonly fault?: Fault;
  readonly busy: boolean;
  retry(): void;
}

/** Runs `task` whenever `inputs` change. Only the newest run counts, and the signal tells the others so. */
export function useTask<Result>(
  task: (superseded: AbortSignal) => Promise<Result | undefined>,
  inputs: readonly unknown[],
): Outcome<Result> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ result?: Result; fault?: Fault; wanted?: readonly unknown[] }>({});
  const wanted = [attempt, ...inputs];
  useLayoutEffect(() => {
    const run = new AbortController();
    task(run.signal).then(
      (result) => run.signal.aborted || setLast({ result, wanted }),
      (error) => run.signal.aborted || setLast({ fault: toFault(error), wanted }),
    );
    return () => run.abort();
  }, wanted);
  const busy = wanted.some((input, at) => input !== last.wanted?.[at]);
  return { result: last.result, fault: busy ? undefined : last.fault, busy, retry: () => setAttempt(attempt + 1) };
}
