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

  // Not `closedby`, which Safari lacks, and which closes the dialog at the second tap of the two that opened it.
  const pressedOutside = useRef(false);
  function isOutside({ target, offsetX: x, offsetY: y }: MouseEvent): boolean {
    const box = dialog.current;
    return box !== null && target === box && (x < 0 || y < 0 || x > box.offsetWidth || y > box.offsetHeight);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a modal dialog.
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onPointerDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      onClick={(event) => pressedOutside.current && isOutside(event) && dialog.current?.close()}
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
