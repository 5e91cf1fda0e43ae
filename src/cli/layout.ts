// Text that has to fit a terminal. Measuring it takes Unicode tables that load more slowly than most searches run, so
// a program whose output is piped does without this module's libraries, and must not call `widthOf`, `padTo` or `wrap`.
import { printable } from "../base/printable.ts";

let stringWidth: typeof import("string-width").default;
let wrapAnsi: typeof import("wrap-ansi").default;

export async function loadLayout(): Promise<void> {
  stringWidth = (await import("string-width")).default;
  wrapAnsi = (await import("wrap-ansi")).default;
}

export const screenColumns = (): number => process.stdout.columns || 80;

/** The columns that `text` takes. Colours take none, and a wide character such as 字 takes two. */
export const widthOf = (text: string): number => stringWidth(text);

export function padTo(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Text from anywhere, as lines that fit. Empty text has none. */
export function wrap(text: string, columns: number): string[] {
  return text ? wrapAnsi(printable(text), Math.max(columns, 2), { hard: true }).split("\n") : [];
}
