import fc from "fast-check";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { readWordList } from "./list.ts";
import { parseDelimited } from "./text/delimited.ts";

/** Every word of a generated file is a different one, so that each can be traced. */
function newWords() {
  let count = 0;
  return () => `z${String(count++).replace(/\d/g, (digit) => "bcdfgkmprs"[digit])}u`;
}

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const CELLS = {
  word: (next) => next(),
  name: (next) => capital(next()),
  capitals: (next) => next().toUpperCase(),
  phrase: (next) => `${next()} ${next()}`,
  noted: (next) => `${next()} (${next()} ${next()})`,
  definition: (next) => `a ${next()} ${next()} ${next()}`,
  sentence: (next) => `${capital(next())} ${next()} ${next()} ${next()}.`,
  score: (_, row) => String(1000 + ((row * 7919) % 5003)),
  rank: (_, row) => String(row + 1),
  empty: () => "",
};
const joined = (separator) => (rows) => rows.map((cells) => cells.join(separator)).join("\n");
const marked = (marker) => (rows) => rows.map((cells, at) => marker(at) + cells.join(" - ")).join("\n");
const FORMS = [
  ...["\t", ",", ";", "|", ", ", " - ", ": ", "    "].map(joined),
  marked((at) => `${at + 1}. `),
  marked(() => "• "),
  (rows) => Papa.unparse(rows, { quotes: true }),
  (rows) => JSON.stringify(rows),
  (rows) => rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  (rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("\n")}</table>`,
];
const cell = fc.constantFrom(...Object.keys(CELLS));
const kinds = fc.array(cell, { minLength: 1, maxLength: 4 });
const form = fc.constantFrom(...FORMS);

function tryReading(text, options) {
  try {
    return readWordList(text, options);
  } catch (error) {
    if (error.code !== "no-words") throw error;
  }
}

it("makes every cell a word, a hint or a score, or reports it", () => {
  const roles = fc.array(fc.constantFrom("word", "hint", "score", "skip"), { maxLength: 3 });
  const columns = fc.option(fc.tuple(roles, roles), { nil: undefined, freq: 2 });
  const others = fc.array(fc.tuple(fc.nat(8), kinds), { maxLength: 3 });
  fc.assert(
    fc.property(kinds, others, fc.integer({ min: 1, max: 8 }), form, columns, (usual, odd, count, write, around) => {
      const next = newWords();
      const shapes = Array(count).fill(usual);
      for (const [at, shape] of odd) shapes.splice(at, 0, shape);
      const text = write(shapes.map((shape, row) => shape.map((kind) => CELLS[kind](next, row))));
      const result = tryReading(text, { columns: around && [...around[0], "word", ...around[1]] });
      // Running text has words and no cells.
      if (!result || result.format === "prose") return;
      const kept = [...result.list].flatMap(({ word, definition, score }) => [word, definition, score]);
      const accounted = [...kept, ...result.skipped.map((skip) => skip.text)].join(" ");
      // A number that starts a line of a numbered list is not a cell.
      expect(text.match(/z\w+u|(?<!^)\d{4}/gim)?.filter((piece) => !accounted.includes(piece)) ?? []).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

it("reads a file the same however many like rows are added", () => {
  const above = fc.constantFrom([], [["Spelling words"]], [["word", "definition"]]);
  const word = fc.constantFrom("word", "word", "name", "capitals", "phrase", "noted");
  const before = fc.constantFrom([], [], ["rank"], ["definition"]);
  const after = fc.constantFrom([], ["word"], ["definition"], ["sentence"], ["score"], ["score", "definition"]);
  const block = fc.tuple(before, word, word, after, fc.boolean()).map(([left, usual, odd, right, isWhole]) => {
    const row = [...left, usual, ...right];
    return [row, row, row, [...left, odd, ...(isWhole ? right : [])]];
  });
  fc.assert(
    fc.property(above, block, form, (top, shapes, write) => {
      const [short, ...longer] = [2, 20, 100].map((copies) => {
        const next = newWords();
        const rows = Array(copies).fill(shapes).flat();
        const text = write([...top, ...rows.map((shape, row) => shape.map((kind) => CELLS[kind](next, row)))]);
        const { format, list = [] } = tryReading(text) ?? {};
        // A missing score follows the scale of the others, and a sentence of running text grows with the text.
        return [...list].map(({ word, score, definition }) => [word, score || 50, format !== "prose" && definition]);
      });
      for (const entries of longer) expect(entries.slice(0, short.length)).toEqual(short);
    }),
    { numRuns: 300 },
  );
});

it("cuts CSV into the cells that a CSV library does", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab",;\n '), maxLength: 6 }).map((inner) => `x${inner}x`);
  const rows = fc.array(fc.array(text, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), fc.boolean(), (data, delimiter, quotes) => {
      const table = parseDelimited(`${Papa.unparse(data, { delimiter, quotes, newline: "\n" })}\n`, "", {
        separator: delimiter,
      });
      const spaced = (cells) => cells.map((each) => each.replace(/\s+/g, " "));
      expect(Array.from({ length: table.size }, (_, row) => spaced(table.cells(row)))).toEqual(data.map(spaced));
    }),
  );
});
