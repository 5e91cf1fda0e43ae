// Lists as people type them. Each line is cut by its own punctuation into words and their hints, so that forms can mix:
// `1. because`, `rhythm - a regular beat`, `Bonus: gnu, yacht`.
import { introducesWords, isHeading, isMarginal, namesGroup, soundsLikeTitle } from "../names.ts";
import {
  ARTICLE,
  countWords,
  endOfSimpleLines,
  isComment,
  isSentence,
  isTitleCase,
  MARKER,
  PART_OF_SPEECH,
} from "../patterns.ts";
import { type Row, type RowKind, Table } from "../table.ts";

/** What most lines of a file do. It settles the lines that could be read in two ways. */
export interface Style {
  /** Lines start with a bare number, as in `1 cat`. */
  readonly numbered?: boolean;
  /** `Mission: Impossible` is a word and a hint. */
  readonly pairs?: boolean;
  /** `ai: rain, train` is a label and its words. Rows then have the label first. */
  readonly labels?: boolean;
  /** `Paris, Texas` is two words. */
  readonly commas?: boolean;
  /** `hot dog` is two words. */
  readonly spaces?: boolean;
  /** `owl / a bird: it hoots` is cut at its slash. Elsewhere a slash joins two forms, if another separator follows. */
  readonly slashes?: boolean;
  /** Lines start with their clue, so `Which bird hoots? owl` stays in that order like the rest. */
  readonly cluesFirst?: boolean;
  /** Its two groups are a line's word and hint. */
  readonly boundary?: RegExp;
  /** Words have a hint on the next line: any longer text, or only a sentence that uses the word. */
  readonly below?: "definitions" | "examples";
}

/** What stands between a word and its hint, also a run such as `---` that Quizlet was told to use. The hyphen of `pre- and post-war` does not. */
const PAIR =
  /\s(?:[-–—=]+>?|~)\s|(?<=\S)[-–]\s(?!and |or |und |oder )|(?<!,)\s[-–](?=\S+ \S)|–(?=\S+ \S+ )|-{2,}|[:=@]{2,}|(?<![:/])\/{2,}|[—=→：]|:(?![/\d]\S)|\t|(?<![.,;!?]) {2,}|\.{4}[.…]*|\.*…[.…]+|(?<=^\/[^/ ]+\/) /;
const SLASH = / \/ /;
/** A word, a note in brackets or a part of speech, and then a definition. */
const ANNOTATED = new RegExp(
  `^([^\\s(][^(:=]{0,40}?),? ((?:\\(${PART_OF_SPEECH}\\.?(?:[,/] ?${PART_OF_SPEECH}\\.?)*\\)|${PART_OF_SPEECH}\\.(?= ))|(?<=^\\S+ )(?:/[^/ ][^/]*/|\\[[^\\]]+\\]))[ :–—-]+(?!/ |${PART_OF_SPEECH}\\.|[ABC][12]$)(\\S.*)$`,
);
/** A clue and then its answer: after an enumeration, after a question, or in brackets after a sentence with a gap. */
const ANSWERED = [
  /^(.+ \(\d+(?:[,-] ?\d+)*\))[\s:=–—-]+([A-ZÀ-Þ][A-ZÀ-Þ' -]+)$/,
  /^((?:Wh(?:at|ich|o|ere)|How) [^?]+ [^\s?]+\?) +([^\s?.!:=–—(-][^\s?.!]*)$/,
  /^(?=.*___)(.+ .+[.!?]) +\(([^\s()]+)\)$/,
];
/** `woman/women` is two words, unlike `amigo/a`, `km/h` and `AC/DC`. */
const ALTERNATIVES = /^[a-zß-ÿ'’]{2,}(?:\/(?!(?:as|es|in|se|ne|ve)$)[a-zß-ÿ'’]{2,})+$/;
const NEXT_NUMBERED = /[,;]?\s(?=\d{1,4}[.)]\s*[^\s\d])|\s(?=[•\uf0b7].)/;
const NEXT_BARE_NUMBER = /\s(?=\d+\s+\D)/;
const BRACKETED = /\([^()]*\)/g;
/** A middle dot needs a space, since it is also part of words: `col·legi`. */
const ITEM_GAP = /\t|\s{3,}|\s*[|•、､，；]\s*|\s·|·\s|\s\/\s/;
/** Lines longer than this are only cut into lists, which keeps the patterns' work in proportion. */
const MAX_PAIR_LENGTH = 2000;

export function parseTyped(text: string, name: string, style: Style): Table {
  const table = new Table(text, name);
  const keepsSimpleLines = !style.labels && !style.spaces && !style.below && !style.boundary;
  let simpleEnd = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = text.indexOf("\n", start);
    if (keepsSimpleLines && simpleEnd <= start) simpleEnd = endOfSimpleLines(text, start);
    if (end < simpleEnd) {
      // A run of lines without punctuation, each of which is one cell.
      table.addCell(start, end);
      table.endRow(line);
      const before = table.size;
      end = table.addLikeLines(end + 1, simpleEnd, line + 1, "") - 1;
      line += table.size - before;
    } else {
      const rows = parseLine(text.slice(start, end), line, style);
      const nextEnd = text.indexOf("\n", end + 1);
      const hint = nextEnd > 0 && hintBelow(rows, text.slice(end + 1, nextEnd), style);
      for (const row of rows) table.addRow(hint ? { ...row, cells: [row.cells[0], hint] } : row);
      if (hint) [end, line] = [nextEnd, line + 1];
    }
    start = end + 1;
  }
  return table.finish();
}

/** Whether `next` is a sentence that uses the word, perhaps with another ending. */
export function isExampleOf(word: string, next: string): boolean {
  const stem = word.slice(0, Math.max(3, word.length - 2)).toLowerCase();
  return countWords(word) <= 3 && isSentence(next) && (next.toLowerCase().includes(stem) || next.includes("___"));
}

function hintBelow(rows: readonly Row[], nextLine: string, { below }: Style): string | undefined {
  if (!below || rows.length !== 1 || rows[0].cells.length !== 1 || rows[0].kind === "comment") return undefined;
  const [word] = rows[0].cells;
  const next = nextLine.trim().replace(MARKER, "");
  const defines =
    below === "definitions" && countWords(word) < countWords(next) && !soundsLikeTitle(word) && !isSentence(word);
  return defines || isExampleOf(word, next) ? next : undefined;
}

/** The line without spaces or a spreadsheet's empty cells at its ends. */
export function trimLine(line: string): string {
  const text = line.replaceAll("\u00a0", " ");
  let end = text.length;
  while (end > 0 && ",;،؛ \t".includes(text[end - 1])) end--;
  return text.slice(0, end).replace(/^[,;\s]+/, "");
}

export function parseLine(content: string, line: number, style: Style): Row[] {
  const whole = trimLine(content);
  if (whole === "") return [{ cells: [], line }];
  if (isComment(whole)) return [{ cells: [whole], line, kind: "comment" }];
  if (isMarginal(whole)) return [{ cells: [whole], line, kind: "aside" }];
  const commentAt = whole.search(/\s# /);
  const text = commentAt < 0 ? whole : whole.slice(0, commentAt).trimEnd();
  const items = splitMarked(text, style);
  const rows = (items ?? [text])
    .flatMap(splitPairs)
    .flatMap((item) => parseItem(item, line, items ? "item" : "plain", style));
  return commentAt < 0 ? rows : [...rows, { cells: [whole.slice(commentAt)], line, kind: "comment" }];
}

/** The items of a line that starts with a bullet or a number, without their markers. */
export function splitMarked(text: string, { numbered }: Style = {}): string[] | undefined {
  if (MARKER.test(text)) return text.split(NEXT_NUMBERED).map((item) => trimLine(item.replace(MARKER, "")));
  if (!numbered || !/^\d+\s+\S/.test(text)) return undefined;
  const items = /^(?:\d+\s+[^\s\d]+\s*){2,20}$/.test(text) ? text.split(NEXT_BARE_NUMBER) : [text];
  return items.map((item) => item.replace(/^\d+/, "").trim());
}

/** The pairs of `owl = hibou, hen = poule, fox = renard`. Any other text stays whole. */
export function splitPairs(text: string): string[] {
  if (!/[,;] /.test(text)) return [text];
  const pieces = text.split(text.includes("; ") ? "; " : ", ");
  const isPair = (piece: string): boolean => {
    const [head] = splitPair(piece) ?? [];
    return head !== undefined && countWords(head) <= 2;
  };
  return pieces.length > 2 && pieces.every(isPair) ? pieces : [text];
}

function parseItem(text: string, line: number, kind: RowKind, style: Style): Row[] {
  const entries = (words: readonly string[], as = kind, label = ""): Row[] =>
    words.map((word, at) => ({ cells: style.labels ? [at === 0 ? label : "", word] : [word], line, kind: as }));
  const heading = (label: string): Row => ({ cells: [label], line, kind: "heading" });
  if (isHeading(text)) return [heading(text)];
  if (/^"[^"]*"$/.test(text)) return entries([text]);
  const bounded = text.length <= MAX_PAIR_LENGTH && style.boundary?.exec(text);
  if (bounded) return [{ cells: bounded.slice(1), line, kind }];
  const [head, tail] = splitPair(text, style) ?? [];
  if (head === undefined || tail === undefined) {
    const isTitle = soundsLikeTitle(text) && countWords(text.split(",")[0]) > 1;
    const words = (isTitle ? undefined : splitList(text, style)) ?? [text];
    return entries(words.flatMap((word) => (ALTERNATIVES.test(word) ? word.split("/") : word)));
  }
  const words = splitList(tail, { ...style, commas: true });
  if (style.labels && (words || ![head, text].some(soundsLikeTitle))) return entries(words ?? [tail], "item", head);
  if (words ? namesGroup(head) : introducesWords(head) && countWords(tail) === 1) {
    return [heading(head), ...entries(words ?? [tail], "item")];
  }
  if (kind === "plain" && soundsLikeTitle(head)) return [heading(text)];
  const isName = !style.pairs && text.includes(":") && isTitleCase(text) && !isSentence(tail);
  const isPhrase = countWords(head) > 5 && countWords(tail) > 2 && !style.pairs;
  return isName || isPhrase ? entries([text]) : [{ cells: [head, tail], line, kind }];
}

/** A word and its hint, where the line has both. Wide gaps between short items make a list, unless a pair is expected. */
export function splitPair(text: string, style: Style = {}): [string, string] | undefined {
  if (text.length > MAX_PAIR_LENGTH) return undefined;
  const [, clue, answer] = ANSWERED.find((pattern) => pattern.test(text))?.exec(text) ?? [];
  if (answer) return style.cluesFirst ? [clue, answer] : [answer, clue];
  const annotated = ANNOTATED.exec(text);
  if (annotated) return [annotated[1], `${annotated[2]} ${annotated[3]}`];
  // Punctuation inside brackets belongs to the note.
  const masked = text.replace(BRACKETED, (note) => "x".repeat(note.length));
  const [slash, other] = [SLASH.exec(masked), PAIR.exec(masked)];
  const found = slash && (!other || (style.slashes && slash.index < other.index)) ? slash : other;
  if (!found) return undefined;
  const [head, tail] = [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
  const onlyGap = /^[\s/]+$/.test(found[0]) && !style.pairs && !head.startsWith("/");
  return head === "" || tail === "" || (onlyGap && countWords(tail.split(ITEM_GAP)[0]) < 3) ? undefined : [head, tail];
}

/** Whether the line's own form shows that a clue comes before its answer. */
export function isAnswered(text: string): boolean {
  return ANSWERED.some((pattern) => pattern.test(text));
}

/** The words of a line that holds several, if it does. */
export function splitList(text: string, style: Style): string[] | undefined {
  const filled = (items: readonly string[]): string[] => items.map(trimLine).filter(Boolean);
  const spaced = filled(text.split(ITEM_GAP));
  if (spaced.length > 1) return spaced;
  const items = filled(text.split(/[,;،؛](?![^(),;]{0,40}(?:[,;][^(),;]{0,40}){0,3}\))/));
  if (items.length <= 1) return style.spaces && !startsLikeTitle(text) ? text.split(/\s+/) : undefined;
  // A list written as a sentence: `cat, dog and bird.`
  const last = items[items.length - 1].replace(/^(?:and|or) |(?<=^[^.]*)\.$/g, "");
  items.splice(-1, 1, ...((items.length > 2 && /^(\S+) and (\S+)$/.exec(last)?.slice(1)) || [last]));
  const sizes = items.map((item) => countWords(item.replace(BRACKETED, "").replace(ARTICLE, "x")));
  // `bonito, -a` gives another ending, and `Easy come, easy go` is a saying.
  if (items.some((item) => /^[-¨"]-?\S{0,3}$/.test(item)) || items.filter(isLong).length > items.length / 5) {
    return undefined;
  }
  if (items.length > 2) return sizes.includes(1) || style.commas ? items : undefined;
  return style.commas && sizes.includes(1) && isLike(items[0], items[1]) ? items : undefined;
}

function isLong(item: string): boolean {
  return countWords(item.replace(BRACKETED, "")) > 3;
}

function startsLikeTitle(text: string): boolean {
  return soundsLikeTitle(text) || isSentence(text);
}

/** `cow, ice cream` are two words, but `cow, a farm animal` is a word and its definition. */
function isLike(first: string, second: string): boolean {
  return countWords(second) <= 2 && (ARTICLE.test(first) || !ARTICLE.test(second));
}
