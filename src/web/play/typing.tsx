import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../parts/fields.tsx";

const MAX_LENGTH = 100;

interface Props {
  readonly label: string;
  /** The letters typed so far. */
  readonly value: string;
  /** Gives what the field should hold from now on. */
  onText(text: string): string;
  onEnter?(): void;
  /** Whether a tap should leave a phone's own keyboard down. */
  readonly quiet?: boolean;
}

/**
 * An invisible text field that lies over the board. Keys are left to the browser to turn into text, which is what makes
 * shortcuts, dead keys, input methods and a phone's own keyboard work.
 */
export function Typing({ label, value, onText, onEnter, quiet }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const enter = useRef(onEnter);
  enter.current = onEnter;

  useLayoutEffect(() => {
    if (field.current && !composing.current && field.current.value !== value) field.current.value = value;
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as HTMLElement;
      const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
      if (shortcut || document.querySelector("dialog[open]")) return;
      if (target !== field.current && target.matches("input, textarea, select")) return;
      if (event.key === "Enter") {
        // Safari ends a composition before its Enter arrives, and marks that only by the key code.
        const confirming = event.isComposing || event.keyCode === 229;
        if (!confirming && !event.repeat && !target.matches("button, a, summary")) enter.current?.();
      } else if (/^(\S|Backspace|Dead|Process)$/u.test(event.key)) {
        field.current?.focus({ preventScroll: true });
        // The board shows no caret, so typing is always at the end.
        if (!event.isComposing) field.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH);
      }
    }
    addEventListener("keydown", onKeyDown);
    // On a phone, focus would raise a second keyboard.
    if (matchMedia("(pointer: fine)").matches)
      requestAnimationFrame(() => field.current?.focus({ preventScroll: true }));
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  function read(input: HTMLInputElement): void {
    const kept = onText(input.value);
    if (input.value !== kept) input.value = kept;
  }

  return (
    <input
      ref={field}
      class="typing"
      type="text"
      aria-label={label}
      maxLength={MAX_LENGTH}
      inputMode={quiet ? "none" : "text"}
      enterkeyhint="go"
      {...VERBATIM}
      onInput={({ currentTarget, isComposing }) => {
        composing.current = isComposing;
        if (!isComposing) read(currentTarget);
        // Android composes every word, so a guess must show while it is being composed.
        else if (onEnter) onText(currentTarget.value);
      }}
      onCompositionEnd={({ currentTarget }) => {
        composing.current = false;
        read(currentTarget);
      }}
    />
  );
}
