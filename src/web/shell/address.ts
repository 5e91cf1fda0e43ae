// Addresses such as `#/find/pattern?q=c?t`. They are all fragment, so any static host serves them under any path, and
// what they hold is never sent to it.

export const SCREENS = ["find", "play", "coach", "classroom"] as const;

export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  readonly screen: (typeof SCREENS)[number];
  /** The part of the screen, or `""` for its first. */
  readonly view: string;
  readonly params: Params;
}

/** Any text is some route: an unknown one leads to the daily word. */
export function parseAddress(hash: string): Route {
  const [, name, view, query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const screen = SCREENS.find((each) => each === name);
  if (!screen) return { screen: "play", view: "", params: {} };
  return { screen, view: view.replace(/\/$/, ""), params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Empty parameters are left out. */
export function makeAddress(screen: Route["screen"], view = "", params: Params = {}): string {
  const query = new URLSearchParams(Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]));
  return `#/${screen}${view && `/${view}`}${String(query) && `?${query}`}`;
}

/** The one of `choices` that a parameter names, or else `usual`. */
export function oneOf<Choice>(param: string | undefined, choices: readonly Choice[], usual: Choice): Choice {
  return choices.find((choice) => String(choice) === param) ?? usual;
}
