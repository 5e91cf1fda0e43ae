/** For `onMouseDown`. It leaves the focus in a field, so that a phone's keyboard stays up and typing goes on. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** For `onClick`, where the second click of a double click would do harm. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
