import type { ComponentChildren, VNode } from "preact";
import { useStore } from "../shell/store.ts";
import type { Outcome } from "../workers/use-task.ts";
import { downloads } from "../workers/worker-client.ts";

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="notice" role="alert">
      {children}
    </p>
  );
}

/** Why a task failed, with a second try where that could help. */
export function Failure({ of: { fault, retry } }: { of: Outcome<unknown> }): VNode | null {
  if (!fault) return null;
  return (
    <Notice>
      {fault.message}{" "}
      {(!fault.code || fault.code === "unreadable") && (
        <button type="button" class="link" onClick={retry}>
          Try again
        </button>
      )}
    </Notice>
  );
}

/** Progress, which fades in only if the wait is long enough to notice. A download under way takes its place. */
export function Working({ label, done }: { label: string; done?: number }): VNode {
  const files = useStore(downloads);
  // The dictionary is by far the largest, so it is the one to wait for.
  const file = files.find(({ download }) => download.endsWith("/dictionary")) ?? files.at(0);
  const value = file?.done ?? done;
  const text = file ? `Loading the ${file.download.endsWith("/dictionary") ? "dictionary" : "words"}…` : label;
  return (
    <div class="working">
      <span aria-hidden="true">{text}</span>
      {value === undefined ? (
        <progress key="unknown" aria-label={text} />
      ) : (
        <progress value={value} aria-label={text} />
      )}
    </div>
  );
}
