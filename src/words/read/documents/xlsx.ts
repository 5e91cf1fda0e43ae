// An Excel workbook. Each sheet is a table, and a block's line is its row.
import { DocumentSize } from "../limits.ts";
import type { Block } from "./document.ts";
import { type Part, walkXml } from "./xml.ts";

type Parts = Readonly<Record<string, Part | undefined>>;

/** Sheets with such names are about the list, and not part of it. */
const ABOUT = /^(notes?|read ?me|about|info|instructions?|cover|sources?|licen[cs]e|credits|metadata)$/i;
const MAX_COLUMNS = 1000;
/** Excel counts days from the end of 1899. */
const EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;

export function parseWorkbook(parts: Parts, fileName: string): Block[] {
  const size = new DocumentSize(fileName);
  const read = new Set<Part | undefined>();
  const targets = new Map<string | undefined, string>();
  walkXml(parts["xl/_rels/workbook.xml.rels"], {
    open: (_, { Id, Target = "" }) => targets.set(Id, `xl/${Target.replace(/^\/?xl\//, "")}`),
  });
  const strings = readSharedStrings(parts["xl/sharedStrings.xml"]);
  const dateStyles = findDateStyles(parts["xl/styles.xml"]);
  const sheets: { readonly rows: Block[]; readonly isAside: boolean }[] = [];
  walkXml(parts["xl/workbook.xml"], {
    open(element, { id, name = "", state = "visible" }) {
      const part = parts[targets.get(id) ?? ""];
      if (element !== "sheet" || read.has(part)) return;
      read.add(part);
      const rows = readSheet(part, strings, dateStyles, size);
      if (rows.length > 0) sheets.push({ rows, isAside: state !== "visible" || ABOUT.test(name) });
    },
  });
  const hasOthers = sheets.some(({ isAside }) => !isAside);
  return sheets.flatMap(({ rows, isAside }, table) =>
    [{ cells: [], line: 1 }, ...rows].map(
      (row): Block => ({ ...row, table, kind: isAside && hasOthers ? "aside" : "plain" }),
    ),
  );
}

function readSharedStrings(part: Part | undefined): string[] {
  const strings: string[] = [];
  walkXml(part, {
    // `rPh` holds the pronunciation of Japanese text.
    ignored: ["rPh"],
    open: (name) => name === "si" && strings.push(""),
    text(text, parent) {
      if (parent === "t") strings[strings.length - 1] += text;
    },
  });
  return strings;
}

/** For each cell style, whether it shows a number as a date. Otherwise dates would be taken for scores. */
function findDateStyles(part: Part | undefined): boolean[] {
  const dateFormats = new Set(["14", "15", "16", "17", "22"]);
  const styles: boolean[] = [];
  walkXml(part, {
    ignored: ["cellStyleXfs", "dxfs"],
    open(name, { numFmtId = "", formatCode = "" }) {
      if (name === "numFmt" && /[dy]/i.test(formatCode.replace(/\[.*?\]|".*?"/g, ""))) dateFormats.add(numFmtId);
      if (name === "xf") styles.push(dateFormats.has(numFmtId));
    },
  });
  return styles;
}

function readSheet(
  part: Part | undefined,
  strings: readonly string[],
  dateStyles: readonly boolean[],
  size: DocumentSize,
): Block[] {
  const rows: Block[] = [];
  let [cells, line]: [string[], number] = [[], 0];
  let cell = { column: 0, type: "n", style: 0, value: "" };
  const shown = ({ type, style, value }: typeof cell): string => {
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return value === "1" ? "true" : "false";
    const isDate = type === "n" && dateStyles[style] && value !== "";
    return isDate ? (new Date(EPOCH + Number(value) * DAY).toJSON()?.slice(0, 10) ?? value) : value;
  };
  walkXml(part, {
    ignored: ["rPh"],
    open(name, { r, t = "n", s }) {
      if (name === "row") [cells, line, cell.column] = [[], Number(r) || line + 1, -1];
      else if (name === "c") cell = { column: r ? columnOf(r) : cell.column + 1, type: t, style: Number(s), value: "" };
    },
    text(text, parent) {
      if (parent === "v" || parent === "t") cell.value += text;
    },
    close(name) {
      // A cell that is only formatted needs no room.
      if (name === "c" && cell.value !== "") {
        size.add(1 + Math.max(0, Math.min(cell.column, MAX_COLUMNS) - cells.length), shown(cell).length);
        while (cells.length < Math.min(cell.column, MAX_COLUMNS)) cells.push("");
        // Excel writes a control character as `_x000D_`.
        cells.push(
          shown(cell).replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
        );
      } else if (name === "row" && cells.some(Boolean)) {
        if (line > (rows.at(-1)?.line ?? line) + 1) rows.push({ cells: [], line: line - 1 });
        rows.push({ cells, line });
      }
    },
  });
  return rows;
}

/** The column of a reference such as `AB12`, counted from 0. */
function columnOf(reference: string): number {
  return [...reference.replace(/\d+/, "")].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) - 1;
}
