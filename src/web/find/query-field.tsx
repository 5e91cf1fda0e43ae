import type { VNode } from "preact";
import { TextField } from "../parts/fields.tsx";
import { setParams } from "../shell/router.ts";
import type { Fault } from "../workers/fault.ts";

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly query: string;
  readonly fault: Fault | undefined;
}

/** The field for a pattern or an equation. Under a malformed one it marks the place. */
export function QueryField({ label, placeholder, query, fault }: Props): VNode {
  const { offset, message } = fault ?? {};
  return (
    <>
      <TextField
        large
        label={label}
        value={query}
        placeholder={placeholder}
        aria-invalid={offset !== undefined}
        aria-describedby="query-fault"
        onChange={(q) => setParams({ q })}
      />
      <div id="query-fault" aria-live="polite">
        {offset !== undefined && (
          <p class="notice">
            <code>
              {query.slice(0, offset).slice(-40)}
              <mark>{query[offset] ?? "\u00a0"}</mark>
              {query.slice(offset + 1, offset + 40)}
            </code>{" "}
            {message}
          </p>
        )}
      </div>
    </>
  );
}

/** The outcome without a fault that the field shows. */
export function withoutQueryFault<Outcome extends { readonly fault?: Fault }>(outcome: Outcome): Outcome {
  return outcome.fault?.offset === undefined ? outcome : { ...outcome, fault: undefined };
}
