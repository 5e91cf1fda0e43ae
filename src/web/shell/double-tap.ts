import { singleClicks } from "../parts/clicks.ts";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/**
 * A button often goes away when it is tapped, or opens a dialog. The second tap of two would then press whatever has
 * taken its place: after "Next word", a key of the next game. This drops such a tap, and the second on a button that
 * acts `once`, which may have moved, or which the browser may count as a first.
 */
export function ignoreStrayTaps(): void {
  let last: { readonly event: MouseEvent; readonly target: Element } | undefined;
  function onClick(event: MouseEvent): void {
    // A click that a key or a screen reader made has no place.
    if (event.detail === 0) return;
    const isStray =
      last !== undefined &&
      (singleClicks.has(last.event) || isOutOfReach(last.target)) &&
      (event.detail > 1 || event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS) &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP_PIXELS;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, target: event.target as Element };
  }
  addEventListener("click", onClick, { capture: true });
}

function isOutOfReach(element: Element): boolean {
  const topDialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return !(topDialog ?? document).contains(element);
}
