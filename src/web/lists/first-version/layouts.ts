// Which piece of a row is the word. A file has one layout, chosen by what most of a sample of its rows look like, so
// that one phrase with a comma or a number in it changes nothing.

import { share } from "../../../words/read/shares.ts";
import { splitCells } from "./cells.ts";
import { countWords, type Layout, type Piece, type Row } from "./rows.ts";
import { namesColumns, tableLayout } from "./table.ts";
import { isHeading, soundsLikeTitle, TOP_ROWS } from "./titles.ts";

/** A list with fewer rows than this was probably typed by hand. */
const TYPED_ROWS = 80;
const PAIR = /\s[-–—=]\s|[—=]|:(?!\/)/;

const PLAIN: Layout = {
  read: (rows) => rows.map((row) => ({ row, word: row.text, bare: true })),
};

/** The layout of a file, from its first rows and some of the others, or `undefined` for running text. */
export function chooseLayout(rows: readonly Row[]): Layout | undefined {
  // `1 cat`, `2 dog` is numbering, where other numbers before a word would be counts.
  const first = rows.slice(0, TOP_ROWS).findIndex(({ text }) => text.startsWith("1 "));
  const numbered = first >= 0 && rows.slice(first, first + 3).every(({ text }, at) => text.startsWith(`${at + 1} `));
  if (!numbered) return layoutOf(rows);
  const unnumbered = (some: readonly Row[]): Row[] =>
    some.map(({ text, line }) => ({ text: text.replace(/^\d+ +(?:[-–:] +)?/, ""), line }));
  const layout = layoutOf(unnumbered(rows));
  return layout && { ...layout, read: (some) => layout.read(unnumbered(some)) };
}

function layoutOf(rows: readonly Row[]): Layout | undefined {
  if (!rows.some(({ text }) => /[\s,;:|=•—"]/.test(text))) return PLAIN;
  const top = rows.slice(0, TOP_ROWS);
  const aboveList = (row: Row): boolean => soundsLikeTitle(splitPair(row.text)?.[0] ?? row.text) || namesColumns(row);
  const body = rows.filter((row) => !(top.includes(row) && aboveList(row) && !/:.*,/.test(row.text)));
  const sample = body.length > 0 ? body : rows;
  // In this order, since `word 0,5` has a decimal comma and `ice cream,12` a phrase.
  for (const separator of ["\t", ";", "|", " ", ",", ":"]) {
    const table = tableLayout(top, sample, separator);
    if (table) return table;
  }
  let layout = delimitedLayout(sample, "\t") ?? delimitedLayout(sample, "   ") ?? pairsLayout(sample);
  for (const separator of ["|", "•", ";", ","]) layout ??= delimitedLayout(sample, separator);
  if (layout) return wordFirst(layout, sample);
  if (isProse(sample)) return undefined;
  if (
    rows.length === 1 &&
    /^[\p{L}\p{M}'’-]+( +[\p{L}\p{M}'’-]+){4,}/u.test(rows[0].text) &&
    !/[,;.!?]/.test(rows[0].text)
  ) {
    return separated(" ");
  }
  return rows.length < TYPED_ROWS ? { read: (all) => all.flatMap(readTyped) } : PLAIN;
}

/** A row of a short list, which was typed and may mix forms: `Bonus: rhythm`, `cat, dog, hen`, `knight (silent k)`. */
function readTyped(row: Row): Piece[] {
  const [label] = splitPair(row.text) ?? [];
  const labelled = label && !isHeading(row.text) && /^(bonus|challenge|extra)\b|\bwords$/i.test(label);
  if (labelled || /^[^\s,]+(, [^\s,]+){2,}$/.test(row.text)) return [...separated(",").read([row])];
  const [, word = row.text, definition] = /^([^(]+) \((.+)\)$/.exec(row.text) ?? [];
  return [{ row, word, definition, bare: true }];
}

function splitPair(text: string): [string, string] | undefined {
  const found = PAIR.exec(text);
  if (!found || found.index === 0 || found.index + found[0].length === text.length) return undefined;
  return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
}

/** The layout turned round where the file has the clue first: `a small pet - cat`. */
function wordFirst(layout: Layout, sample: readonly Row[]): Layout {
  const turned = ({ word, definition }: Piece): boolean => countWords(word) >= 3 && countWords(definition || word) <= 2;
  if (share([...layout.read(sample)], turned) <= 0.6) return layout;
  const turn = (piece: Piece): Piece =>
    piece.definition ? { ...piece, word: piece.definition, definition: piece.word } : piece;
  return { read: (rows) => Array.from(layout.read(rows), turn) };
}

/** `word: definition`, with a dash or the like. */
function pairsLayout(sample: readonly Row[]): Layout | undefined {
  const isPair = ({ text }: Row): boolean => {
    const [word, rest] = splitPair(text) ?? [];
    if (!word || !rest || /[,;]/.test(word)) return false;
    // `Week 3: cat, dog` and `Monday: cat, dog` are labelled lists.
    if (/^\p{Lu}\S*(day|\s.+)$/u.test(word) && /^[^\s,]+(, [^\s,]+)+$/.test(rest)) return false;
    return (countWords(word) <= 5 || countWords(rest) <= 2) && !soundsLikeTitle(word);
  };
  if (share(sample, isPair) < 0.5 || sample.filter(isPair).length < Math.min(2, sample.length)) return undefined;
  return {
    read: (rows) =>
      rows.map((row) => {
        const [word, definition] = splitPair(row.text) ?? [];
        return word && definition ? { row, word, definition } : { row, word: row.text, bare: true };
      }),
  };
}

/** Rows cut by a comma, semicolon or tab: a word and its definition, or only more words. */
function delimitedLayout(sample: readonly Row[], separator: string): Layout | undefined {
  const tabs = separator === "\t";
  const cut = [...splitCells(tabs ? sample : sample.map(unlabelled), separator)].map(({ cells }) =>
    cells.filter((cell) => cell.trim()),
  );
  const several = cut.filter((cells) => cells.length > 1);
  const wordsIn = (cell: string): number => countWords(cell.trim());
  // Commas also stand in phrases, so there the first cell must be short enough for a headword.
  const headword = tabs || share(several, ([first]) => wordsIn(first) <= 3) > 0.8;
  // On a lone row, `cow, ice cream` is likelier than a definition of two words.
  const margin = several.length > 1 ? 0 : 1;
  const explained = share(several, ([first, second]) => wordsIn(second) > wordsIn(first) + margin) > 0.5;
  const spaced = (cell: string): boolean => ",;".includes(separator) && cell[0] === " ";
  const twoColumns = cut.length > 1 && (tabs ? several : cut).every((cells) => cells.length === 2 && !spaced(cells[1]));
  const most = several.length >= Math.max(cut.length / 2, Math.min(2, cut.length));
  if (most && headword && (explained || twoColumns)) return secondColumn(separator);
  const items = cut.flat();
  const listed = items.length >= 1.5 * cut.length && share(items, (item) => wordsIn(item) <= 3) > 0.8;
  return listed ? separated(separator) : undefined;
}

function secondColumn(separator: string): Layout {
  return {
    *read(rows) {
      for (const { row, cells } of splitCells(rows, separator)) {
        // A comma may be the definition's own, but a tab starts another column.
        const definition = cells
          .slice(1, separator === "\t" ? 2 : undefined)
          .join(separator)
          .trim();
        yield { row, word: cells[0], definition, bare: cells.length === 1 };
      }
    },
  };
}

/** The row without a label such as `Week 3:` before its words. */
function unlabelled(row: Row): Row {
  return { line: row.line, text: row.text.replace(/^[^:,;\t]+:\s*(?=\S)/, "") };
}

function separated(separator: string): Layout {
  return {
    *read(rows) {
      for (const row of rows) {
        const items = unlabelled(row);
        const label = row.text.slice(0, row.text.length - items.text.length).trim();
        if (label) yield { row, word: label };
        const [{ cells }] = splitCells([items], separator);
        for (const [at, cell] of cells.entries()) {
          // A list written as a sentence: `cat, dog, and bird.`
          const word = at > 0 && at === cells.length - 1 ? cell.trim().replace(/^(and|or) |(?<!\..*)\.$/g, "") : cell;
          const both = at > 1 && at === cells.length - 1 ? /^(\S+) and (\S+)$/.exec(word)?.slice(1) : undefined;
          for (const each of both ?? [word])
            if (each.trim()) yield { row, word: each, bare: cells.length === 1 && !label };
        }
      }
    },
  };
}

/** Long rows in which sentences end and others begin. A list of sayings has the first but not the second. */
function isProse(sample: readonly Row[]): boolean {
  const long = sample.filter(({ text }) => countWords(text) >= 7);
  const runOn = ({ text }: Row): boolean => /\p{Ll}{3}[.!?]["”’»]? +["“«]?\p{Lu}/u.test(text);
  return long.length >= 0.4 * sample.length && share(long, runOn) >= 0.1;
}
