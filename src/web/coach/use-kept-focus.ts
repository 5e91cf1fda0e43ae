import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface PageProps {
  readonly ref: RefObject<HTMLDivElement | null>;
  onClickCapture(event: MouseEvent): void;
}

/**
 * Most of the coach's buttons leave the page once they are pressed. For a keyboard, this passes the focus on: to the row
 * that waits for its marks, or else to the field for a guess. After a tap that would open a phone's keyboard.
 */
export function useKeptFocus(unmarked: boolean): PageProps {
  const ref = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element>(undefined);
  useLayoutEffect(() => {
    if (pressed.current?.isConnected !== false) return;
    pressed.current = undefined;
    if (document.activeElement !== document.body) return;
    const next = unmarked ? ".clue-board > :last-child .tile" : "input[type=text], .game-over a";
    ref.current?.querySelector<HTMLElement>(next)?.focus();
  });
  return {
    ref,
    onClickCapture({ detail, target }) {
      pressed.current = detail === 0 ? (target as Element) : undefined;
    },
  };
}
