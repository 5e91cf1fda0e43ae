import type { VNode } from "preact";
import { makeAddress, type Params } from "../shell/address.ts";

export type Example = readonly [params: Params, explanation: string];

/** Searches to tap. */
export function Examples({ view, of }: { view: string; of: readonly Example[] }): VNode {
  return (
    <ul class="examples">
      {of.map(([params, explanation]) => (
        <li key={explanation}>
          <a href={makeAddress("find", view, params)}>
            <code>{params.q}</code> <span>{explanation}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
