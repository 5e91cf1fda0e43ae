// Which parser a file needs. Its contents decide, since pasted text and standard input have no name.
import { WordwrightError } from "../../base/errors.ts";
import { decodeText, unifyLineEnds } from "./decode.ts";
import { checkFileSize } from "./limits.ts";
import type { ReadOptions } from "./options.ts";

export type Source = { readonly name: string } & (
  | { readonly type: "text" | "json" | "anki" | "markdown" | "html" | "hunspell"; readonly text: string }
  /** These are left undecoded: a page names its own encoding. */
  | { readonly type: "office" | "page"; readonly bytes: Uint8Array }
);

const HEAD_SIZE = 4096;

const HTML_START =
  /^(?:\ufeff|\xef\xbb\xbf)?\s*(?:```\w*\s+)?<(?:!--|!doctype|\?xml|(?:html|head|body|meta|title|link|style|script|main|header|nav|section|article|div|span|p|h[1-6]|ul|ol|li|dl|table|tr|pre|br|center|font|form|blockquote|figure|aside|footer)[\s/>])/i;
const HTML_CLOSING = /<\/(?:html|body|head|div|p|li|td|h[1-6]|section|article)>/i;
/** Comments, imports and the like above a program's data. */
const PREAMBLE = "^\\s*(?:(?:```|//|#|/\\*|\\*|<\\?php|import |from |package ).*\\n\\s*)*";
const JSON_START = new RegExp(`${PREAMBLE}(?:\\[\\s*(?:["'{[\\]]|[^\\],]+,[^\\]]+\\]\\s*$)|\\{\\s*(?:["']|\\w+\\s*:))`);
/** `const words = [`, `words <- c("` and their relatives, in any programming language. */
const ASSIGNMENT = new RegExp(
  `${PREAMBLE}(?:export default|[\\w$ .:;&<>[\\]]{1,100}(?:=|<-))\\s*(?:new )?[\\w.<>[\\]!]{0,40}(?:\\(?|\\] )[([{]\\s*(?:["'\`{[]|\\w+\\s*:|//|#)`,
);
const ANKI =
  /^#(?:separator|html|(?:tags|deck|notetype|guid) column):|\{\{c\d+::|\t.*(?:<br ?\/?>|<\/(?:div|b|i|span)>|&nbsp;|\[sound:)/im;
const MARKDOWN = /^(?:[-*+] +|\d+\. +)?(?:\*\*[^*\n]+\*\*|\[[^\]\n]+\]\()|^\|?(?: *:?-{2,}:? *\|)+|^\| .* \|$/m;

/** Whether a text, or the start of one, is a web page. */
function isHtml(head: string, name: string, isProse = false): boolean {
  if (/\.x?html?$/i.test(name) || /^\s*<(?:!doctype|html)/i.test(head)) return true;
  // Anki's fields and Markdown's lines hold tags too, but their line ends count.
  if (!isProse && (ANKI.test(head) || /\.md$/i.test(name))) return false;
  return HTML_START.test(head) || (isProse ? /<\/[a-z]+\d?>/i : HTML_CLOSING).test(head);
}

export function identify(contents: string | Uint8Array, options: ReadOptions): Source {
  const { name = "The list", affixes, prose, asIs } = options;
  const isPage = (head: string): boolean => isHtml(head, name, prose);
  if (typeof contents !== "string") {
    checkFileSize(contents.length, name);
    const head = String.fromCharCode(...contents.subarray(0, HEAD_SIZE));
    if (head.startsWith("PK\x03\x04")) return { type: "office", name, bytes: contents };
    if (isPage(head) && !head.includes("\0")) return { type: "page", name, bytes: contents };
  }
  const encoding = options.encoding ?? (affixes === undefined ? undefined : hunspellEncoding(affixes));
  const decoded =
    typeof contents === "string"
      ? contents.replace(/^\ufeff/, "")
      : decodeText(contents, { name, encoding, lenient: prose });
  const text = normalised(unifyLineEnds(decoded));
  if (!/\S/.test(text)) throw new WordwrightError("no-words", `${name} is empty.`);
  const head = text.slice(0, HEAD_SIZE);
  if (isPage(head)) return { type: "html", name, text };
  return { type: asIs || prose ? "text" : typeOfText(head, name, affixes !== undefined), name, text };
}

/** macOS stores an accent as a character of its own, and text from a web page has no-break spaces. */
function normalised(text: string): string {
  const spaced = text.includes("\u00a0") ? text.replace(/(?<!\d)\u00a0|\u00a0(?!\d{3})/g, " ") : text;
  return /[\u0300-\uffff]/.test(spaced) ? spaced.normalize() : spaced;
}

function typeOfText(
  head: string,
  name: string,
  hasAffixes: boolean,
): "text" | "json" | "anki" | "markdown" | "hunspell" {
  if (/^[SP]FX[ \t]+\S+[ \t]+\S+[ \t]+\S/m.test(head) || (/\.aff$/i.test(name) && /^(SET|TRY|FLAG) /m.test(head))) {
    throw new WordwrightError("no-words", `${name} holds Hunspell's affix rules. Use the .dic file beside it.`);
  }
  // A .dic file starts with its number of stems, and goes on with `stem/FLAGS`.
  const isCounted = /^(?:#.*\n|[ \t]*\n)*[ \t]*\d+[ \t]*(?:#.*)?\n/.test(head);
  if (isCounted && (hasAffixes || /^[^\s/]+\/[^\s/]+(\s|$)/m.test(head))) return "hunspell";
  if (JSON_START.test(head) || ASSIGNMENT.test(head)) return "json";
  if (ANKI.test(head)) return "anki";
  return /\.(md|markdown)$/i.test(name) || MARKDOWN.test(head) ? "markdown" : "text";
}

/** An affix file names the encoding of both Hunspell files. The format's default is ISO 8859-1. */
export function hunspellEncoding(affixes: string | Uint8Array): string {
  const text = typeof affixes === "string" ? affixes : decodeText(affixes, { lenient: true });
  const declared = /^\ufeff?SET[ \t]+(\S+)/m.exec(text)?.[1] ?? "ISO8859-1";
  return declared.replace(/^microsoft-/i, "").replace(/^TIS620-2533$/i, "tis-620");
}
