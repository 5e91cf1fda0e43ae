import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** A section that is drawn only while it is open. */
export function Disclosure(props: { summary: string; startOpen?: boolean; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(props.startOpen ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {/* The toggle event comes late. Opening on the click puts the content there before the next key. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
      <summary
        onClick={(event) => {
          event.preventDefault();
          setOpen(!open);
        }}
      >
        {props.summary}
      </summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}
