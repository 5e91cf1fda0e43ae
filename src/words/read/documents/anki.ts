// Anki's "Notes in Plain Text": fields that may hold HTML, under lines such as `#separator:tab` and `#tags column:3`.

import type { Parsed, Role } from "../reading.ts";
import { most } from "../shares.ts";
import { type Row, Table } from "../table.ts";
import { parseDelimited } from "../text/delimited.ts";
import { sampleLines } from "../text/dialect.ts";
import { textOfFragment } from "./html.ts";

const SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};

const CLOZE = /\{\{c\d+::([^{}]{0,200}?)(?:::[^{}]{0,200})?\}\}/g;
/** Each deletion of a note has the same hint, which is cut to this length. */
const MAX_HINT_LENGTH = 1000;

export function parseAnki(source: string, name: string): Parsed {
  const directives =
    source
      .slice(0, 4096)
      .match(/^#[a-z ]+:.*$/gim)
      ?.join("\n") ?? "";
  const named = /^#separator:(.+)$/im.exec(directives)?.[1] ?? "tab";
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const separator = [SEPARATORS[named.trim().toLowerCase()] ?? named[0], "\t", ";", ","].find((each) =>
    most(sampleLines(source), (line) => line.replace(/&#?\w+;/g, "").includes(each)),
  );
  const fields = parseDelimited(source, name, { separator: separator ?? "\t" });
  const isHtml = !/^#html:false/im.test(directives);
  const plain = (field: string): string =>
    (isHtml ? textOfFragment(field, name) : field).replace(/\[sound:[^[\]]*\]/g, "");
  const rows = Array.from({ length: fields.size }, (_, row): Row => {
    return { cells: fields.cells(row).map(plain), line: fields.line(row), kind: fields.kind(row) };
  }).flatMap(clozeCards);
  const table = Table.of(rows, name);
  if (directives === "") return { table, tabular: true };
  // The front and the back are the first two columns that do not hold the deck, the tags or the like.
  const others = Array.from(directives.matchAll(/^#\w+ column:(\d{1,2})\b/gim), ([, column]) => Number(column) - 1);
  const roles: Role[] = ["word", "hint"];
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 2);
  return {
    table,
    isData: true,
    columns: Array.from({ length: width }, (_, at) => (others.includes(at) ? "skip" : (roles.shift() ?? "skip"))),
  };
}

/** A note with cloze deletions has a card for each. The hidden text is the word, and the sentence starts its hint. */
function clozeCards(note: Row): Row[] {
  const at = note.cells.findIndex((cell) => cell.search(CLOZE) >= 0);
  if (at < 0) return [note];
  const hint = note.cells
    .slice(at, at + 2)
    .join(" ")
    .replace(CLOZE, "$1")
    .slice(0, MAX_HINT_LENGTH);
  return Array.from(note.cells[at].matchAll(CLOZE), ([, word]) => ({
    ...note,
    cells: note.cells.toSpliced(at, 2, word, hint),
  }));
}
