import type { VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Paged } from "../parts/paged.tsx";
import type { Sample } from "./reading.ts";

export interface Omission {
  readonly text: string;
  readonly reason: string;
  readonly line?: number;
}

/** What a list had that was not taken, and why. */
export function SkippedList({ skipped: { count, first } }: { skipped: Sample<Omission> }): VNode | null {
  if (count === 0) return null;
  return (
    <Disclosure summary={`${counted(count, "item")} skipped`}>
      <Paged class="skipped" items={first} total={count} page={30}>
        {({ text, reason, line }) => (
          <>
            <span>{text.slice(0, 80)}</span>
            <small>{line ? `${reason}, line ${line}` : reason}</small>
          </>
        )}
      </Paged>
    </Disclosure>
  );
}
