import type { ComponentChildren, VNode } from "preact";
import type { Outcome } from "../workers/use-task.ts";
import { Failure, Working } from "./notice.tsx";

interface Props {
  readonly of: Outcome<unknown>;
  readonly label?: string;
  /** What to show while the worker is busy. */
  readonly progress?: VNode;
  readonly headline: string | undefined;
  /** What stands beside the headline. */
  readonly beside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The column in which a worker answers. */
export function ResultsPanel({ of, label = "Results", progress, headline, beside, children }: Props): VNode {
  return (
    <section class="stack results" aria-label={label} aria-busy={of.busy}>
      {of.busy && (progress ?? <Working label="Searching…" />)}
      <Failure of={of} />
      <div class={headline ? "results-head" : "results-head empty"}>
        <p role="status">{headline}</p>
        {beside}
      </div>
      {children}
    </section>
  );
}
