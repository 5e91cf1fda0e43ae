import Papa from "papaparse";
import { isNumber } from "./numbers.ts";
import type { Row } from "./rows.ts";

export interface Cells {
  readonly row: Row;
  readonly cells: readonly string[];
}

/** A quoted cell may run over this many rows. Beyond that, the quote is taken for part of a word. */
const MAX_CELL_ROWS = 20;

/** Cuts rows into cells, with CSV's quoting. A space as the separator stands for any white space. */
export function* splitCells(rows: readonly Row[], separator: string): Generator<Cells> {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let cells = row.text.split(separator === " " ? /[ \t]+/ : separator);
    let text = row.text;
    for (let last = at; text.includes('"') && last < at + MAX_CELL_ROWS; text += ` ${rows[++last].text}`) {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
      if (errors.length === 0) [cells, at] = [data[0], last];
      if (errors[0]?.code !== "MissingQuotes" || last + 1 === rows.length) break;
    }
    yield { row, cells };
  }
}

/** Rejoins text that a separator only punctuates: the `;` of `To err is human; to forgive, divine;50`. */
export function rejoinPhrases(cells: readonly string[], separator: string): string[] {
  const joined: string[] = [];
  let afterText = false;
  for (const cell of cells) {
    const text = !isNumber(cell.trim());
    const punctuates = separator === " " || (cell.startsWith(" ") && ",;:".includes(separator));
    if (afterText && text && punctuates) joined[joined.length - 1] += separator + cell;
    else joined.push(cell);
    afterText = text;
  }
  return joined;
}
