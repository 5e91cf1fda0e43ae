// Word, Excel and OpenDocument files, which are ZIP archives of XML. The libraries for whole documents are
// asynchronous, and `readWordList` is not.
import { unzipSync } from "fflate";
import { WordwrightError } from "../../../base/errors.ts";
import { checkFileSize } from "../limits.ts";
import type { RowKind } from "../table.ts";
import { type Block, DocumentBuilder } from "./document.ts";
import { parseWorkbook } from "./xlsx.ts";
import { type Part, walkXml } from "./xml.ts";

const WANTED =
  /^(word\/(document\d*|styles)\.xml|xl\/(workbook|sharedStrings|styles|worksheets\/[^/]+|_rels\/workbook)\.xml(\.rels)?|content\.xml)$/;
/** A spreadsheet repeats an empty cell to the end of its row, thousands of times. */
const MAX_REPEATS = 50;

export function parseOffice(bytes: Uint8Array, name: string): Block[] {
  const files = Object.entries(unzip(bytes, name));
  const parts = Object.fromEntries(files.map(([path, content]) => [path, { bytes: content, fileName: name }]));
  const document = parts["word/document.xml"] ?? parts["word/document2.xml"];
  if (document) return parseWord(document, parts["word/styles.xml"]);
  if (parts["xl/workbook.xml"]) return parseWorkbook(parts, name);
  if (parts["content.xml"]) return parseOpenDocument(parts["content.xml"]);
  throw new WordwrightError(
    "not-text",
    `${name} is a ZIP archive, but not a Word or Excel file. Unpack it, or save the list as text.`,
  );
}

function unzip(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter(part) {
        if (!WANTED.test(part.name)) return false;
        size += part.originalSize;
        checkFileSize(size, `${name}, once unpacked,`);
        return true;
      },
    });
  } catch (cause) {
    if (cause instanceof WordwrightError) throw cause;
    throw new WordwrightError("not-text", `${name} is a damaged Word, Excel or ZIP file.`, { cause });
  }
}

/** The kind of paragraph that each style makes. A style's id is in the author's language, but its name is not. */
function readStyles(styles: Part | undefined): Map<string | undefined, RowKind> {
  const kinds = new Map<string | undefined, RowKind>();
  let id: string | undefined;
  walkXml(styles, {
    open(name, { styleId, val = "" }) {
      if (name === "style") id = styleId;
      else if (name === "name" && /^(heading|title|subtitle)/i.test(val)) kinds.set(id, "heading");
      else if (name === "numId" && val !== "0" && !kinds.has(id)) kinds.set(id, "item");
    },
  });
  return kinds;
}

function parseWord(document: Part, styles: Part | undefined): Block[] {
  const kinds = readStyles(styles);
  const builder = new DocumentBuilder(document.fileName);
  walkXml(document, {
    // `Fallback` repeats a text box for older programs, and `tabs` holds tab stops.
    ignored: ["Fallback", "tabs", "moveFrom", "pPrChange", "rt"],
    open(name, { val }) {
      if (name === "p") {
        builder.endParagraph();
        [builder.kind, builder.listDepth] = ["plain", 0];
      } else if (name === "ilvl") builder.listDepth = Number(val) + 1;
      else if (name === "pStyle") builder.kind = kinds.get(val) ?? "plain";
      else if (name === "numId" && builder.kind !== "heading") builder.kind = val === "0" ? "plain" : "item";
      else if (name === "r") builder.isBold = false;
      else if (name === "b") builder.isBold = val !== "0" && val !== "false";
      else if (name === "tab") builder.addText("\t");
      else if (name === "noBreakHyphen") builder.addText("-");
      else if (name === "br" || name === "cr") builder.endParagraph();
      else if (name === "tbl") builder.openTable();
      else if (name === "tc") builder.openCell();
    },
    close(name) {
      if (name === "p") builder.endParagraph(true);
      else if (name === "tr") builder.endRow();
      else if (name === "tbl") builder.endTable();
    },
    text: (text, parent) => parent === "t" && builder.addText(text),
  });
  return builder.blocks;
}

function parseOpenDocument(content: Part): Block[] {
  const builder = new DocumentBuilder(content.fileName);
  let cell = { repeats: 1, text: "" };
  walkXml(content, {
    ignored: ["annotation", "tracked-changes", "note", "automatic-styles"],
    open(name, attributes) {
      if (name === "list") builder.listDepth++;
      else if (name === "h") builder.kind = "heading";
      else if (name === "p")
        builder.kind = /title/i.test(attributes["style-name"] ?? "")
          ? "heading"
          : builder.listDepth > 0
            ? "item"
            : "plain";
      else if (name === "tab" || name === "s") builder.addText(name === "s" ? " " : "\t");
      else if (name === "line-break") builder.endParagraph();
      else if (name === "table") builder.openTable();
      else if (name.endsWith("table-cell")) {
        builder.openCell();
        cell = { repeats: Math.min(Number(attributes["number-columns-repeated"] ?? 1), MAX_REPEATS), text: "" };
      }
    },
    close(name) {
      if (name === "list") builder.listDepth--;
      else if (name === "p" || name === "h") builder.endParagraph(true);
      else if (name === "table-row") builder.endRow();
      else if (name === "table") builder.endTable();
      for (; name.endsWith("table-cell") && cell.repeats > 1; cell.repeats--) {
        builder.openCell();
        builder.addText(cell.text);
      }
    },
    text(text, parent) {
      if (!["p", "h", "span", "a"].includes(parent)) return;
      builder.addText(text);
      cell.text += text;
    },
  });
  return builder.blocks;
}
