// Crossword Compiler's format: XML, often inside a ZIP file.
import { type UnzipFileInfo, unzipSync } from "fflate";
import { DomUtils } from "htmlparser2";
import { decodeText } from "../../../words/read/decode.ts";
import { checkGridSize } from "../grid.ts";
import { checkPuzzleBytes } from "./limits.ts";
import { parseMarkup } from "./markup.ts";
import type { ParsedClue, ParsedCrossword, ParsedSquare } from "./parsed.ts";

type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** What else a puzzle's ZIP file may hold: folders, pictures, and what macOS adds. */
const NOT_THE_PUZZLE = /\/$|\.(png|jpe?g|gif)$|^__MACOSX/i;

export function parse(bytes: Uint8Array): ParsedCrossword {
  const xml = decodeText(unzipped(bytes));
  if (!xml.includes("</crossword>")) throw new Error("it has no complete crossword");
  const document = parseMarkup(xml, true);
  const all = (name: string, within: XmlElement | typeof document = document): XmlElement[] =>
    DomUtils.getElementsByTagName(name, within.children);
  const about = (name: string): string => DomUtils.textContent(all("metadata").flatMap((each) => all(name, each)));

  const [grid] = all("grid");
  const [width, height] = [Number(grid?.attribs.width) || 0, Number(grid?.attribs.height) || 0];
  checkGridSize(width, height);
  const cells = new Map(all("cell", grid).map(({ attribs }) => [`${attribs.x} ${attribs.y}`, attribs]));
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => squareOf(cells.get(`${column + 1} ${row + 1}`) ?? { type: "void" })),
  );
  // The lists' headings are in any language, but the clues across come first.
  const clues = all("clues").flatMap((list, at) => {
    const heading = DomUtils.textContent(all("title", list));
    const direction = /across/i.test(heading) || (at === 0 && !/down/i.test(heading)) ? "across" : "down";
    return all("clue", list).map(
      (clue): ParsedClue => ({
        number: Number.parseInt(clue.attribs.number, 10),
        direction,
        text: DomUtils.textContent(clue),
      }),
    );
  });
  return {
    rows,
    clues,
    title: about("title"),
    author: about("creator"),
    copyright: about("copyright"),
    notes: about("description"),
  };
}

function squareOf(cell: Readonly<Record<string, string>>): ParsedSquare {
  return {
    isBlock: ["block", "void", "clue"].includes(cell.type),
    solution: cell.solution,
    entered: cell["solve-state"],
    number: Number(cell.number) || undefined,
    isCircled: cell["background-shape"] === "circle",
    hasBar: ["top", "left", "bottom", "right"].some((side) => cell[`${side}-bar`] === "true"),
  };
}

function unzipped(bytes: Uint8Array): Uint8Array {
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== "PK") return bytes;
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (NOT_THE_PUZZLE.test(name)) return false;
    size += originalSize;
    checkPuzzleBytes(size, "Unzipped, the file");
    return true;
  };
  return Object.values(unzipSync(bytes, { filter }))[0] ?? new Uint8Array();
}
