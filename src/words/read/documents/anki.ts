// Anki's "Notes in Plain Text": fields that may hold HTML, under lines such as `#separator:tab` and `#tags column:3`.
import type { Parsed, Role } from "../reading.ts";
import { type Row, Table } from "../table.ts";
import { parseDelimited } from "../text/delimited.ts";
import { textOfFragment } from "./html.ts";

const SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};

export function parseAnki(source: string, name: string): Parsed {
  const directives = /^(?:#.*\n)*/.exec(source)?.[0] ?? "";
  const named = /^#separator:(.+)$/im.exec(directives)?.[1] ?? "tab";
  const fields = parseDelimited(source, name, { separator: SEPARATORS[named.trim().toLowerCase()] ?? named[0] });
  const isHtml = !/^#html:false/im.test(directives);
  const plain = (field: string): string =>
    (isHtml ? textOfFragment(field) : field).replace(/\[sound:[^\]]*\]|\{\{c\d+::(.*?)(?:::.*?)?\}\}/g, "$1");
  const rows = Array.from({ length: fields.size }, (_, row): Row => {
    return { cells: fields.cells(row).map(plain), line: fields.line(row), kind: fields.kind(row) };
  });
  const table = Table.of(rows, name);
  if (directives === "") return { table, tabular: true };
  // The front and the back are the first two columns that do not hold the deck, the tags or the like.
  const others = Array.from(directives.matchAll(/^#\w+ column:(\d{1,2})$/gim), ([, column]) => Number(column) - 1);
  const roles: Role[] = ["word", "hint"];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 2);
  return {
    table,
    columns: Array.from({ length: width }, (_, at) => (others.includes(at) ? "skip" : (roles.shift() ?? "skip"))),
  };
}
