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
      const quoted = splitQuoted(text, separator);
      if (Array.isArray(quoted)) [cells, at] = [quoted, last];
      if (quoted !== "unclosed" || last + 1 === rows.length) break;
    }
    yield { row, cells };
  }
}

function splitQuoted(text: string, separator: string): string[] | "unclosed" | "malformed" {
  const cells: string[] = [];
  for (let rest = text + separator; rest !== ""; ) {
    const quoted = /^"([^"]*(?:""[^"]*)*)"(?!")/.exec(rest);
    if (!quoted && rest.startsWith('"')) return "unclosed";
    const start = quoted?.[0].length ?? 0;
    const end = rest.indexOf(separator, start);
    if (quoted && rest.slice(start, end).trim() !== "") return "malformed";
    cells.push(quoted ? quoted[1].replaceAll('""', '"') : rest.slice(0, end));
    rest = rest.slice(end + separator.length);
  }
  return cells;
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
