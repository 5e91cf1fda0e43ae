import { useState } from "preact/hooks";
import { type Outcome, useTask } from "./use-task.ts";

type Action = (superseded: AbortSignal) => Promise<string | undefined>;

/** Runs what a button asks for, one action at a time. An action's result is a sentence for the user. */
export function useAction(): Outcome<string> & { run(action?: Action): void } {
  const [asked, setAsked] = useState<{ action?: Action }>({});
  const outcome = useTask(async (superseded) => asked.action?.(superseded), [asked]);
  const busy = outcome.busy && asked.action !== undefined;
  return { ...outcome, busy, result: outcome.busy ? undefined : outcome.result, run: (action) => setAsked({ action }) };
}
