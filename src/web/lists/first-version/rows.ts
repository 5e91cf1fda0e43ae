/** A line with something on it. */
export interface Row {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

/** What a layout takes from a row. */
export interface Piece {
  readonly row: Row;
  readonly word: string;
  readonly score?: number;
  readonly definition?: string;
  /** It is a row of column names. */
  readonly header?: boolean;
  /** It lacks the separator that the other rows have. */
  readonly bare?: boolean;
}

export interface Layout {
  /** What the scores are, if there are any. */
  readonly scale?: "ratings" | "counts";
  read(rows: readonly Row[]): Iterable<Piece>;
}

/** `#` and `//` comments, Markdown's fences, and the line in which Excel names its separator. */
const COMMENT = /^(#(?!\d+[.)]? \S)|\/\/|```|sep=.?$)/;
/** Marks that editors leave behind and nobody sees: byte order marks, zero-width spaces, soft hyphens, DOS's end. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z ends DOS files.
const INVISIBLE = /[\ufeff\u200b\u00ad\x1a]/g;
/** The brackets of a JSON array of strings. */
const ARRAY_ENDS = /^\[(?="|$)|(?<="|^)\]$/g;
/** `1.`, `2)`, `(3)`, `#4`, `a)` or a bullet, of which Word makes an `o` and a tab, before the word. */
const MARKER =
  /^(?:#\d+[.)]? +|\d{1,3} [-–] |[o§]\t|\(?\d{1,4}[.)](?!\d)\s*|\(?[a-z]\)\s+|[-*+–—]\s+|[•‣◦▪●○·☐□✓\uf0b7]\s*)(?=\S)/;
/** A second numbered item on the same line. */
const NEXT_ITEM = /[,;]?\s+(?=\d{1,4}[.)]\s*[^\s\d])/;

/** The rows of a line, without comments, numbering, bullets or a spreadsheet's empty cells. */
export function splitRows(source: string, line: number): Row[] {
  const content = trimCells(source.replace(INVISIBLE, "").replace(ARRAY_ENDS, ""));
  if (content === "" || COMMENT.test(content)) return [];
  if (!MARKER.test(content)) return [{ text: uncomment(content), line }];
  const items = uncomment(content).split(NEXT_ITEM);
  return items.map((item) => ({ text: item.replace(MARKER, ""), line }));
}

function uncomment(text: string): string {
  return text.split(/\s# /)[0].trimEnd();
}

function trimCells(line: string): string {
  let end = line.length;
  while (end > 0 && ",; \t".includes(line[end - 1])) end--;
  return line
    .slice(0, end)
    .replace(/^[,;\s]+/, "")
    .trimEnd();
}

export function countWords(text: string): number {
  return text.split(/\s+/).length;
}
