import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** A section that is drawn only while it is open. */
export function Disclosure(props: { summary: string; startOpen?: boolean; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(props.startOpen ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}
