import { describe, expect, it } from "vitest";
import { Letters } from "../../words/letters.ts";
import { findSlot, slotsOf } from "./grid.ts";
import { formatRows, parseRows } from "./text.ts";

const parse = (text: string, lang = "en") => parseRows(text.split("/"), new Letters(lang));

describe("numbering", () => {
  it("numbers the runs of two or more squares in reading order", () => {
    const slots = slotsOf(parse("...#/.#../...#"));
    expect(slots.map(({ name, squares }) => `${name} ${squares}`)).toEqual([
      "1A 0,1,2",
      "1D 0,4,8",
      "2D 2,6,10",
      "3A 6,7",
      "4A 8,9,10",
    ]);
  });

  it("finds a slot by any usual name, and says what a grid has instead", () => {
    const slots = slotsOf(parse("...#/.#../...#"));
    expect(["2d", "2 Down", "2-down"].map((name) => findSlot(slots, name).name)).toEqual(["2D", "2D", "2D"]);
    expect(() => findSlot(slots, "2A")).toThrow("The grid has no slot 2A. It has 2D.");
    expect(() => findSlot(slots, "top")).toThrow("Name one as 17A or 3D");
  });
});

describe("text", () => {
  it("folds letters as the language does", () => {
    expect(formatRows(parse("é#/ñ."), new Letters())).toEqual(["E#", "N."]);
    expect(formatRows(parse("é # /ñ .", "es"), new Letters("es"))).toEqual(["E#", "Ñ."]);
  });

  it.each([
    ["...//..", "row 1 has 3, and row 2 has 2"],
    [".?.", 'Row 1 of the grid has "?"'],
    ["ß..", "write it as SS"],
    ["", "no squares"],
    [".".repeat(51), "51 by 1 squares. The limit is 50 by 50"],
  ])("refuses %j", (text, message) => expect(() => parse(text)).toThrow(message));
});
