import sniffEncoding from "html-encoding-sniffer";
import { Parser } from "htmlparser2";
import { type DecodeOptions, decodeText } from "../decode.ts";
import { checkNesting } from "../limits.ts";
import { most } from "../shares.ts";
import type { RowKind } from "../table.ts";
import { type Block, DocumentBuilder } from "./document.ts";

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(" "));

const UNSEEN = setOf("script style template title svg noscript iframe select rt rp");
/** The elements that start a new line. Any other can stand inside a word. */
const BLOCKS = setOf(
  "address article aside blockquote body br button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol option p pre section summary textarea ul",
);
/** The parts of a page that surround its content. */
const SURROUNDINGS = setOf("nav header footer aside button");

/** A page's text. Unless an encoding is given, it is the one that the page declares, or UTF-8. */
export function decodePage(bytes: Uint8Array, options: DecodeOptions): string {
  const encoding = options.encoding ?? sniffEncoding(bytes, { defaultEncoding: "UTF-8" });
  return decodeText(bytes, { ...options, encoding });
}

/** What a reader sees of a page. */
export function parseHtml(source: string, fileName: string): Block[] {
  const builder = new DocumentBuilder(fileName);
  /** For each open element, what holds inside it. */
  const open = [{ seen: true, preformatted: false, link: false, bold: false, kind: "plain" as RowKind }];
  const now = (): (typeof open)[number] => open[open.length - 1];
  let [counted, line] = [0, 1];
  // In XML that is not a page, any element could be an entry.
  const isXml = /^\s*<\?xml/.test(source) && !/<html/i.test(source);
  const isBlock = (name: string): boolean => isXml || BLOCKS.has(name);
  const linked = new Set<string>();
  const parser: Parser = new Parser({
    onopentag(name, { hidden, style = "" }) {
      checkNesting(open.length, fileName);
      const isHidden = UNSEEN.has(name) || hidden !== undefined || /display:\s*none/i.test(style);
      if (name === "table" || name === "dl") builder.openTable(name === "dl");
      else if (name === "dt") builder.endRow();
      if (["td", "th", "dt", "dd"].includes(name)) builder.openCell();
      else if (isBlock(name)) builder.endParagraph(name === "br" || name === "hr");
      const { seen, preformatted, link, bold, kind } = now();
      open.push({
        seen: seen && !isHidden,
        preformatted: preformatted || name === "pre",
        link: link || name === "a",
        bold: bold || name === "b" || name === "strong" || name === "dfn",
        kind: kindOf(name, kind),
      });
      builder.kind = now().kind;
      if (name === "ul" || name === "ol") builder.listDepth++;
    },
    onclosetag(name) {
      if (name === "table" || name === "dl") builder.endTable();
      else if (name === "tr") builder.endRow();
      else if (isBlock(name) || name === "td" || name === "th") builder.endParagraph();
      if (name === "ul" || name === "ol") builder.listDepth--;
      if (open.length > 1) open.pop();
      builder.kind = now().kind;
    },
    ontext(text) {
      if (!now().seen) return;
      builder.isBold = now().bold;
      if (now().link) linked.add(text.trim());
      for (; counted < parser.startIndex; counted++) if (source[counted] === "\n") line++;
      for (const [at, piece] of text.split("\n").entries()) {
        if (at > 0 && now().preformatted) builder.endParagraph(true);
        builder.sourceLine = line + at;
        if (now().preformatted) builder.addText(piece);
        else builder.addFlowingText(at > 0 ? ` ${piece}` : piece);
      }
    },
  });
  builder.sourceLine = 1;
  parser.end(source);
  builder.endParagraph();
  return setMenusAside(builder.blocks, linked);
}

/** Lines that are only a link are a menu, unless most lines are: some lists link each word to its definition. */
function setMenusAside(blocks: Block[], linked: ReadonlySet<string>): Block[] {
  const isLink = ({ cells, kind, table }: Block): boolean =>
    table === undefined &&
    kind !== "heading" &&
    cells.length > 0 &&
    cells[0].split(/ *[|·•»] */).every((text) => linked.has(text));
  const content = blocks.filter(({ cells, kind }) => cells.length > 0 && kind !== "aside" && kind !== "heading");
  return most(content, isLink) ? blocks : blocks.map((block) => (isLink(block) ? { ...block, kind: "aside" } : block));
}

function kindOf(element: string, outer: RowKind): RowKind {
  if (outer === "aside" || SURROUNDINGS.has(element)) return "aside";
  if (/^(h[1-6]|caption)$/.test(element)) return "heading";
  return element === "li" ? "item" : outer;
}

/** A piece of HTML as one line of text. */
export function textOfFragment(html: string, fileName: string): string {
  if (!/[<&]/.test(html)) return html;
  return parseHtml(html, fileName)
    .flatMap(({ cells }) => cells)
    .join(", ");
}
