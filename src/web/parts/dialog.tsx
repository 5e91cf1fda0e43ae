import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

/** A modal dialog, open for as long as it is drawn. */
export function Dialog(props: {
  title: string;
  closeLabel?: string;
  /** `byButton` is false after Esc or a tap outside. */
  onClose(byButton: boolean): void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      closedby="any"
      onClose={() => props.onClose(dialog.current?.returnValue === "button")}
    >
      <div class="dialog-head">
        <h2 id={heading}>{props.title}</h2>
        <button type="button" onClick={() => dialog.current?.close("button")}>
          {props.closeLabel ?? "Done"}
        </button>
      </div>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}
