// Markdown, line by line, so that messages can name the line. Lists and plain lines are left to the text parser.
import { DocumentSize } from "../limits.ts";
import { RULE } from "../patterns.ts";
import type { Block } from "./document.ts";
import { textOfFragment } from "./html.ts";

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n|[ \t].*\n){1,50}---\n/;
const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;

export function parseMarkdown(source: string, name: string): Block[] {
  const plain = (text: string): string => textOfFragment(withoutMarkup(text), name);
  const frontLines = (FRONT_MATTER.exec(source)?.[0].split("\n").length ?? 1) - 1;
  const raw = source.split("\n");
  new DocumentSize(name).add(raw.length - 1, 0);
  const lines = raw.map((line) => line.trim());
  let table: number | undefined;
  return lines.flatMap((text, at): Block | Block[] => {
    const line = at + 1;
    if (at < frontLines) return { cells: RULE.test(text) ? [] : [text], line, kind: "aside" };
    const next = lines[at + 1] ?? "";
    if (!text.includes("|")) table = undefined;
    else if (TABLE_RULE.test(next) || text.startsWith("|")) table ??= at;
    if (table !== undefined) return TABLE_RULE.test(text) ? [] : { cells: splitRow(text).map(plain), line, table };
    if (RULE.test(text) || text.startsWith("```")) return { cells: [], line };
    const heading = /^#{1,6} (.*)$/.exec(text)?.[1].replace(/ #+$/, "").trim() ?? /^\*\*([^*]+:)\*\*$/.exec(text)?.[1];
    if (heading !== undefined || (text && /^={3,}$/.test(next)))
      return { cells: [plain(heading ?? text)], line, kind: "heading" };
    // A bold word and the text after it are a word and its hint, also without a dash.
    const separated = text.replace(/^((?:[-*+] +|\d+[.)] +)?\*\*[^*]*[^*:]\*\*) +(?=\p{L}+ )/u, "$1 - ");
    // A quotation belongs to the line above it, as an indented line does.
    const isNested = /^(?: {2}|\t|>)/.test(raw[at]);
    return { cells: [plain(separated.replace(/^(?:> ?)+/, ""))], line, isNested };
  });
}

function splitRow(text: string): string[] {
  return text.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
}

/** The text without emphasis, links or escapes. */
function withoutMarkup(text: string): string {
  return text
    .replace(/!?\[\[?([^[\]]*)\](?:\]|\([^()]*\))/g, "$1")
    .replace(/(?<![\\\w*])(\*{1,3}|_{1,3}|~~|`)(?=[^\s*_])([^*_`]{1,500}?)(?<=\S)\1(?!\w)/g, "$2")
    .replace(/\\(?=[^\w\s])/g, "");
}
