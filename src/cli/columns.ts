// Long lists on a terminal: in columns, and no more than a screenful.
import { graphemes } from "../base/graphemes.ts";
import { formatNumber } from "../base/phrases.ts";
import { screenColumns, widthOf } from "./layout.ts";
import { paint, print } from "./output.ts";

const GUTTER = 2;
/** Rows left for the command, the closing line and the next prompt. */
const MARGIN = 4;

export const screenRows = (): number => Math.max(4, (process.stdout.rows || 24) - MARGIN);

/** More items than this never fit on the screen. */
export function screenful(): number {
  return screenRows() * Math.floor(screenColumns() / (2 + GUTTER));
}

/** Prints items down columns: all of them, or as many as fit the screen. Gives the number printed. */
export function printColumns(items: readonly string[], all: boolean): number {
  const widths = items.map(widthOf);
  const layOut = (rows: number): number[] => {
    const columns: number[] = [];
    for (let start = 0, used = 0; start < items.length; start += rows) {
      const width = widths.slice(start, start + rows).reduce((a, b) => Math.max(a, b)) + GUTTER;
      used += width;
      if (used > screenColumns() && start > 0) break;
      columns.push(width);
    }
    return columns;
  };
  // A short list reads best as one column, so only a longer one is spread out.
  let rows = Math.min(items.length, 10, screenRows());
  const most = all ? items.length : screenRows();
  while (rows < most && layOut(rows).length * rows < items.length) rows = Math.min(most, Math.ceil(rows * 1.05));
  const columns = layOut(rows);
  for (let row = 0; row < rows; row++) {
    const cells = columns.map((width, column) => {
      const at = column * rows + row;
      return at < items.length ? items[at] + " ".repeat(width - widths[at]) : "";
    });
    print(cells.join("").trimEnd());
  }
  return Math.min(items.length, columns.length * rows);
}

/** Closes a list that was cut short. `total` is left out where it is not known. */
export function printRest(shown: number, total?: number): void {
  const of = total === undefined ? "" : ` of ${formatNumber(total)}`;
  print(paint("dim", `The first ${shown}${of}. For more, add "--limit N" or "| less".`));
}

/** `text` cut to the screen's width, less `used` columns. */
export function clip(text: string, used: number): string {
  const room = Math.max(10, screenColumns() - used - GUTTER);
  if (widthOf(text) <= room) return text;
  const characters = graphemes(text).slice(0, room - 1);
  while (widthOf(characters.join("")) >= room) characters.pop();
  return `${characters.join("")}…`;
}
