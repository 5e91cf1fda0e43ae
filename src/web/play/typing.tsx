import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isComposing, type LetterEvents, useLetterEvents } from "../parts/composition.ts";
import { VERBATIM } from "../parts/fields.tsx";

const MAX_LENGTH = 100;

interface Props {
  readonly label: string;
  /** The letters typed so far. */
  readonly value: string;
  /** Gives what the field should hold from now on. */
  onText(text: string): string;
  /** Where it is not given, each letter is a move of its own. */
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
  /** What `onText` kept of a composition that is still going on. */
  const composed = useRef<string>(undefined);
  const enter = useRef(onEnter);
  enter.current = onEnter;

  // Writing to the field ends a composition, which is right only if the page's own keys have changed the letters.
  useLayoutEffect(() => {
    if (!onEnter || !field.current || field.current.value === value || composed.current === value) return;
    composed.current = undefined;
    field.current.value = value;
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as HTMLElement;
      const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
      if (shortcut || document.querySelector("dialog[open]")) return;
      if (target !== field.current && target.matches("input, textarea, select")) return;
      if (event.key === "Enter") {
        if (!isComposing(event) && !event.repeat && !target.matches("button, a, summary")) enter.current?.();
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
    composed.current = undefined;
    const kept = onText(input.value);
    if (input.value !== kept) input.value = kept;
  }

  const letterEvents = useLetterEvents((text, input) => {
    input.value = onText(text);
  });
  const wordEvents: Omit<LetterEvents, "onCompositionStart"> = {
    onInput({ currentTarget, isComposing }) {
      if (isComposing) composed.current = onText(currentTarget.value);
      else read(currentTarget);
    },
    onCompositionEnd: ({ currentTarget }) => read(currentTarget),
  };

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
      {...(onEnter ? wordEvents : letterEvents)}
    />
  );
}
