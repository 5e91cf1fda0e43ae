/** For `onMouseDown`. It leaves the focus in a field, so that a phone's keyboard stays up and typing goes on. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** The clicks that `once` has acted on. The shell drops the second of such a pair, wherever it lands. */
export const singleClicks = new WeakSet<MouseEvent>();

/** For `onClick`, where the second click of a double click would do harm. */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail > 1) return;
    singleClicks.add(event);
    act();
  };
}
